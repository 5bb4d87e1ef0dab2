#include "core/game/analysis/playtest/simplified_project.h"

#include "core/model/queries/entity_traits.h"
#include "core/model/queries/links.h"
#include "core/model/queries/name_uses.h"
#include "core/sim/cast.h"

namespace dabble::playtest {
namespace {

/// The names by which anything in a project may refer to an entity.
class MentionedNames {
public:
    MentionedNames(const Project& project, const std::vector<Expectation>& expectations) {
        for (const auto& [name, level] : project.levels)
            add(View::of(*level));
        for (const auto& [name, prefab] : project.prefabs)
            add(View::of(*prefab));
        for (const auto& [name, script] : project.scripts)
            addLua(script->code.text());
        for (const auto& [name, sprite] : project.sprites)
            addTargets(sprite->sequences);
        for (const auto& [name, level] : project.levels)
            addTargets(level->timelines);
        add(View::of(Replay{.expect = expectations}));
        m_names.erase("");
    }

    bool has(const Entity& entity) const {
        const auto isNamed = [this](const std::string& name) { return m_names.contains(name); };
        return m_coversAll || isNamed(entity.id) || isNamed(entity.part) ||
               isNamed(entity.prefab) ||
               (entity.tags &&
                std::any_of(entity.tags->names.begin(), entity.tags->names.end(), isNamed));
    }

private:
    void add(const View& record) {
        forEachNameUse(record, [this](const NameUse& use) {
            if (use.kind == Refers::Entity || use.kind == Refers::Tag)
                addName(use.name);
        });
        forEachLua(record,
                   [this](const std::string& /*path*/, const std::string& lua) { addLua(lua); });
    }

    void addName(const std::string& name) {
        m_names.insert(name);
        m_coversAll = m_coversAll || name == anything;
    }

    void addLua(const std::string& lua) {
        for (const std::vector<LuaName>& names : {namesInLua(lua), looseStringsInLua(lua)})
            for (const LuaName& name : names)
                addName(name.name);
        const std::set<Refers> computed = kindsComputedInLua(lua);
        m_coversAll =
            m_coversAll || computed.contains(Refers::Entity) || computed.contains(Refers::Tag);
    }

    void addTargets(const std::vector<Sequence>& sequences) {
        for (const Sequence& sequence : sequences)
            for (const Track& track : sequence.tracks)
                addName(track.target);
    }

    std::set<std::string> m_names;
    bool m_coversAll = false; ///< A name may stand for any entity.
};

/// Whether an entity with no other components than these can only be seen or heard. A component
/// that is not listed keeps its entity in the game.
bool isOnlyShown(const Property& component) {
    static const std::set<std::string_view> shown = {
        "sprite",      "animator", "wiggle",     "school",  "path",      "attachment", "bob",
        "spin",        "fade",     "flash",      "text",    "gauge",     "panel",      "tags",
        "variables",   "emitters", "caustics",   "floater", "light",     "force",      "ribbon",
        "afterimages", "beam",     "distortion", "outline", "properties"};
    const Type::Shape shape = component.type->shape;
    return (shape != Type::Shape::Optional && shape != Type::Shape::List) ||
           shown.contains(component.key);
}

bool firesTriggers(const Project& project, const Entity& entity) {
    const Sprite* sprite =
        entity.sprite ? findAsset(project.sprites, entity.sprite->name) : nullptr;
    for (std::size_t i = 0; sprite && i < sprite->sequences.size(); ++i)
        for (const Cue& cue : sprite->sequences[i].events)
            if (cue.kind == CueKind::Trigger)
                return true;
    return false;
}

bool actsOnPlay(const Project& project, const Entity& entity) {
    const std::vector<Property>& components = typeOf<Entity>().properties;
    return firesTriggers(project, entity) ||
           std::any_of(components.begin(), components.end(), [&](const Property& component) {
               return !isOnlyShown(component) && hasComponent(entity, component);
           });
}

void dropScenery(const Project& project, const MentionedNames& mentioned, Level& level) {
    std::map<std::string_view, const Entity*> byId;
    for (const Shared<Entity>& entity : level.entities)
        byId[entity->id] = entity.get();
    std::set<const Entity*> kept;
    for (const Shared<Entity>& entity : level.entities) {
        const Entity* needed =
            actsOnPlay(project, *entity) || mentioned.has(*entity) ? entity.get() : nullptr;
        while (needed && kept.insert(needed).second)
            needed = byId.contains(needed->parent) ? byId.at(needed->parent) : nullptr;
    }
    std::erase_if(level.entities,
                  [&](const Shared<Entity>& entity) { return !kept.contains(entity.get()); });
}

} // namespace

Project simplifiedProject(const Project& project, const std::vector<Expectation>& expectations) {
    const MentionedNames mentioned(project, expectations);
    Project simple = project;
    simple.replays.clear();
    for (auto& [name, shared] : simple.levels) {
        const std::size_t count = shared->entities.size();
        Level& level = shared.edit();
        dropScenery(project, mentioned, level);
        if (level.entities.size() == count || name == project.settings.hudLevel)
            continue;
        // The kill plane lies past all entities, so an empty one takes up their room.
        const Bounds extent = Cast(project, name).extent();
        level.entities.emplace_back(Entity{
            .id = ".extent", .transform = {.position = extent.centre(), .size = extent.size()}});
    }
    return simple;
}

} // namespace dabble::playtest
