// A cast's lists of entities, which change with it one entity at a time.

#include "core/model/queries/entity_traits.h"
#include "core/sim/cast.h"
#include "core/sim/sorted_lists.h"

#include <tuple>

namespace dabble {
namespace {

bool hasTracksOrEvents(const Sprite& sprite) {
    return std::any_of(sprite.sequences.begin(), sprite.sequences.end(),
                       [](const Sequence& sequence) {
                           return !sequence.tracks.empty() || !sequence.events.empty();
                       });
}

bool followsBoxes(const Entity& entity) {
    return entity.attachment || (entity.collider && !entity.collider->box.empty()) ||
           (entity.health && !entity.health->box.empty());
}

const Cast::Indices& listNamed(const std::map<std::string, Cast::Indices, std::less<>>& lists,
                               const std::string& name) {
    static const Cast::Indices none;
    const auto found = lists.find(name);
    return found == lists.end() ? none : found->second;
}

} // namespace

/// Gathers changes, so that each list is gone through only once.
class Cast::ListUpdate {
public:
    explicit ListUpdate(Cast& cast) : m_cast(cast) {}

    void add(Indices* list, std::size_t index) { m_changes[list].added.push_back(index); }
    void remove(Indices* list, std::size_t index) { m_changes[list].removed.push_back(index); }

    void apply() {
        std::vector<bool> goes;
        for (auto& [list, change] : m_changes) {
            if (!change.removed.empty()) {
                goes.resize(m_cast.size());
                for (const std::size_t index : change.removed)
                    goes[index] = true;
                std::erase_if(*list, [&](std::size_t index) { return goes[index]; });
                for (const std::size_t index : change.removed)
                    goes[index] = false;
            }
            insert(*list, std::move(change.added));
        }
    }

private:
    struct Change {
        Indices added;
        Indices removed;
    };

    void insert(Indices& list, Indices added) const {
        const std::vector<Member>& members = m_cast.m_members;
        const auto byDepth = [&](std::size_t a, std::size_t b) {
            return std::pair(members[a].depth, a) < std::pair(members[b].depth, b);
        };
        const auto byLayer = [&](std::size_t a, std::size_t b) {
            return std::tie(members[a].layer, members[a].z, members[a].listed) <
                   std::tie(members[b].layer, members[b].z, members[b].listed);
        };
        if (&list == &m_cast.backToFront)
            insertSorted(list, std::move(added), byLayer);
        else if (&list == &m_cast.carried)
            insertSorted(list, std::move(added), byDepth);
        else if (&list == &m_cast.kinematics || &list == &m_cast.launched ||
                 &list == &m_cast.movers)
            insertSorted(list, std::move(added), std::less<>());
        else
            insertSorted(list, std::move(added),
                         [this](std::size_t a, std::size_t b) { return m_cast.precedes(a, b); });
    }

    Cast& m_cast;
    std::map<Indices*, Change> m_changes;
};

bool Cast::isKinematic(std::size_t index) const {
    const Entity& entity = *m_members[index].authored;
    return isCarried(index) || entity.followsPath() || entity.roams() || isLaunched(index);
}

bool Cast::isLaunched(std::size_t index) const {
    const Entity& entity = *m_members[index].authored;
    return (isSpawned(index) || m_members[index].steered) && !entity.mass && !isCarried(index) &&
           !entity.followsPath() && !entity.roams();
}

std::vector<Cast::Indices*> Cast::listsOf(std::size_t index) {
    const Member& member = m_members[index];
    const Entity& entity = *member.authored;
    const Sprite* shown = member.authoredSprite;
    std::vector<Indices*> lists;
    lists.reserve(16);
    const auto join = [&](Indices& list, bool belongs) {
        if (belongs && std::find(lists.begin(), lists.end(), &list) == lists.end())
            lists.push_back(&list);
    };
    const bool isDriven = isKinematic(index);
    join(backToFront, true);
    join(carried, member.carried);
    join(colliders, entity.collider.has_value());
    join(dynamics, entity.isDynamic());
    join(kinematics, entity.collider && isDriven);
    join(movers, entity.isDynamic() || isDriven);
    join(launched, isLaunched(index));
    join(liquids, bool(entity.liquid));
    join(plumbing, entity.inflow || entity.drain || entity.pump);
    join(jointed, !entity.joints.empty());
    join(grips, bool(entity.grip));
    join(players, entity.player && entity.isDynamic());
    join(pathFollowers, entity.followsPath());
    join(wigglers, entity.wiggle.has_value());
    join(animated, shown && !shown->sequences.empty());
    join(withTracks, (shown && hasTracksOrEvents(*shown)) || followsBoxes(entity));
    join(cameras, entity.camera.has_value());
    join(emitting, !entity.emitters.empty());
    join(lights, entity.light.has_value());
    join(forces, bool(entity.force));
    join(trailing, entity.ribbon || entity.afterimages);
    join(distorting, bool(entity.distortion));
    join(beams, bool(entity.beam));
    join(floaters, entity.floater.has_value());
    join(patrollers, entity.patrol && entity.isDynamic() && !hasTrait(entity, Trait::Character));
    join(chasers, entity.chaser && entity.isDynamic() && !entity.player && !entity.follower);
    join(armed, !entity.weapons.empty());
    join(surfaces, bool(entity.surface));
    join(swaying, entity.bob || entity.spin);
    join(fading, entity.fade || entity.flash);
    join(menus, bool(entity.menu));
    join(gauges, entity.gauge && entity.gauge->shows == GaugeValue::Expression);
    join(followers, entity.isFollower());
    join(schools, entity.isSchool());
    join(legged, bool(entity.legs));
    join(fences, entity.boundary || entity.ripples);
    join(ladders, entity.ladder.has_value());
    join(doors, bool(entity.door));
    join(respawnPoints, entity.checkpoint.has_value());
    join(hazards, entity.hazard.has_value());
    join(damageable, entity.health || entity.player);
    join(withRules, !entity.rules.empty() || !entity.scripts.empty());
    join(scripted, !entity.scripts.empty());
    join(withText, entity.text || entity.gauge || entity.menu || entity.panel);
    join(musical, entity.music || entity.rhythm);

    const Entity& now = *member.components;
    if (const std::string& prefab = prefabOf(index); !prefab.empty())
        join(m_tagged[prefab], true);
    if (entity.isEnemy())
        join(m_tagged[std::string(anyEnemy)], true);
    for (std::size_t i = 0; now.tags && i < now.tags->names.size(); ++i)
        join(m_tagged[now.tags->names[i]], true);
    for (const Rule& rule : now.rules) {
        const TriggerType& trigger = entryOf(rule.when);
        ByName& byName = m_listeners[static_cast<std::size_t>(trigger.moment)];
        join(byName[trigger.listensTo ? rule.*trigger.listensTo : ""], true);
        join(prompting, trigger.showsPrompt);
    }
    return lists;
}

void Cast::enlist(const Indices& indices) {
    ListUpdate update(*this);
    for (const std::size_t index : indices) {
        findCarrier(index);
        const std::vector<Indices*> lists = listsOf(index);
        for (Indices* list : lists)
            update.add(list, index);
        if (m_members[index].depth == 1 || std::count(lists.begin(), lists.end(), &withTracks) > 0)
            findParts(index);
    }
    update.apply();
}

void Cast::delist(const Indices& indices) {
    ListUpdate update(*this);
    for (const std::size_t index : indices) {
        for (Indices* list : listsOf(index))
            update.remove(list, index);
        if (isSpawned(index))
            update.remove(&m_spawnedById, index);
    }
    update.apply();
}

void Cast::relist(const Indices& indices, const std::function<void(std::size_t)>& update) {
    ListUpdate lists(*this);
    for (const std::size_t index : indices) {
        const double z = m_members[index].z;
        const std::vector<Indices*> before = listsOf(index);
        update(index);
        const std::vector<Indices*> after = listsOf(index);
        const auto stays = [&](Indices* list, const std::vector<Indices*>& others) {
            return std::count(others.begin(), others.end(), list) > 0 &&
                   (list != &backToFront || z == m_members[index].z);
        };
        for (Indices* list : before)
            if (!stays(list, after))
                lists.remove(list, index);
        for (Indices* list : after) {
            if (stays(list, before))
                continue;
            lists.add(list, index);
            if (list == &withTracks)
                findParts(index);
        }
    }
    lists.apply();
}

Cast::Indices Cast::among(const Indices& list, const Indices& some) const {
    Indices found;
    for (const std::size_t index : some)
        if (std::binary_search(list.begin(), list.end(), index,
                               [this](std::size_t a, std::size_t b) { return precedes(a, b); }))
            found.push_back(index);
    return found;
}

bool Cast::hasTag(std::size_t index, const std::string& tag) const {
    const Entity& entity = componentsOf(index);
    if (tag.empty())
        return entity.player.has_value();
    return tag == anything || (tag == anyEnemy && entity.isEnemy()) || idOf(index) == tag ||
           prefabOf(index) == tag ||
           (entity.tags &&
            std::count(entity.tags->names.begin(), entity.tags->names.end(), tag) > 0);
}

Cast::Indices Cast::withTag(const std::string& tag) const {
    if (tag.empty())
        return players;
    if (tag == anything) {
        Indices all = backToFront;
        std::sort(all.begin(), all.end(),
                  [this](std::size_t a, std::size_t b) { return precedes(a, b); });
        return all;
    }
    Indices tagged = listNamed(m_tagged, tag);
    if (const auto named = indexOf(tag); named && among(tagged, {*named}).empty())
        insertSorted(tagged, {*named},
                     [this](std::size_t a, std::size_t b) { return precedes(a, b); });
    return tagged;
}

const Cast::Indices& Cast::listeners(TriggerMoment moment, const std::string& name) const {
    return listNamed(m_listeners[static_cast<std::size_t>(moment)], name);
}

const Cast::Indices& Cast::timelinesNamed(const std::string& name) const {
    return listNamed(m_timelines, name);
}

} // namespace dabble
