#pragma once

#include "core/sim/cast.h"
#include "editor/formats/export/baking/bake.h"

namespace dabble {

/// The subject of a bake, alone in a level of its own. It travels in a straight line, if at all.
struct BakeStage {
    static constexpr const char* levelName = "stage";

    Project project;
    std::string subject; ///< An entity's id.
    bool walks = false;
    std::vector<std::string> notes{};

    Level& level() { return project.levels[levelName].edit(); }
    Cast cast() const { return {project, levelName}; }
};

/// `heading` is the subject's direction of travel, in radians. Throws `Error` if it is missing.
BakeStage stageFor(const Project& project, const BakeRequest& request, double heading);

} // namespace dabble
