#pragma once

#include "core/model/assets/project.h"

#include <functional>

namespace dabble {

struct AssetId {
    Refers kind = Refers::Nothing; ///< `Nothing` stands for the project's settings.
    std::string name;

    bool operator==(const AssetId&) const = default;
};

/// For each of an entity's lists, such as `emitters`, the item that is open and shows its handles.
struct ChosenItems {
    std::map<std::string, std::size_t, std::less<>> byList{};
    bool isSolo = false; ///< The chosen emitter is shown alone.

    bool operator==(const ChosenItems&) const = default;
    /// The list must not be empty.
    std::size_t in(std::string_view list, std::size_t size) const {
        const auto found = byList.find(list);
        return found == byList.end() ? 0 : std::min(found->second, size - 1);
    }
};

/// What the user is working on. It names things by id, so it outlives any snapshot.
struct Selection {
    std::string level;                   ///< The open level.
    std::vector<std::string> entities{}; ///< Ids in the open level.
    std::optional<AssetId> asset{};      ///< Only while no entity is selected.
    std::string layer{};                 ///< The active layer, which painting and adding go to.
    std::string rulePart{}; ///< The path of the rule, condition or action that is open for editing.
    std::string spawned{};  ///< With a prefab: the id of its copy that was clicked in the game.
    ChosenItems items{};

    bool operator==(const Selection&) const = default;
    Selection withEntities(std::vector<std::string> ids) const {
        return {level, std::move(ids), {}, layer};
    }
    Selection withAsset(AssetId chosen) const { return {level, {}, std::move(chosen), layer}; }
    bool contains(std::string_view id) const {
        return std::find(entities.begin(), entities.end(), id) != entities.end();
    }
};

/// The state that one undo step changes: the project and the selection.
struct Draft {
    Project project;
    Selection selection;

    Level& level() { return project.levels[selection.level].edit(); }
    void select(std::vector<std::string> ids) {
        selection = selection.withEntities(std::move(ids));
    }
    void select(AssetId asset) { selection = selection.withAsset(std::move(asset)); }
};

using Change = std::function<void(Draft&)>;

} // namespace dabble
