#include "core/sim/physics/physics_world.h"

#include "core/sim/physics/shapes.h"

#include <tuple>

namespace dabble {
namespace {

constexpr int velocityIterations = 8;
constexpr int positionIterations = 3;

/// Names a contact in the same way whichever fixture Box2D has put first. Its impulses are the same
/// either way, since the normal and the tangent both turn round.
ContactImpulse keyOf(b2Contact& contact) {
    b2Fixture* first = contact.GetFixtureA();
    b2Fixture* second = contact.GetFixtureB();
    if (entityOf(first) > entityOf(second))
        std::swap(first, second);
    const TerrainEdge* edge = TerrainBody::edgeOf(*second);
    const std::uint64_t piece =
        edge ? edge->key : std::uint64_t{second->GetUserData().pointer} << 32;
    return {entityOf(first), entityOf(second), piece + first->GetUserData().pointer, {}};
}

void addImpulses(b2Contact& contact, std::vector<ContactImpulse>& impulses) {
    const b2Manifold& manifold = *contact.GetManifold();
    if (manifold.pointCount == 0)
        return;
    b2WorldManifold places{};
    contact.GetWorldManifold(&places);
    ContactImpulse impulse = keyOf(contact);
    for (int i = 0; i < manifold.pointCount; ++i) {
        impulse.point = fromBox2d(places.points[i]);
        impulse.normal = manifold.points[i].normalImpulse;
        impulse.tangent = manifold.points[i].tangentImpulse;
        impulses.push_back(impulse);
    }
}

/// Gives each saved impulse to the contact's nearest point. Returns false if none was saved.
bool restoreImpulses(b2Contact& contact, const std::vector<ContactImpulse>& saved) {
    const auto [first, last] =
        std::equal_range(saved.begin(), saved.end(), keyOf(contact), isBefore);
    b2Manifold& manifold = *contact.GetManifold();
    b2WorldManifold places{};
    contact.GetWorldManifold(&places);
    for (auto impulse = first; impulse != last; ++impulse) {
        const auto distanceTo = [&](int i) {
            return length(fromBox2d(places.points[i]) - impulse->point);
        };
        b2ManifoldPoint& point =
            manifold.points[manifold.pointCount > 1 && distanceTo(1) < distanceTo(0) ? 1 : 0];
        point.normalImpulse = impulse->normal;
        point.tangentImpulse = impulse->tangent;
    }
    return first != last;
}

bool isCountedDynamic(const b2Body& body) {
    return body.GetType() == b2_dynamicBody && body.GetFixtureList();
}

} // namespace

bool isBefore(const ContactImpulse& a, const ContactImpulse& b) {
    return std::tie(a.first, a.second, a.pieces) < std::tie(b.first, b.second, b.pieces);
}

Physics::World::World(const Solids& solids, Vec2 gravity)
    : rules(solids, joints), box2d(toBox2d(gravity)) {
    box2d.SetContactFilter(&rules);
    box2d.SetContactListener(&rules);
    box2d.SetAutoClearForces(false); // Nothing applies a force.
    // Until a world has stepped once, it scales the impulses that it is given by zero.
    box2d.Step(secondsPerTick, velocityIterations, positionIterations);
}

void Physics::World::add(const Solid& solid, const Entity& components, std::size_t entity) {
    m_bodies.resize(std::max(m_bodies.size(), entity + 1));
    surroundedAt.resize(m_bodies.size());
    m_bodies[entity] = createBody(box2d, solid, components, entity);
    m_dynamicCount += isCountedDynamic(*m_bodies[entity]) ? 1U : 0U;
}

void Physics::World::remove(std::size_t entity) {
    joints.detach(entity);
    if (!bodyOf(entity))
        return;
    m_dynamicCount -= isCountedDynamic(*m_bodies[entity]) ? 1U : 0U;
    box2d.DestroyBody(std::exchange(m_bodies[entity], nullptr));
    surroundedAt[entity].reset();
}

void Physics::World::step(const Cast& cast, const SimState& state) {
    rules.cast = &cast;
    rules.state = &state;
    joints.attach(cast, state, [this](std::size_t entity) { return bodyOf(entity); });
    // A pull passes along a chain by about one link in each iteration.
    const int effort = joints.isEmpty() ? 1 : 4;
    box2d.Step(secondsPerTick, effort * velocityIterations, effort * positionIterations);
}

std::vector<ContactImpulse> Physics::World::impulses() {
    std::vector<ContactImpulse> all;
    for (b2Contact* contact = box2d.GetContactList(); contact; contact = contact->GetNext())
        addImpulses(*contact, all);
    std::stable_sort(all.begin(), all.end(), isBefore);
    return all;
}

void Physics::World::keepImpulses(std::size_t entity) {
    b2Body* body = bodyOf(entity);
    for (b2ContactEdge* edge = body ? body->GetContactList() : nullptr; edge; edge = edge->next)
        addImpulses(*edge->contact, m_kept);
}

void Physics::World::resume(const Cast& cast, const SimState& state) {
    if (m_resumed.empty())
        return;
    rules.cast = &cast;
    rules.state = &state;
    // Sleeping bodies would get no contacts, so they are put to sleep afterwards.
    box2d.Step(0, 0, 0);
    std::stable_sort(m_kept.begin(), m_kept.end(), isBefore);
    for (const std::size_t entity : std::exchange(m_resumed, {})) {
        b2Body* body = m_bodies[entity];
        for (b2ContactEdge* edge = body->GetContactList(); edge; edge = edge->next)
            if (edge->contact->IsTouching() && !restoreImpulses(*edge->contact, m_kept))
                restoreImpulses(*edge->contact, state.contacts);
        if (body->GetType() == b2_dynamicBody && !state.entities[entity].awake)
            body->SetAwake(false);
    }
    m_kept.clear();
}

} // namespace dabble
