#include "editor/document/edits/variable_edits.h"

#include "core/model/queries/variables.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/edits/renames.h"
#include "editor/document/names.h"
#include "editor/document/subject.h"

namespace dabble {
namespace {

/// An item that has the new name already, as an instance inherits it, gives way.
void renameIn(Entity& entity, const std::string& old, const std::string& name) {
    const auto rename = [&](auto& list) {
        const auto named = [&](const std::string& wanted) {
            return std::find_if(list.begin(), list.end(),
                                [&](const auto& item) { return item.name == wanted; });
        };
        const auto item = named(old);
        const auto inherited = named(name);
        if (item == list.end())
            return;
        item->name = name;
        if (inherited != list.end()) {
            *inherited = *item;
            list.erase(item);
        }
    };
    rename(entity.variables);
    rename(entity.properties);
}

} // namespace

std::string freeVariableName(const Draft& draft, const std::string& wanted) {
    std::vector<std::string> taken;
    if (const Entity* entity = subjectEntity(draft.project, draft.selection))
        taken = variableNamesOf(draft.project, *entity);
    if (const View list = subjectsOf(draft.project, draft.selection).front().find("properties"))
        for (const CustomProperty& property : *static_cast<const CustomProperties*>(list.data))
            taken.push_back(property.name);
    return uniqueName(wanted,
                      [&](const std::string& name) { return std::ranges::count(taken, name) > 0; });
}

std::string addEntityVariable(Draft& draft, const std::string& wanted, const VariableValue& start) {
    const std::string name = freeVariableName(draft, wanted);
    editSubjectEntities(
        draft, [&](Entity& entity) { entity.variables.push_back({.name = name, .start = start}); });
    return name;
}

void renameEntityVariable(Draft& draft, const std::string& old, const std::string& wanted) {
    if (wanted.empty() || wanted == old || !subjectEntity(draft.project, draft.selection))
        return;
    const std::string name = freeVariableName(draft, wanted);
    editSubjectEntities(draft, [&](Entity& entity) { renameIn(entity, old, name); });
    for (auto& [levelName, level] : draft.project.levels)
        for (std::size_t i = 0; draft.selection.asset && i < level->entities.size(); ++i)
            if (const Entity& entity = *level->entities[i];
                entity.prefab == draft.selection.asset->name && entity.part.empty())
                renameIn(level.edit().entities[i].edit(), old, name);
    renameEntityVariableUses(draft.project, old, name);
}

std::string addScript(Project& project, const std::string& wanted) {
    const std::string name = freeAssetName(project, Refers::Script, wanted);
    project.scripts[name].edit().code = ScriptSource(R"(parameter("speed", 2, {min = 0, max = 20})

function start(self)
end

function tick(self, dt)
    -- self.x = self.x + self.vars.speed * dt
end
)");
    return name;
}

} // namespace dabble
