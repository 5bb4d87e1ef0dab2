#pragma once

#include "core/model/project.h"

#include <QString>

namespace dabble {

struct Difference {
    QString what; ///< Like "diver › Agility › Jump height".
    QString a;
    QString b;

    bool operator==(const Difference&) const = default;
};

/// Each property that differs, and each thing that only one of them has; at most 200. What is in
/// `level` goes without the level's name. Replays do not count.
std::vector<Difference> differencesOf(const Project& a, const Project& b, const std::string& level);

} // namespace dabble
