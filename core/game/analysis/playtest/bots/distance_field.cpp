#include "core/game/analysis/playtest/bots/distance_field.h"

#include <queue>

namespace dabble::playtest {
namespace {

// The costs of a step between squares
constexpr std::uint16_t openCost = 1;
constexpr std::uint16_t hazardCost = 4;
constexpr std::uint16_t flightCost = 8;
constexpr std::uint16_t gateCost = 30;   ///< Of a solid that rules may open or break.
constexpr std::uint16_t wallCost = 5000; ///< Not endless, so that a walled-in goal still draws.
constexpr int downwards = 3;

} // namespace

WayCosts::WayCosts(const Project& project, const LevelGuide& guide) : m_side(guide.cellSize) {
    constexpr double mostSquares = 65'536;
    const Bounds area = guide.bounds.grownBy(4 * m_side);
    while ((area.size().x / m_side + 2) * (area.size().y / m_side + 2) > mostSquares)
        m_side *= 2;
    m_origin = Vec2(std::floor(area.min.x / m_side), std::floor(area.min.y / m_side)) * m_side;
    m_columns = static_cast<int>((area.max.x - m_origin.x) / m_side) + 1;
    m_rows = static_cast<int>((area.max.y - m_origin.y) / m_side) + 1;
    m_costs.resize(static_cast<std::size_t>(m_columns) * static_cast<std::size_t>(m_rows));

    const Sim sim(Cast(project, guide.name));
    const auto costOf = [&](int from, int to) {
        const auto hit = sim.solids().firstHit(terrainEntity, centreOf(from), centreOf(to),
                                               Solids::Kinds::Scenery);
        if (!hit || hit->other == terrainEntity)
            return hit ? wallCost : openCost;
        const std::string& id = sim.cast().idOf(hit->other);
        const auto isThis = [&](const Gate& gate) { return gate.id == id; };
        return guide.targetsById.contains(id) ||
                       std::any_of(guide.gates.begin(), guide.gates.end(), isThis)
                   ? gateCost
                   : wallCost;
    };
    for (int square = 0; square < std::ssize(m_costs); ++square)
        for (int way = 0; way < 2; ++way)
            if (const std::optional<int> next = neighbourOf(square, way))
                m_costs[static_cast<std::size_t>(square)][static_cast<std::size_t>(way)] =
                    m_costs[static_cast<std::size_t>(*next)][static_cast<std::size_t>(way) + 2] =
                        std::max(costOf(square, *next), costOf(*next, square));
    if (sim.cast().level().pull().y < 0 && !sim.cast().players.empty())
        chargeForHeight(sim.cast(), sim.state());
    for (const std::size_t hazard : sim.cast().hazards)
        for (std::uint16_t& cost :
             m_costs[static_cast<std::size_t>(squareAt(sim.state().entities[hazard].position))])
            cost = std::max(cost, hazardCost);
}

/// Going up or sideways costs more where nothing to jump from is near below.
void WayCosts::chargeForHeight(const Cast& cast, const SimState& state) {
    std::vector<bool> supports(m_costs.size());
    for (const Cast::Indices* group :
         {&cast.liquids, &cast.ladders, &cast.grips, &cast.colliders}) {
        for (const std::size_t index : *group) {
            const Entity& entity = cast[index];
            Bounds area = cast.box(index, state).bounds();
            for (std::size_t i = 0; entity.path && i < entity.path->points.size(); ++i)
                area = area.joined({entity.path->points[i], entity.path->points[i]});
            const int first = squareAt(area.min);
            const int last = entity.player ? first - 1 : squareAt(area.max);
            for (int square = first; square <= last; ++square)
                if (square % m_columns >= first % m_columns &&
                    square % m_columns <= last % m_columns)
                    supports[static_cast<std::size_t>(square)] = true;
        }
    }
    const Solids solids(cast, state);
    const Agility& agility = cast[cast.players.front()].agility.orDefault();
    const double reach = agility.jumpHeight * (1 + agility.airJumps) / m_side + 1;
    std::vector<double> heights(m_costs.size(), HUGE_VAL);
    for (int square = m_columns; square < std::ssize(m_costs); ++square) {
        const auto at = static_cast<std::size_t>(square);
        const bool isSupported =
            supports[at] ||
            solids.terrain().findRole(TileRole::Ladder,
                                      boundsOf(gridPlaceOf(centreOf(square), m_side), m_side), 0) ||
            solids.firstHit(cast.players.front(), centreOf(square), centreOf(square - m_columns)) ||
            (agility.wallJump && std::max(m_costs[at][0], m_costs[at][2]) > openCost);
        heights[at] = isSupported ? 0 : heights[at - static_cast<std::size_t>(m_columns)] + 1;
    }
    for (std::size_t at = 0; at < m_costs.size(); ++at)
        for (std::size_t way = 0; heights[at] + 1 >= reach && way < downwards; ++way)
            m_costs[at][way] = std::max(m_costs[at][way], way == 1 ? flightCost : std::uint16_t{2});
}

int WayCosts::squareAt(Vec2 position) const {
    const Vec2 local = (position - m_origin) / m_side;
    return static_cast<int>(std::clamp(local.y, 0.0, m_rows - 1.0)) * m_columns +
           static_cast<int>(std::clamp(local.x, 0.0, m_columns - 1.0));
}

Vec2 WayCosts::centreOf(int square) const {
    const int row = square / m_columns;
    // A little off the middle, where a ray would run along the sides of tiles and colliders.
    return m_origin + Vec2(square % m_columns + 0.51, row + 0.51) * m_side;
}

std::optional<int> WayCosts::neighbourOf(int square, int way) const {
    const int column = square % m_columns + (way == 0 ? 1 : 0) - (way == 2 ? 1 : 0);
    const int row = square / m_columns + (way == 1 ? 1 : 0) - (way == downwards ? 1 : 0);
    return column >= 0 && column < m_columns && row >= 0 && row < m_rows
               ? std::optional(row * m_columns + column)
               : std::nullopt;
}

DistanceField::DistanceField(std::shared_ptr<const WayCosts> costs, const Bounds& goal)
    : m_costs(std::move(costs)), m_goal(goal.centre()), m_distances(m_costs->m_costs.size(), 1e9F),
      m_next(m_distances.size()) {
    using Entry = std::pair<float, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto offer = [&](int square, float distance, int next) {
        if (const auto at = static_cast<std::size_t>(square); distance < m_distances[at]) {
            m_distances[at] = distance;
            m_next[at] = next;
            open.emplace(distance, square);
        }
    };
    const int columns = m_costs->m_columns;
    const Bounds inner = goal.grownBy(-1e-4);
    const int first = m_costs->squareAt(inner.min);
    const int last = m_costs->squareAt(inner.max);
    for (int square = first; square <= last; ++square)
        if (square % columns >= first % columns && square % columns <= last % columns)
            offer(square, 0, square);
    while (!open.empty()) { // Dijkstra's algorithm, from the goal outwards
        const auto [distance, square] = open.top();
        open.pop();
        for (int way = 0; way < 4 && distance == m_distances[static_cast<std::size_t>(square)];
             ++way)
            if (const std::optional<int> from = m_costs->neighbourOf(square, way))
                offer(*from,
                      distance + static_cast<float>(m_costs->m_costs[static_cast<std::size_t>(
                                     *from)][static_cast<std::size_t>((way + 2) % 4)]),
                      square);
    }
}

Vec2 DistanceField::placeAfter(Vec2 position) const {
    const auto ahead =
        static_cast<std::size_t>(m_next[static_cast<std::size_t>(m_next[indexAt(position)])]);
    return m_distances[indexAt(position)] == 0 ? m_goal
                                               : m_costs->centreOf(static_cast<int>(ahead));
}

} // namespace dabble::playtest
