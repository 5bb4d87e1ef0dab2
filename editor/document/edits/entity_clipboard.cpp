#include "editor/document/edits/entity_clipboard.h"

#include "core/model/io/project_files.h"
#include "core/model/schema/problem.h"

namespace dabble {
namespace {

// The text is written as a prefab's file, because there even an instance is written in full.
constexpr const char* clipboardPrefabName = "clipping";
constexpr const char* clipboardPrefabFile = "prefabs/clipping.json";

} // namespace

std::string clipboardTextOf(std::vector<Entity> entities) {
    Project project;
    project.prefabs[clipboardPrefabName].edit().parts.assign(
        std::make_move_iterator(entities.begin()), std::make_move_iterator(entities.end()));
    return writeProject(project).written.at(clipboardPrefabFile);
}

std::vector<Entity> entitiesInClipboardText(const std::string& text) {
    try {
        const Project project = readProject({{settingsFile, "{}"}, {clipboardPrefabFile, text}});
        std::vector<Entity> entities;
        for (const Shared<Entity>& entity : project.prefabs.at(clipboardPrefabName)->parts)
            entities.push_back(*entity);
        return entities;
    } catch (const Error&) {
        return {};
    }
}

} // namespace dabble
