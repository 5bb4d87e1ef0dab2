#pragma once

// Every use of a name in a project. Renames, the check for missing names, and copying an asset with
// all that it needs go through this one walk, so none of them can miss a use that another finds.

#include "core/model/project.h"
#include "core/model/schema.h"

namespace dabble {

/// One place where a record names something.
struct NameUse {
    Refers kind = Refers::Nothing;
    std::string name; ///< Never empty.
    std::string path; ///< Of the text that holds it.
    View holder;      ///< The record whose property that text is.
    /// For an entity in another level, such as the one that a door leads to: that level.
    std::string level{};
    /// For a value that Set property or a track gives to an entity: how that entity is named.
    std::optional<std::string> assignedTo{};
    bool isInProse = false; ///< It stands in longer text, as `{name}`.
    /// Its property has no effect as the record is now, or is one of the editor's own records.
    bool isIdle = false;
};

/// Visits each name in `record` and in all that it holds, apart from an entity's parent and layer.
void forEachNameUse(const View& record, const std::function<void(const NameUse&)>& visit);

/// Gives the uses in `record` that `matches` accepts the name `name`. It calls `edit` for the
/// record to change only if there are any, so that what is shared stays shared.
void renameUses(const View& record, const std::function<bool(const NameUse&)>& matches,
                const std::string& name, const std::function<Slot()>& edit);

/// The entities among `entities` whose sprites may play the sequence that `owner` names in `use`.
std::vector<const Entity*> playersOfSequence(const NameUse& use, const Entity* owner,
                                             const std::vector<Shared<Entity>>& entities);

} // namespace dabble
