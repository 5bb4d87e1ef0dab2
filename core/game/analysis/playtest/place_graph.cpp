#include "core/game/analysis/playtest/place_graph.h"

namespace dabble::playtest {
namespace {

bool hasAnyOf(const std::vector<std::uint32_t>& vertices, const std::vector<bool>& marked) {
    return std::any_of(vertices.begin(), vertices.end(),
                       [&](std::uint32_t vertex) { return marked[vertex]; });
}

} // namespace

std::uint64_t PlaceGraph::keyOf(std::uint64_t situation, GridPlace place) {
    return RandomKey()
        .with(situation)
        .with(static_cast<std::uint64_t>(place.first))
        .with(static_cast<std::uint64_t>(place.second))
        .bits();
}

std::uint32_t PlaceGraph::vertexFor(const Setup& setup, const Sample& sample, const Route& route) {
    const GridPlace place = setup.levels[sample.level].placeOf(*sample.position);
    const auto [entry, isNew] = m_byKey.try_emplace(keyOf(sample.memory.situation, place),
                                                    static_cast<std::uint32_t>(m_vertices.size()));
    if (isNew)
        m_vertices.push_back({sample.memory.situation, sample.level, place, *sample.position, {}});
    Vertex& vertex = m_vertices[entry->second];
    if (!sample.isAirborne && std::exchange(vertex.isAirborne, false)) {
        vertex.position = *sample.position;
        vertex.route = route.upTo(sample.tick);
    }
    return entry->second;
}

void PlaceGraph::add(const Setup& setup, const RolloutResult& result) {
    std::optional<std::uint32_t> last;
    for (const Sample& sample : result.samples) {
        if (!sample.position)
            continue;
        const std::uint32_t here = vertexFor(setup, sample, result.route);
        if (!last) {
            ++m_vertices[here].tries;
            m_vertices[here].deaths += result.hasDied ? 1 : 0;
        } else if (Vertex& from = m_vertices[*last]; sample.followsOn && here != last) {
            if (from.situation != sample.memory.situation)
                from.leadsOn = true;
            else if (std::count(from.next.begin(), from.next.end(), here) == 0)
                from.next.push_back(here);
        }
        last = here;
    }
    if (last && !result.incidents.empty() && result.incidents.back().kind == Incident::Kind::Goal)
        m_vertices[*last].leadsOn = true;
}

/// Tarjan's algorithm, with a stack of its own in place of recursion.
std::vector<std::vector<std::uint32_t>> PlaceGraph::components() const {
    constexpr std::size_t done = SIZE_MAX;
    struct Frame {
        std::uint32_t vertex;
        std::size_t depth;    ///< Its place in `open`, counted from 1.
        std::size_t edge = 0; ///< The next to follow.
    };
    std::vector<std::vector<std::uint32_t>> found;
    std::vector<std::size_t> low(m_vertices.size()); // 0 until a vertex is visited
    std::vector<std::uint32_t> open;
    std::vector<Frame> path;
    const auto enter = [&](std::uint32_t vertex) {
        open.push_back(vertex);
        low[vertex] = open.size();
        path.push_back({vertex, open.size()});
    };
    for (std::uint32_t root = 0; root < m_vertices.size(); ++root) {
        if (low[root] == 0)
            enter(root);
        while (!path.empty()) {
            Frame& frame = path.back();
            const std::vector<std::uint32_t>& next = m_vertices[frame.vertex].next;
            if (frame.edge < next.size() && low[next[frame.edge]] == 0) {
                enter(next[frame.edge]);
            } else if (frame.edge < next.size()) {
                low[frame.vertex] = std::min(low[frame.vertex], low[next[frame.edge++]]);
            } else {
                if (low[frame.vertex] == frame.depth) {
                    found.emplace_back(open.begin() + static_cast<std::ptrdiff_t>(frame.depth) - 1,
                                       open.end());
                    open.resize(frame.depth - 1);
                    std::for_each(found.back().begin(), found.back().end(),
                                  [&](std::uint32_t vertex) { low[vertex] = done; });
                }
                path.pop_back();
            }
        }
    }
    return found;
}

PlaceGraph::Ends PlaceGraph::ends() const {
    constexpr std::int64_t fewestTries = 60;
    Ends found;
    // By vertex: whether it leads to the goal or to another situation, and whether to a dead end.
    std::vector<bool> leadsOn(m_vertices.size());
    std::vector<bool> leadsToEnd(m_vertices.size());
    for (const std::vector<std::uint32_t>& component : components()) {
        std::int64_t tries = 0;
        std::int64_t deaths = 0;
        bool isLeft = false;
        bool hasLaterEnd = false;
        bool hasFooting = false;
        for (const std::uint32_t index : component) {
            const Vertex& vertex = m_vertices[index];
            tries += vertex.tries;
            deaths += vertex.deaths;
            hasFooting = hasFooting || !vertex.isAirborne;
            isLeft = isLeft || vertex.leadsOn || hasAnyOf(vertex.next, leadsOn);
            hasLaterEnd = hasLaterEnd || hasAnyOf(vertex.next, leadsToEnd);
        }
        const bool isSuspect = !isLeft && !hasLaterEnd && hasFooting;
        const bool isTried = tries >= fewestTries + 2 * std::ssize(component);
        const bool isDeadEnd = isSuspect && isTried && 2 * deaths < tries;
        if (isDeadEnd)
            found.dead.push_back(deadEndOf(component));
        for (const std::uint32_t index : component) {
            // A single place is mostly where a rollout happened to end.
            if (isSuspect && !isTried && component.size() > 1)
                found.doubtful.insert(keyOf(m_vertices[index].situation, m_vertices[index].place));
            leadsOn[index] = isLeft;
            leadsToEnd[index] = hasLaterEnd || isDeadEnd;
        }
    }
    noteOtherWaysOut(found.dead, leadsOn);
    return found;
}

void PlaceGraph::noteOtherWaysOut(std::vector<DeadEnd>& ends,
                                  const std::vector<bool>& leadsOn) const {
    std::set<std::pair<std::size_t, GridPlace>> left;
    for (std::size_t i = 0; i < m_vertices.size() && !ends.empty(); ++i)
        if (leadsOn[i] && !m_vertices[i].isAirborne)
            left.emplace(m_vertices[i].level, m_vertices[i].place);
    for (DeadEnd& end : ends)
        end.isLeftOtherwise =
            std::any_of(end.places.begin(), end.places.end(),
                        [&](GridPlace place) { return left.contains({end.level, place}); });
}

PlaceGraph::DeadEnd PlaceGraph::deadEndOf(const std::vector<std::uint32_t>& component) const {
    const Vertex& first = m_vertices[*std::min_element(
        component.begin(), component.end(), [this](std::uint32_t a, std::uint32_t b) {
            return std::pair(m_vertices[a].isAirborne, m_vertices[a].route.ticks()) <
                   std::pair(m_vertices[b].isAirborne, m_vertices[b].route.ticks());
        })];
    DeadEnd end{first.situation, first.level, {}, first.position, first.route};
    end.places.reserve(component.size());
    for (const std::uint32_t index : component)
        end.places.push_back(m_vertices[index].place);
    return end;
}

std::size_t PlaceGraph::byteSize(std::unordered_set<const void*>& counted) const {
    constexpr std::size_t linkBytes = 96; // A vertex's entry in the table, and its edges
    std::size_t bytes = m_vertices.capacity() * sizeof(Vertex) + m_vertices.size() * linkBytes;
    for (const Vertex& vertex : m_vertices)
        bytes += vertex.route.byteSize(counted);
    return bytes;
}

} // namespace dabble::playtest
