#pragma once

// Every use of a name in a project. Renames, the check for missing names, and copying an asset with
// all that it needs go through this one walk, so none of them can miss a use that another finds.

#include "core/model/assets/project.h"
#include "core/model/schema/schema.h"
#include "core/model/scripts/lua_names.h"

namespace dabble {

/// One place where a record names something.
struct NameUse {
    Refers kind = Refers::Nothing;
    std::string name; ///< Never empty.
    std::string path; ///< The path of the text property that holds the name.
    View holder;      ///< The record that owns that property.
    /// The level of the named entity if that is another level, as for a door's target.
    std::string level{};
    /// If a Set property action or a track assigns the name to an entity: that entity's name.
    std::optional<std::string> assignedTo{};
    bool isInProse = false; ///< The name is embedded in longer text, as `{name}`.
    /// The property has no effect with the record's current settings, or only the editor uses it.
    bool isInactive = false;
    /// Of an entity's variable: the word that stands for the entity, such as `self`.
    std::string owner{};
    /// Set if the name is in Lua: where it is, in the text numbered `luaPart` of `luaIn`.
    std::optional<LuaName> inLua{};
    std::size_t luaPart = 0;
};

/// The texts of a leaf's value that are Lua. One that stands for an entity keeps its `formulaMark`.
std::vector<std::string*> luaIn(Value& value, const Hints& hints);

/// Calls `visit(path, lua)` for each of those texts in `record` that has an effect.
void forEachLua(const View& record,
                const std::function<void(const std::string& path, const std::string& lua)>& visit);

/// The same for all of an entity's components but its rules.
void forEachLuaBesideRules(
    const Entity& entity,
    const std::function<void(const std::string& path, const std::string& lua)>& visit);

/// Visits each name in `record` and in all that it holds, apart from an entity's parent and layer.
void forEachNameUse(const View& record, const std::function<void(const NameUse&)>& visit);

/// Renames each use in `record` for which `newName` gives a name. `edit` supplies the writable
/// record, and is called only if a use is renamed, so that shared data stays shared.
void renameUses(const View& record,
                const std::function<std::optional<std::string>(const NameUse&)>& newName,
                const std::function<Slot()>& edit);

/// The entities among `entities` whose sprites may play the sequence that `owner` names in `use`.
std::vector<const Entity*> playersOfSequence(const NameUse& use, const Entity* owner,
                                             const std::vector<Shared<Entity>>& entities);

} // namespace dabble
