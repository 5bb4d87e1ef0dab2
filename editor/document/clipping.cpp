#include "editor/document/clipping.h"

#include "core/model/problem.h"
#include "core/model/project_files.h"

namespace dabble {
namespace {

// The text is written as a prefab's file, because there even an instance is written in full.
constexpr const char* clippingName = "clipping";
constexpr const char* clippingFile = "prefabs/clipping.json";

} // namespace

std::string clippingOf(std::vector<Entity> entities) {
    Project project;
    project.prefabs[clippingName].edit().parts.assign(std::make_move_iterator(entities.begin()),
                                                      std::make_move_iterator(entities.end()));
    return writeProject(project).written.at(clippingFile);
}

std::vector<Entity> entitiesIn(const std::string& clipping) {
    try {
        const Project project = readProject({{settingsFile, "{}"}, {clippingFile, clipping}});
        std::vector<Entity> entities;
        for (const Shared<Entity>& entity : project.prefabs.at(clippingName)->parts)
            entities.push_back(*entity);
        return entities;
    } catch (const Error&) {
        return {};
    }
}

} // namespace dabble
