#include "core/sim/physics/physics.h"

#include "core/model/queries/entity_traits.h"
#include "core/sim/physics/physics_world.h"

namespace dabble {

namespace {

/// Sets only what has changed, since Box2D takes each setting as a reason to stay awake.
void pushToBody(const EntityState& state, b2Body& body) {
    if (toBox2d(state.position) != body.GetPosition() || state.rotation != body.GetAngle())
        body.SetTransform(toBox2d(state.position), state.rotation);
    if (toBox2d(state.velocity) != body.GetLinearVelocity())
        body.SetLinearVelocity(toBox2d(state.velocity));
    if (state.spin != body.GetAngularVelocity() && !body.IsFixedRotation())
        body.SetAngularVelocity(state.spin);
    body.SetGravityScale(state.weightless ? 0 : 1);
    // Sleep would cancel a slow drift before it had built up.
    const bool drifts = state.velocity != Vec2() &&
                        (state.weightless || (!body.GetContactList() && !body.GetJointList()));
    if (drifts || !body.IsAwake())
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

/// Box2D lets a heavy body force a light one through a thin wall. This puts such a body back.
void keepOutOfScenery(const Solids& solids, std::size_t entity, Vec2 from, EntityState& body) {
    // A polygon's centre may lie outside it.
    if (!solids[entity].collides || solids[entity].pieces)
        return;
    if (const auto wall = solids.firstHit(entity, from, body.position, Solids::Kinds::Scenery)) {
        body.position = from;
        body.velocity -= wall->normal * std::min(0.0, dot(body.velocity, wall->normal));
    }
}

bool isStirring(const EntityState& state) {
    return state.awake || state.velocity != Vec2() || state.spin != 0;
}

} // namespace

Physics::Physics() = default;
Physics::~Physics() = default;

void Physics::reset(const Cast& cast, const SimState& state) {
    m_solids.m_terrain.become(Terrain(cast));
    m_solids.m_solids.clear();
    m_solids.m_places = {};
    m_solids.m_solids.reserve(cast.size());
    for (const std::size_t entity : cast.colliders) {
        m_solids.read(cast, state, entity);
        m_solids.readPose(state, entity);
    }
    for (const std::size_t entity : cast.dynamics)
        if (!cast.componentsOf(entity).collider)
            m_solids.read(cast, state, entity);
    m_solids.m_changedWalls = {Range(-HUGE_VAL, HUGE_VAL)};
    rebuild(cast, state);
}

void Physics::rebuild(const Cast& cast, const SimState& state) {
    m_world = std::make_unique<World>(m_solids, cast.level().pull());
    for (const Cast::Indices* group : {&cast.dynamics, &kinematicsOf(cast, state)})
        for (const std::size_t entity : *group)
            m_solids.readPose(state, entity);
    for (const std::size_t entity : cast.dynamics)
        if (m_solids[entity].flies)
            m_solids.m_solids[entity].flies = false;
    m_world->joints.plan(cast, state, true);
    admitStirring(cast, state);
    m_world->resume(cast, state);
}

bool Physics::isDormant(std::size_t entity) const {
    return m_solids[entity].type == BodyType::Dynamic && !m_solids[entity].flies &&
           !m_world->bodyOf(entity);
}

std::vector<ContactImpulse> Physics::contacts(const SimState& state) const {
    std::vector<ContactImpulse> all = m_world->impulses();
    const auto active = std::ssize(all);
    std::copy_if(state.contacts.begin(), state.contacts.end(), std::back_inserter(all),
                 [this](const ContactImpulse& contact) {
                     return isDormant(contact.first) || isDormant(contact.second);
                 });
    std::inplace_merge(all.begin(), all.begin() + active, all.end(), isBefore);
    return all;
}

void Physics::wake(const Bounds& area, SimState& state) const {
    m_solids.placesOf(BodyType::Dynamic)
        .forEachIn(area.grownBy(contactReach),
                   [&](std::size_t entity) { state.entities[entity].awake = true; });
}

void Physics::followJoints(const Cast& cast, SimState& state, bool isRecast) {
    for (const std::size_t entity : m_world->joints.plan(cast, state, isRecast))
        state.entities[entity].awake = state.entities[entity].awake || !cast.isVacant(entity);
}

void Physics::refresh(const Cast& cast, SimState& state, const Cast::Indices& entities) {
    Cast::Indices replaced;
    for (const std::size_t entity : entities) {
        if (m_solids[entity].collides)
            wake(m_solids[entity].bounds(), state);
        if (m_world->bodyOf(entity) && !cast.isVacant(entity)) {
            m_world->keepImpulses(entity);
            replaced.push_back(entity);
        }
        m_world->remove(entity);
        const bool hasNoContacts =
            m_solids[entity].type == BodyType::None || m_solids[entity].flies;
        m_solids.read(cast, state, entity);
        m_solids.readPose(state, entity);
        if (m_solids[entity].type == BodyType::Dynamic) {
            m_solids.m_solids[entity].flies = hasNoContacts;
            state.entities[entity].awake = true;
        }
    }
    if (!entities.empty())
        followJoints(cast, state, true);
    for (const std::size_t entity : entities) {
        const Solid& solid = m_solids[entity];
        if (solid.collides)
            wake(solid.bounds(), state);
        Cast::Indices joined;
        m_world->joints.addPartners(entity, joined);
        for (const std::size_t other : joined)
            state.entities[other].awake = true;
        // Bodies look for scenery only now and then, and look for the other types in every step.
        if (solid.type == BodyType::Static)
            admit(cast, state, entity);
    }
    for (const std::size_t entity : replaced) {
        if (m_solids[entity].type == BodyType::None)
            continue;
        admit(cast, state, entity);
        if (m_solids[entity].type == BodyType::Dynamic)
            surround(cast, state, entity);
        m_world->noteResumed(entity);
    }
    m_world->resume(cast, state);
}

void Physics::followLevel(const Cast& cast, SimState& state) {
    if (const b2Vec2 gravity = toBox2d(cast.level().pull());
        gravity != m_world->box2d.GetGravity()) {
        m_world->box2d.SetGravity(gravity);
        for (const std::size_t entity : cast.dynamics)
            state.entities[entity].awake = true;
    }
    Terrain terrain(cast);
    if (terrain == m_solids.terrain())
        return;
    for (const Bounds& area : terrain.differences(m_solids.terrain())) {
        wake(area, state);
        m_solids.noteWalls(area);
    }
    Cast::Indices present = cast.dynamics;
    std::erase_if(present, [this](std::size_t entity) {
        return !m_world->bodyOf(entity) || m_solids[entity].type != BodyType::Dynamic;
    });
    for (const std::size_t entity : present)
        m_world->keepImpulses(entity);
    m_solids.m_terrain.become(std::move(terrain));
    m_world->terrain.dropStale(m_world->box2d, m_solids.terrain());
    for (const std::size_t entity : present) {
        m_world->surroundedAt[entity].reset();
        m_world->bodyOf(entity)->SetAwake(true);
        m_world->noteResumed(entity);
        findSurroundings(state, entity, false);
    }
    admitFound(cast, state);
    m_world->resume(cast, state);
}

std::vector<Touch> Physics::touches(std::size_t entity) const {
    std::vector<Touch> found;
    b2Body* body = m_world->bodyOf(entity);
    for (b2ContactEdge* edge = body ? body->GetContactList() : nullptr; edge; edge = edge->next) {
        b2Contact& contact = *edge->contact;
        if (!contact.IsTouching() || !contact.IsEnabled())
            continue;
        b2WorldManifold manifold{};
        contact.GetWorldManifold(&manifold);
        const int last = contact.GetManifold()->pointCount - 1;
        const bool isSecond = contact.GetFixtureB()->GetBody() == body;
        b2Fixture* other = isSecond ? contact.GetFixtureA() : contact.GetFixtureB();
        const Vec2 normal = fromBox2d(manifold.normal) * (isSecond ? 1 : -1);
        const double gap = std::min(manifold.separations[0], manifold.separations[last]);
        if (entityOf(other) == terrainEntity)
            found.push_back({normal, {}, terrainEntity, m_world->rules.isOneWay(other), gap});
        else
            found.push_back(m_solids.touchOf(
                entityOf(other), fromBox2d(manifold.points[0] + manifold.points[last]) / 2, normal,
                gap));
    }
    return found;
}

Cast::Indices Physics::admitStirring(const Cast& cast, const SimState& state) {
    Cast::Indices stirring;
    for (const std::size_t entity : cast.dynamics) {
        const EntityState& pose = state.entities[entity];
        if (!isStirring(pose) || m_solids[entity].type != BodyType::Dynamic)
            continue;
        stirring.push_back(entity);
        Solid& solid = m_solids.m_solids[entity];
        solid.spin = pose.spin;
        if (pose.position != solid.box.centre || pose.rotation != solid.box.rotation)
            m_solids.readPose(state, entity);
    }
    for (const std::size_t entity : stirring) {
        Solid& solid = m_solids.m_solids[entity];
        const Approach approach = solid.collides ? findBodiesAhead(state, entity) : Approach();
        solid.isBullet = approach.couldPassThrough;
        if (m_world->joints.holds(entity))
            m_world->joints.addPartners(entity, m_world->found);
        if (!m_world->bodyOf(entity) &&
            (approach.meets || (solid.collides && hasSceneryAhead(state, entity))))
            m_world->found.push_back(entity);
    }
    admitFound(cast, state);
    for (const std::size_t entity : stirring)
        m_solids.m_solids[entity].flies = !m_world->bodyOf(entity);
    return stirring;
}

void Physics::pullDynamics(const Cast& cast, SimState& state) {
    for (const std::size_t entity : cast.dynamics) {
        const b2Body* body = m_world->bodyOf(entity);
        if (body && body->GetType() == b2_dynamicBody &&
            (body->IsAwake() || state.entities[entity].awake)) {
            const Vec2 from = state.entities[entity].position;
            pullFromBody(*body, state.entities[entity]);
            keepOutOfScenery(m_solids, entity, from, state.entities[entity]);
            m_solids.readPose(state, entity);
        }
    }
}

void Physics::step(const Cast& cast, SimState& state) {
    const Cast::Indices& kinematics = kinematicsOf(cast, state);
    driveKinematics(cast, state, kinematics);
    followJoints(cast, state, false);
    for (const std::size_t entity : m_world->joints.driven(state))
        state.entities[entity].awake = true;
    const Cast::Indices stirring = admitStirring(cast, state);
    for (const std::size_t entity : stirring) {
        state.entities[entity].awake = true;
        if (m_world->bodyOf(entity))
            surround(cast, state, entity);
    }
    for (const std::size_t entity : stirring) {
        if (b2Body* body = m_world->bodyOf(entity)) {
            pushToBody(state.entities[entity], *body);
            body->SetBullet(m_solids[entity].isBullet);
        }
    }
    m_world->resume(cast, state);
    m_world->step(cast, state);
    m_world->joints.record(cast, state);
    for (const std::size_t entity : kinematics) {
        if (m_solids[entity].type == BodyType::Kinematic) {
            m_solids.m_solids[entity].box.centre = state.entities[entity].position;
            m_solids.m_solids[entity].box.rotation = state.entities[entity].rotation;
        }
    }
    pullDynamics(cast, state);
    for (const std::size_t entity : stirring) {
        if (m_solids[entity].flies) {
            fly(state.entities[entity]);
            m_solids.readPose(state, entity);
            m_solids.m_solids[entity].flies = state.entities[entity].awake;
        }
    }
    state.impacts = std::exchange(m_world->rules.impacts, {});
    std::stable_sort(state.impacts.begin(), state.impacts.end(),
                     [](const Impact& a, const Impact& b) { return a.entity < b.entity; });
}

bool Physics::dependsOn(std::string_view path) {
    return path.starts_with("collider.") || path.starts_with("mass.") ||
           path.starts_with("surface.") || path.starts_with("joints") ||
           path.starts_with("path.points") || path == "transform.size";
}

bool Physics::differ(const Entity& before, const Entity& after) {
    if (before.collider != after.collider || before.mass != after.mass ||
        before.surface != after.surface || before.joints != after.joints)
        return true;
    return (after.collider || after.mass) &&
           (before.transform.box() != after.transform.box() ||
            differInTrait(before, after, Trait::RebuildsBody) ||
            before.isFollower() != after.isFollower() || before.roams() != after.roams() ||
            before.followsPath() != after.followsPath() || before.parent != after.parent ||
            (after.followsPath() && before.path->points != after.path->points));
}

} // namespace dabble
