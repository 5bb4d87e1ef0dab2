#include "core/sim/liquids/flow/network_solver.h"

#include <algorithm>

namespace dabble {

void NetworkSolver::start(std::size_t count) {
    m_nodes.resize(std::max(m_nodes.size(), count));
    m_neighbours.resize(m_nodes.size());
    m_edgeCount = 0;
    m_waiting.clear();
    m_substitutions.clear();
}

std::span<const NetworkSolver::Edge> NetworkSolver::tidy(std::uint32_t node) {
    // A neighbour's `next` is the number of its edge.
    std::size_t count = 0;
    for (std::uint32_t* link = &m_nodes[node].firstEdge; *link != none;) {
        Edge& edge = m_edges[*link];
        if (m_nodes[edge.to].isEliminated) {
            *link = edge.next;
            continue;
        }
        std::size_t known = 0;
        while (known < count && m_neighbours[known].to != edge.to)
            ++known;
        if (known == count) {
            m_neighbours[count++] = {edge.to, *link, edge.conductance};
            link = &edge.next;
        } else {
            m_edges[m_neighbours[known].next].conductance = m_neighbours[known].conductance +=
                edge.conductance;
            *link = edge.next;
        }
    }
    return {m_neighbours.data(), count};
}

/// The star-mesh transform. It only adds and multiplies what is positive, and so loses no digits.
void NetworkSolver::eliminate(std::uint32_t node, std::span<const Edge> neighbours) {
    Node& own = m_nodes[node];
    double total = own.ground;
    for (const Edge& edge : neighbours)
        total += edge.conductance;
    const double resistance = 1 / total;
    for (std::size_t i = 0; i < neighbours.size(); ++i) {
        const std::uint32_t other = neighbours[i].to;
        const double share = neighbours[i].conductance * resistance;
        m_nodes[other].ground += share * own.ground;
        m_nodes[other].source += share * own.source;
        for (std::size_t j = 0; j < i; ++j)
            join(other, neighbours[j].to, share * neighbours[j].conductance);
        m_substitutions.push_back({node, other, share});
    }
    own.source *= resistance;
    own.isEliminated = true;
}

void NetworkSolver::solve() {
    for (std::size_t most = 2; !m_waiting.empty(); most += 1 + most / 4) {
        std::erase_if(m_waiting, [&](std::uint32_t node) {
            const std::span<const Edge> neighbours = tidy(node);
            if (neighbours.size() <= most)
                eliminate(node, neighbours);
            return neighbours.size() <= most;
        });
    }
    for (std::size_t i = m_substitutions.size(); i-- > 0;) {
        const auto& [node, from, share] = m_substitutions[i];
        m_nodes[node].source += share * m_nodes[from].source;
    }
}

} // namespace dabble
