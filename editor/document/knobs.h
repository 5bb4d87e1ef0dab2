#pragma once

// The numbers that can change how things move, and what to call them.

#include "core/model/knob.h"

#include <QString>

namespace dabble {

struct NamedKnob {
    Knob knob;
    QString name; ///< Like "Jump height (diver)".
};

/// Those of these entities, then of the level's liquids, then its gravity.
std::vector<NamedKnob> knobsOf(const Project& project, const std::string& level,
                               const std::vector<std::string>& ids);

/// As the inspector shows it, with its unit.
QString quantityText(double value, const Hints& hints);

} // namespace dabble
