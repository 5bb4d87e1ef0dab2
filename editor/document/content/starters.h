#pragma once

#include "core/model/assets/level.h"

#include <QString>

namespace dabble {

/// A ready-made entity, centred on the origin, that does something as soon as it is added.
struct Starter {
    QString title;
    Entity entity;
};

std::vector<Starter> starters();

} // namespace dabble
