#pragma once

#include "core/sim/cast.h"
#include "editor/formats/baking/bake.h"

namespace dabble {

/// What is to be baked, alone in a level of its own. It travels in a straight line, if at all.
struct BakeStage {
    static constexpr const char* levelName = "stage";

    Project project;
    std::string subject; ///< An entity's id.
    bool walks = false;
    std::vector<std::string> notes{};

    Level& level() { return project.levels[levelName].edit(); }
    Cast cast() const { return {project, levelName}; }
};

/// `heading` is the angle at which it travels. Throws `Error` if the subject is not there.
BakeStage stageFor(const Project& project, const BakeRequest& request, double heading);

} // namespace dabble
