#include "core/sim/physics/solids.h"

#include "core/model/math/intersection.h"
#include "core/model/queries/entity_traits.h"
#include "core/sim/physics/shapes.h"
#include "core/sim/sim.h"

namespace dabble {
namespace {

BodyType bodyTypeOf(const Cast& cast, const EntityState& pose, std::size_t index) {
    const Entity& entity = cast.componentsOf(index);
    if (entity.isDynamic() && isLoose(pose))
        return BodyType::Dynamic;
    if (!entity.collider || pose.isDead())
        return BodyType::None;
    return cast.isKinematic(index) || pose.host.driven ? BodyType::Kinematic : BodyType::Static;
}

/// False for bodies, creatures and shots, and for their parts, all of which are in the liquid.
bool isWall(const Cast& cast, std::size_t index) {
    const Entity& carrier = cast.componentsOf(cast.carrierOf(index));
    return !carrier.isDynamic() && !carrier.roams() && !(carrier.hazard && carrier.hazard->spent);
}

/// The line and the hit are in the solid's own frame.
std::optional<LineHit> enterSolid(const Solid& solid, Vec2 from, Vec2 to) {
    if (solid.shape == ColliderShape::Circle)
        return enterCircle({}, solid.local.max.x, from, to);
    if (solid.shape == ColliderShape::Box)
        return enterConvex(Box{{}, solid.box.size}.corners(), from, to);
    std::optional<LineHit> first;
    for (const Corners& piece : *solid.pieces)
        if (const auto hit = enterConvex(piece, from, to);
            hit && (!first || hit->share < first->share))
            first = hit;
    return first;
}

SimState startsOf(const Cast& cast) {
    SimState state;
    state.entities.resize(cast.size());
    for (const std::size_t entity : cast.colliders)
        moveToStart(cast, entity, state.entities[entity]);
    return state;
}

/// Calls `visit(from, to)` for each side of the solid, counter-clockwise, in the world.
template <class Visit> void forEachSide(const Solid& solid, Visit visit) {
    const auto visitLoop = [&](const auto& corners, auto placed) {
        Vec2 from = placed(corners.back());
        for (const Vec2 corner : corners) {
            const Vec2 to = placed(corner);
            visit(std::exchange(from, to), to);
        }
    };
    if (solid.shape == ColliderShape::Box) {
        visitLoop(solid.box.corners(), std::identity());
    } else if (solid.shape == ColliderShape::Circle) {
        static const auto circle = [] {
            std::array<Vec2, 32> corners;
            for (std::size_t i = 0; i < corners.size(); ++i)
                corners[i] = rotated({1, 0}, tau * (static_cast<double>(i) + 0.5) / corners.size());
            return corners;
        }();
        visitLoop(circle,
                  [&](Vec2 corner) { return solid.box.centre + corner * solid.local.max.x; });
    } else {
        for (const Corners& piece : *solid.pieces)
            visitLoop(piece, [&](Vec2 corner) { return solid.box.toWorld(corner); });
    }
}

} // namespace

const Solid Solids::none;

Solids::Solids(const Cast& cast, const SimState& state) : m_terrain(cast) {
    for (const std::size_t entity : cast.colliders) {
        read(cast, state, entity);
        readPose(state, entity);
    }
}

Solids::Solids(const Cast& cast) : Solids(cast, startsOf(cast)) {}

void Solids::read(const Cast& cast, const SimState& state, std::size_t entity) {
    for (BroadPhase& places : m_places)
        places.remove(entity);
    if ((*this)[entity].holdsLiquid)
        noteWalls(m_solids[entity].bounds());
    const EntityState& pose = state.entities[entity];
    const BodyType type = bodyTypeOf(cast, pose, entity);
    if (type == BodyType::None) {
        if (entity < m_solids.size())
            m_solids[entity] = {};
        return;
    }
    m_solids.resize(std::max(m_solids.size(), entity + 1));
    Solid& solid = m_solids[entity] = {
        .type = type, .carrier = cast.carrierOf(entity), .box = cast.box(entity, state)};
    const Entity& components = cast.componentsOf(entity);
    if (!components.collider)
        return;
    solid.shape = components.collider->shape;
    solid.oneWay = components.collider->oneWay;
    solid.walks = type == BodyType::Dynamic && hasTrait(components, Trait::Walker);
    Vec2 half = solid.box.size / 2;
    if (solid.shape == ColliderShape::Circle)
        half.x = half.y = std::min(half.x, half.y);
    solid.local = {-half, half};
    solid.collides = true;
    if (solid.shape == ColliderShape::Polygon) {
        solid.pieces = std::make_shared<const std::vector<Corners>>(
            usablePieces(cornersOf(*components.collider, solid.box.size)));
        solid.collides = !solid.pieces->empty();
        solid.local = solid.collides ? emptyBounds : solid.local;
        for (const Corners& piece : *solid.pieces)
            for (const Vec2 corner : piece)
                solid.local = solid.local.joined({corner, corner});
    }
    solid.isWall = solid.collides && isWall(cast, entity);
    solid.holdsLiquid = solid.isWall && !solid.oneWay;
    if (solid.holdsLiquid)
        noteWalls(solid.bounds());
}

void Solids::readPose(const SimState& state, std::size_t entity) {
    if ((*this)[entity].type == BodyType::None)
        return;
    Solid& solid = m_solids[entity];
    const EntityState& pose = state.entities[entity];
    solid.box.centre = pose.position;
    solid.box.rotation = pose.rotation;
    solid.mirrored = pose.mirrored;
    if (solid.type != BodyType::Static) {
        // At a path's corner, the mean velocity over the last step is not the present one. As a
        // level begins, a platform starts from rest, and so takes its riders along.
        const bool byTravel = solid.type == BodyType::Kinematic &&
                              (pose.travel() != Vec2() || state.levelState.clock == 0);
        solid.velocity = byTravel ? pose.travel() * ticksPerSecond : pose.velocity;
        solid.spin = pose.spin;
    }
    place(entity);
}

void Solids::place(std::size_t entity, Vec2 way) {
    const Solid& solid = (*this)[entity];
    if (!solid.collides)
        return;
    // A turning platform's far corner moves by at most its distance times the angle.
    const double turn =
        solid.type == BodyType::Kinematic ? std::abs(solid.spin) * secondsPerTick : 0;
    m_places[static_cast<std::size_t>(solid.type)].set(
        entity, solid.bounds().swept(way).grownBy(turn == 0 ? 0 : turn * radiusOf(solid)));
}

Touch Solids::touchOf(std::size_t entity, Vec2 point, Vec2 normal, double gap) const {
    const Solid& solid = m_solids[entity];
    // A walker that took on a loose body's spin would spin it faster still.
    const Vec2 velocity =
        solid.type == BodyType::Kinematic ? solid.velocityAt(point) : solid.velocity;
    return {normal,
            velocity,
            static_cast<std::uint32_t>(entity),
            solid.oneWay,
            gap,
            solid.type != BodyType::Dynamic,
            solid.type == BodyType::Kinematic && dot(velocity, velocity) > 1e-6};
}

std::optional<Touch> Solids::firstHit(std::size_t asker, Vec2 from, Vec2 to, Kinds kinds) const {
    if (from == to)
        return std::nullopt;
    const Bounds area = boundsAround(from, to, 0);
    struct {
        LineHit hit{2, {}};
        std::size_t entity = terrainEntity;
        bool oneWay = false;
    } first;
    const bool meetsOneWay = kinds == Kinds::All || kinds == Kinds::Massless;
    const auto meetEdge = [&](const TerrainEdge& edge) {
        if (const auto hit = enterSide(edge.from, edge.to, from, to);
            hit && hit->share < first.hit.share && (!edge.oneWay || meetsOneWay))
            first = {*hit, terrainEntity, edge.oneWay};
    };
    if (!m_terrain.isEmpty())
        m_terrain.forEachEdgeIn(area, std::cref(meetEdge));

    const std::size_t carrier = (*this)[asker].carrier;
    const auto meetSolid = [&](std::size_t entity) {
        const Solid& solid = m_solids[entity];
        if (solid.carrier == carrier || (solid.oneWay && !meetsOneWay) ||
            (kinds == Kinds::Massless && !solid.isWall) ||
            (kinds == Kinds::Scenery && (solid.velocity != Vec2() || solid.spin != 0)))
            return;
        const auto hit = enterSolid(solid, solid.box.toLocal(from), solid.box.toLocal(to));
        if (hit && std::pair(hit->share, entity) < std::pair(first.hit.share, first.entity))
            first = {{hit->share, rotated(hit->normal, solid.box.rotation)}, entity};
    };
    placesOf(BodyType::Static).forEachIn(area, meetSolid);
    placesOf(BodyType::Kinematic).forEachIn(area, meetSolid);
    if (kinds != Kinds::Scenery)
        placesOf(BodyType::Dynamic).forEachIn(area, meetSolid);

    if (first.hit.share > 1)
        return std::nullopt;
    const double gap = first.hit.share * length(to - from);
    if (first.entity == terrainEntity)
        return Touch{first.hit.normal, {}, terrainEntity, first.oneWay, gap};
    return touchOf(first.entity, from + (to - from) * first.hit.share, first.hit.normal, gap);
}

std::vector<Touch> Solids::overlaps(std::size_t asker, const Box& pose) const {
    const Bounds area = pose.bounds().grownBy(b2_polygonRadius);
    std::vector<Touch> found;
    m_terrain.forEachEdgeIn(area, [&](const TerrainEdge& edge) {
        if (const auto overlap = edge.oneWay ? std::nullopt : overlapOf(shapeOf(edge), {}, pose))
            found.push_back({overlap->normal, {}, terrainEntity, false, overlap->separation});
    });
    for (const std::size_t entity : collidersIn(area)) {
        const Solid& solid = m_solids[entity];
        if (solid.oneWay || solid.carrier == (*this)[asker].carrier)
            continue;
        forEachShape(solid, [&](const b2Shape& shape) {
            if (const auto overlap = overlapOf(shape, solid.box, pose))
                found.push_back(touchOf(entity, pose.centre, overlap->normal, overlap->separation));
        });
    }
    return found;
}

Cast::Indices Solids::collidersIn(const Bounds& area) const {
    Cast::Indices found;
    for (const BroadPhase& places : m_places)
        places.forEachIn(area, [&](std::size_t entity) { found.push_back(entity); });
    std::sort(found.begin(), found.end());
    return found;
}

void Solids::findWallEdges(const Bounds& area, std::vector<WallEdge>& edges) const {
    edges.clear();
    if (!m_terrain.isEmpty())
        m_terrain.forEachEdgeIn(area, [&](const TerrainEdge& edge) {
            edges.push_back({edge.from, edge.to, terrainEntity, edge.oneWay});
        });
    Cast::Indices near;
    for (const BodyType type : {BodyType::Static, BodyType::Kinematic})
        placesOf(type).forEachIn(area, [&](std::size_t entity) { near.push_back(entity); });
    std::sort(near.begin(), near.end());
    for (const std::size_t entity : near) {
        const Solid& solid = m_solids[entity];
        if (!solid.isWall)
            continue;
        const auto first = std::ssize(edges);
        forEachSide(solid, [&](Vec2 from, Vec2 to) {
            const bool isTop = from.x - to.x > 0.5 * length(to - from);
            if (!boundsAround(from, to, 0).meets(area))
                return;
            // A side that two pieces of a polygon share lies inside it.
            const auto twin =
                solid.shape != ColliderShape::Polygon
                    ? edges.end()
                    : std::find_if(edges.begin() + first, edges.end(), [&](const WallEdge& edge) {
                          return edge.from == to && edge.to == from;
                      });
            if (twin != edges.end())
                edges.erase(twin);
            else if (isTop || !solid.oneWay)
                edges.push_back({from, to, static_cast<std::uint32_t>(entity), solid.oneWay});
        });
    }
}

} // namespace dabble
