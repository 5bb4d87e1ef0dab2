#include "core/game/analysis/playtest/bots/level_guide.h"

#include "core/model/queries/links.h"
#include "core/model/queries/name_uses.h"
#include "core/model/queries/world.h"

namespace dabble::playtest {
namespace {

bool isTrigger(const Rule& rule, std::initializer_list<std::string_view> names) {
    return std::find(names.begin(), names.end(), entryOf(rule.when).name) != names.end();
}

/// False for a rule that fires by itself, by luck, or when something goes wrong for a player.
bool isDeliberate(const Rule& rule, const Entity& owner) {
    if (isTrigger(rule, {"death"}))
        return !owner.player && rule.probability >= 1;
    return !isTrigger(rule, {"start", "tick", "timer", "beat", "hurt"});
}

std::optional<Target> targetOf(const Entity& entity, const Level& level,
                               const RuleAnalysis& analysis) {
    Target target{entity.id, entity.transform.box().bounds(), bool(entity.door),
                  entity.door              ? worthOfExit
                  : entity.scripts.empty() ? 0.0F
                                           : 1.0F};
    for (std::size_t i = 0; i < entity.rules.size(); ++i) {
        const Rule& rule = entity.rules[i];
        target.isReported = target.isReported || isTrigger(rule, {"enter", "interact"});
        if (isTrigger(rule, {"enter", "interact", "collision", "death", "hurt"}) &&
            analysis.consequenceOf(rule, entity, level.entities) != Consequence::None)
            target.rules.emplace_back(i, hasAction(rule.actions, "win") ||
                                                 hasAction(rule.actions, "change_level")
                                             ? worthOfExit
                                             : 1);
    }
    return !entity.player && (target.isReported || target.worth > 0 || !target.rules.empty())
               ? std::optional(target)
               : std::nullopt;
}

/// The ids of the entities that a rule of another entity, a rule with conditions or a timeline
/// takes away from their places.
std::set<std::string> openedByRules(const Level& level) {
    std::set<std::string> opened;
    for (const Shared<Entity>& owner : level.entities) {
        for (const Rule& rule : owner->rules) {
            forEachAction(rule.actions, {}, [&](const RuleAction& action, const std::string&) {
                const std::string_view kind = entryOf(action.kind).name;
                const bool moves = kind == "remove" || kind == "set_position" ||
                                   (uses(action.kind, "property") &&
                                    action.property.starts_with("transform.position"));
                if (moves && (!action.target.empty() || !rule.conditions.empty()))
                    opened.insert(action.target.empty() ? owner->id : action.target);
            });
        }
    }
    for (const Sequence& timeline : level.timelines)
        for (const Track& track : timeline.tracks)
            if (!timeline.autoplay && track.property.starts_with("transform.position"))
                opened.insert(track.target);
    return opened;
}

std::vector<Gate> gatesOf(const Level& level, Vec2 playerSize) {
    const std::set<std::string> opened = openedByRules(level);
    std::vector<Gate> gates;
    for (const Shared<Entity>& entity : level.entities) {
        const Bounds bounds = entity->transform.box().bounds();
        const Vec2 size = bounds.size();
        const bool bars = level.topDown || (size.y > size.x && size.y >= playerSize.y);
        if (entity->collider && !entity->mass && bars && opened.contains(entity->id) &&
            gates.size() < LevelGuide::mostLocks)
            gates.push_back({entity->id, bounds});
    }
    return gates;
}

/// An area of the world that `level` lies in, in that level's units.
Bounds inUnitsOf(const Level& level, const Bounds& area, double pixelsPerUnit) {
    const Vec2 from = (area.min - level.world->position) / pixelsPerUnit;
    const Vec2 to = (area.max - level.world->position) / pixelsPerUnit;
    return {{from.x, -to.y}, {to.x, -from.y}};
}

} // namespace

LevelGuide::LevelGuide(const Project& project, const std::string& level,
                       const RuleAnalysis& analysis)
    : name(level) {
    const Cast cast(project, level);
    const Level& authored = cast.authoredLevel();
    bounds = cast.extent().min.x <= cast.extent().max.x ? cast.extent() : Bounds();
    const Cast::Indices players = controlledEntitiesOf(cast);
    const Vec2 size = players.empty() ? Vec2(1, 1) : cast[players.front()].transform.size;
    int exponent = 0;
    std::frexp(std::max(size.x, size.y) * 1.3, &exponent);
    cellSize = std::ldexp(1, exponent - 1);
    gates = gatesOf(authored, size);
    for (const Shared<Entity>& entity : authored.entities) {
        if (std::optional<Target> target = targetOf(*entity, authored, analysis)) {
            targetsById[entity->id] = targets.size();
            targets.push_back(std::move(*target));
        }
        if (entity->door && !entity->door->conditions.empty() && lockedDoors.size() < mostLocks)
            lockedDoors.push_back(entity->id);
        if (entity->collider && !entity->mass)
            missedIfRemoved.insert(entity->id);
        for (std::size_t i = 0; i < entity->rules.size(); ++i) {
            const Rule& rule = entity->rules[i];
            const Consequence consequence =
                isDeliberate(rule, *entity)
                    ? analysis.consequenceOf(rule, *entity, authored.entities)
                    : Consequence::None;
            if (consequence >= (rule.once ? Consequence::Passing : Consequence::Lasting))
                lastingRules.insert({entity->id, i});
            if (consequence != Consequence::None)
                missedIfRemoved.insert(entity->id);
        }
    }
    const auto addExits = [this](const View& record, std::optional<Vec2> place) {
        forEachNameUse(record, [&](const NameUse& use) {
            if (use.kind == Refers::Level && !use.isInactive)
                exits.try_emplace(use.name, place);
        });
    };
    for (const Target& target : targets)
        addExits(View::of(cast[*cast.indexOf(target.id)]), target.bounds.centre());
    addExits(View::of(authored), {});
    addEdges(project, authored);
}

void LevelGuide::addEdges(const Project& project, const Level& level) {
    if (!liesInWorld(level))
        return;
    const double pixelsPerUnit = project.settings.pixelsPerUnit;
    const Bounds area = inUnitsOf(level, worldAreaOf(level), pixelsPerUnit);
    const Bounds near = area.grownBy(cellSize);
    bounds = bounds.joined(area);
    for (const auto& [otherName, other] : project.levels) {
        if (otherName == name || !shareWorld(level, *other) || !hasPlayer(*other))
            continue;
        const Bounds beside = inUnitsOf(level, worldAreaOf(*other), pixelsPerUnit);
        if (!beside.meets(area.grownBy(1 / pixelsPerUnit)))
            continue;
        const Bounds strip{
            {std::max(near.min.x, beside.min.x), std::max(near.min.y, beside.min.y)},
            {std::min(near.max.x, beside.max.x), std::min(near.max.y, beside.max.y)}};
        targets.push_back({.id = {}, .bounds = strip, .worth = worthOfExit});
        exits.try_emplace(otherName, strip.centre());
    }
}

void LevelGuide::addGoal(const Entity& entity) {
    const auto [entry, isNew] = targetsById.try_emplace(entity.id, targets.size());
    if (isNew)
        targets.push_back({entity.id, entity.transform.box().bounds()});
    targets[entry->second].worth = worthOfExit;
}

GridPlace gridPlaceOf(Vec2 position, double cellSize) {
    const auto index = [cellSize](double at) {
        return static_cast<int>(std::clamp(std::floor(at / cellSize), -1e9, 1e9));
    };
    return {index(position.x), index(position.y)};
}

std::optional<std::size_t> subjectOf(const Cast& cast) {
    if (!cast.players.empty())
        return cast.players.front();
    for (const std::size_t index : cast.followers)
        if (cast.componentsOf(index).follower->clicks)
            return index;
    for (const std::size_t index : cast.dynamics)
        if (!cast.isSpawned(index))
            return index;
    for (const std::size_t index : cast.withRules)
        if (!cast.isSpawned(index) && cast.isSteered(index))
            return index;
    return std::nullopt;
}

} // namespace dabble::playtest
