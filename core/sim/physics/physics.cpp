#include "core/sim/physics/physics.h"

#include "core/model/queries/entity_traits.h"
#include "core/sim/physics/bodies.h"
#include "core/sim/physics/physics_world.h"

#include <box2d/box2d.h>
#include <tuple>

namespace dabble {
namespace {

constexpr auto stepSeconds = static_cast<float>(secondsPerTick);
constexpr int velocityIterations = 8;
constexpr int positionIterations = 3;

auto keyOf(const ContactImpulse& contact) {
    return std::tie(contact.entityA, contact.entityB, contact.edge, contact.pointId);
}

bool keyIsLess(const ContactImpulse& a, const ContactImpulse& b) {
    return keyOf(a) < keyOf(b);
}

std::uint64_t piecesOf(b2Contact& contact) {
    const std::uint64_t edge = TerrainBody::keyOf(contact);
    return (edge != 0 ? edge : std::uint64_t{contact.GetFixtureA()->GetUserData().pointer} << 32) +
           contact.GetFixtureB()->GetUserData().pointer;
}

template <class Visit> void forEachContactPoint(b2World& world, Visit visit) {
    for (b2Contact* contact = world.GetContactList(); contact; contact = contact->GetNext()) {
        b2Manifold& manifold = *contact->GetManifold();
        for (int i = 0; i < manifold.pointCount; ++i) {
            b2ManifoldPoint& point = manifold.points[i];
            visit(ContactImpulse{entityOf(contact->GetFixtureA()), entityOf(contact->GetFixtureB()),
                                 point.id.key, point.normalImpulse, point.tangentImpulse,
                                 piecesOf(*contact)},
                  point);
        }
    }
}

/// Moves a kinematic body to `target` by velocity, so that it carries and pushes what it meets.
void driveBody(const EntityState& target, b2Body& body) {
    b2Vec2 way = toBox2d(target.position) - body.GetPosition();
    const auto angle = static_cast<float>(target.rotation);
    const bool jumps = way.Length() > b2_maxTranslation;
    if (jumps || angle != body.GetAngle())
        body.SetTransform(jumps ? toBox2d(target.position) : body.GetPosition(), angle);
    way *= jumps ? 0 : float{ticksPerSecond};
    body.SetLinearVelocity(way);
}

void pushToBody(const EntityState& state, b2Body& body) {
    const b2Vec2 position = toBox2d(state.position);
    const auto angle = static_cast<float>(state.rotation);
    if (position != body.GetPosition() || angle != body.GetAngle())
        body.SetTransform(position, angle);
    body.SetLinearVelocity(toBox2d(state.velocity));
    body.SetAngularVelocity(body.IsFixedRotation() ? 0 : static_cast<float>(state.spin));
    body.SetGravityScale(state.weightless ? 0 : 1);
    // Sleep would cancel a slow drift before it had built up.
    if (state.weightless || (state.awake && !body.IsAwake()))
        body.SetAwake(true);
}

void pullFromBody(const b2Body& body, EntityState& state) {
    const Vec2 position = fromBox2d(body.GetPosition());
    state.moved = state.moved || position != state.position || body.GetAngle() != state.rotation;
    state.position = position;
    state.rotation = body.GetAngle();
    state.velocity = fromBox2d(body.GetLinearVelocity());
    state.spin = body.GetAngularVelocity();
    state.awake = body.IsAwake();
}

} // namespace

Physics::Physics() = default;
Physics::~Physics() = default;

void Physics::rebuild(const Cast& cast, const SimState& state) {
    m_world = std::make_unique<World>();
    b2World& world = m_world->world;
    world.SetGravity(toBox2d(cast.level().pull()));
    // Until a world has stepped once, it scales the impulses that it is given by zero.
    world.Step(stepSeconds, velocityIterations, positionIterations);

    m_world->bodies = addBodies(world, cast, state);
    m_world->rules.flags.resize(cast.size());
    for (std::size_t i = 0; i < cast.size(); ++i)
        if (const Entity& entity = cast[i]; entity.collider)
            m_world->rules.flags[i] = {hasTrait(entity, Trait::Walker) && !cast.level().topDown
                                           ? static_cast<float>(entity.transform.size.y / 2)
                                           : 0,
                                       entity.collider->oneWay, state.entities[i].player.passing};
    world.SetContactListener(&m_world->rules);
    m_terrain.become(Terrain(cast));
    surroundBodies(cast, state);
    // Sleeping bodies would get no contacts, so they are put to sleep afterwards.
    makeContacts(state.contacts);
    for (const std::size_t i : cast.dynamics)
        if (b2Body* body = m_world->bodies[i]; body && !state.entities[i].awake)
            body->SetAwake(false);
}

void Physics::makeContacts(const std::vector<ContactImpulse>& impulses) {
    m_world->world.Step(0, 0, 0);
    forEachContactPoint(m_world->world, [&](const ContactImpulse& key, b2ManifoldPoint& point) {
        const auto saved = std::lower_bound(impulses.begin(), impulses.end(), key, keyIsLess);
        if (saved != impulses.end() && keyOf(*saved) == keyOf(key)) {
            point.normalImpulse = saved->normal;
            point.tangentImpulse = saved->tangent;
        }
    });
}

void Physics::followTerrain(const Cast& cast, SimState& state) {
    Terrain terrain(cast);
    if (terrain == m_terrain)
        return;
    const std::vector<ContactImpulse> impulses = contacts();
    m_terrain.become(std::move(terrain));
    m_world->terrain.dropStale(m_world->world, m_terrain);
    for (const std::size_t i : cast.dynamics) {
        state.entities[i].awake = true;
        if (b2Body* body = m_world->bodies[i])
            body->SetAwake(true);
    }
    surroundBodies(cast, state);
    makeContacts(impulses);
}

void Physics::surroundBodies(const Cast& cast, const SimState& state) {
    if (m_terrain.isEmpty())
        return;
    for (const std::size_t i : cast.dynamics)
        if (isLoose(state.entities[i]))
            m_world->terrain.surround(*m_world->bodies[i], i, m_terrain);
}

std::vector<ContactImpulse> Physics::contacts() const {
    std::vector<ContactImpulse> found;
    forEachContactPoint(m_world->world, [&](const ContactImpulse& contact, const b2ManifoldPoint&) {
        found.push_back(contact);
    });
    std::stable_sort(found.begin(), found.end(), keyIsLess);
    return found;
}

void Physics::carryRiders(std::size_t platform, Vec2 change, const Cast& cast, SimState& state) {
    std::set<std::uint32_t> riders;
    for (const Touch& touch : touches(platform))
        if (touch.normal.y < -0.5 && touch.other != terrainEntity && cast[touch.other].isDynamic())
            riders.insert(touch.other);
    // A platform that speeds up from below pushes by itself, and one that stops does not pull a
    // jumper down.
    for (const std::uint32_t index : riders)
        if (EntityState& rider = state.entities[index];
            !rider.player.jumping && rider.player.stance != Stance::Suspended)
            rider.velocity += {change.x, std::min(0.0, change.y)};
}

void Physics::step(const Cast& cast, SimState& state) {
    for (const Cast::Indices* driven :
         {&cast.pathFollowers, &cast.carried, &cast.launched, &cast.roamers}) {
        for (const std::size_t i : *driven) {
            b2Body* body = m_world->bodies[i];
            if (!body)
                continue;
            const b2Vec2 before = body->GetLinearVelocity();
            driveBody(state.entities[i], *body);
            if (const Vec2 change = fromBox2d(body->GetLinearVelocity() - before);
                length(change) > 0.01 && !cast.level().topDown)
                carryRiders(i, change, cast, state);
        }
    }
    for (const std::size_t i : cast.players)
        m_world->rules.flags[i].passing = state.entities[i].player.passing;
    for (const std::size_t i : cast.dynamics)
        if (isLoose(state.entities[i]))
            pushToBody(state.entities[i], *m_world->bodies[i]);
    surroundBodies(cast, state);

    m_world->world.Step(stepSeconds, velocityIterations, positionIterations);

    for (const std::size_t i : cast.dynamics)
        if (isLoose(state.entities[i]))
            pullFromBody(*m_world->bodies[i], state.entities[i]);
}

bool Physics::differ(const Entity& before, const Entity& after) {
    if (before.collider != after.collider || before.mass != after.mass)
        return true;
    return (after.collider || after.mass) &&
           (before.transform.box() != after.transform.box() ||
            differInTrait(before, after, Trait::RebuildsBody) ||
            before.isFollower() != after.isFollower() || before.roams() != after.roams() ||
            before.followsPath() != after.followsPath() || before.parent != after.parent ||
            (after.followsPath() && before.path->points != after.path->points));
}

} // namespace dabble
