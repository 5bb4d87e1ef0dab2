#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace dabble {

/// Finds the heads at which the flow into each node of a network of conductances is zero.
///
/// It is Gaussian elimination, with the nodes that have the fewest neighbours first. Spans mostly
/// form chains, so the time is about proportional to their number.
class NetworkSolver {
public:
    /// Starts a network whose nodes have numbers below `count`.
    void start(std::size_t count);
    /// A node must be added before it is used. It is joined to the fixed `head`, by a conductance
    /// above 0.
    void add(std::uint32_t node, double conductance, double head) {
        m_nodes[node] = {.ground = conductance, .source = conductance * head};
        m_waiting.push_back(node);
    }
    void ground(std::uint32_t node, double conductance, double head) {
        m_nodes[node].ground += conductance;
        m_nodes[node].source += conductance * head;
    }
    /// Adds a fixed flow into the node.
    void feed(std::uint32_t node, double flow) { m_nodes[node].source += flow; }
    void join(std::uint32_t a, std::uint32_t b, double conductance) {
        lead(a, b, conductance);
        lead(b, a, conductance);
    }

    void solve();
    double headAt(std::uint32_t node) const { return m_nodes[node].source; }

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    struct Node {
        double ground = 0;
        double source = 0; ///< In the end, its head.
        std::uint32_t firstEdge = none;
        bool isEliminated = false;
    };
    struct Edge {
        std::uint32_t to = 0;
        std::uint32_t next = none;
        double conductance = 0;
    };
    /// The head of `node` gains `share` of that of `from`.
    struct Substitution {
        std::uint32_t node = 0;
        std::uint32_t from = 0;
        double share = 0;
    };

    void lead(std::uint32_t from, std::uint32_t to, double conductance) {
        if (m_edgeCount == m_edges.size())
            m_edges.resize(2 * m_edges.size() + 64);
        m_edges[m_edgeCount] = {to, m_nodes[from].firstEdge, conductance};
        m_nodes[from].firstEdge = m_edgeCount++;
    }
    /// Joins parallel edges, drops those to eliminated nodes, and returns the rest.
    std::span<const Edge> tidy(std::uint32_t node);
    void eliminate(std::uint32_t node, std::span<const Edge> neighbours);

    std::vector<Node> m_nodes;
    std::vector<Edge> m_edges;
    std::uint32_t m_edgeCount = 0;
    std::vector<std::uint32_t> m_waiting;
    std::vector<Edge> m_neighbours;
    std::vector<Substitution> m_substitutions;
};

} // namespace dabble
