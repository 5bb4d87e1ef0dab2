#pragma once

// The tunable parameters that affect how things move, and their display names.

#include "core/model/queries/tunable_parameter.h"
#include "editor/document/draft.h"

#include <QString>

namespace dabble {

struct NamedTunableParameter {
    TunableParameter parameter;
    QString name; ///< Like "Jump height (diver)".
};

/// The tunable parameters of `asset` if it is a prefab, of the entities `ids`, of the level's
/// liquids, and then its gravity.
std::vector<NamedTunableParameter> tunableParametersOf(const Project& project,
                                                       const std::string& level,
                                                       const std::vector<std::string>& ids,
                                                       const std::optional<AssetId>& asset = {});

/// `value` formatted as the inspector shows it, with its unit.
QString quantityText(double value, const Hints& hints);

} // namespace dabble
