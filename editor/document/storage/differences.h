#pragma once

#include "core/model/assets/project.h"

#include <QString>

namespace dabble {

struct Difference {
    QString what; ///< Like "diver › Agility › Jump height".
    QString a;
    QString b;

    bool operator==(const Difference&) const = default;
};

/// Lists each property that differs, and each item that only one project has; at most 200. Items in
/// `level` are listed without the level's name. Replays are ignored.
std::vector<Difference> differencesOf(const Project& a, const Project& b, const std::string& level);

} // namespace dabble
