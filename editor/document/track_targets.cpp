#include "editor/document/track_targets.h"

#include "core/model/queries/keying.h"

namespace dabble {
namespace {

std::optional<std::size_t> playerOf(const Level& level, const Hierarchy& hierarchy,
                                    const Selection& selection, const std::string& sprite) {
    const auto plays = [&](std::size_t i) {
        return level.entities[i]->sprite && level.entities[i]->sprite->name == sprite;
    };
    std::optional<std::size_t> any;
    for (std::size_t i = 0; i < level.entities.size(); ++i) {
        if (!any && plays(i))
            any = i;
        if (!selection.entities.empty() && level.entities[i]->id == selection.entities.front())
            for (std::optional above = i; above; above = hierarchy.parentOf(*above))
                if (plays(*above))
                    return above;
    }
    return any;
}

} // namespace

std::vector<Target> targetsOf(const Project& project, const Selection& selection,
                              const SequenceId& id) {
    const Level& level = *project.levels.at(selection.level);
    std::vector<Target> targets;
    if (id.sprite.empty()) {
        const std::set<std::string_view> ids(selection.entities.begin(), selection.entities.end());
        for (const Shared<Entity>& entity : level.entities)
            if (ids.contains(entity->id))
                targets.push_back({entity->id, entity.get()});
        return targets;
    }
    const Hierarchy hierarchy(level.entities);
    if (const auto player = playerOf(level, hierarchy, selection, id.sprite)) {
        targets.push_back({"", level.entities[*player].get()});
        for (const std::size_t part : hierarchy.descendantsOf(*player))
            targets.push_back({level.entities[part]->partName(), level.entities[part].get()});
    }
    return targets;
}

View keyedProperty(const Project& project, const Selection& selection, const SequenceId& id,
                   const Track& track) {
    const Level& level = *project.levels.at(selection.level);
    const Entity* entity = id.sprite.empty() ? level.find(track.target) : nullptr;
    if (!id.sprite.empty()) {
        for (const Target& target : targetsOf(project, selection, id))
            if (target.name == track.target && !entity)
                entity = target.entity;
        if (!entity && track.palette.empty() && track.layer.empty())
            return {};
    }
    const View root = trackRoot(project, &level, track, entity);
    return root ? keyable(root, track.property) : View();
}

Key neutralKey(const Track& track, const View& property, double seconds) {
    Key key;
    if (!track.keys.empty())
        key = keyAt(track, seconds);
    if (property && (track.keys.empty() || !keysPose(track))) {
        const Value value =
            track.keys.empty() ? property.value() : trackValue(track, seconds, property);
        const Key held = keyOf(value, *property.type);
        key.value = held.value;
        key.text = held.text;
    }
    if (track.keys.empty() && keysPose(track))
        std::fill(key.value.begin(), key.value.end(), 0);
    key.time = seconds;
    return key;
}

} // namespace dabble
