#pragma once

#include "core/game/analysis/playtest/rollout.h"

#include <unordered_map>

namespace dabble::playtest {

/// Which places the player has gone between alive, in each situation.
class PlaceGraph {
public:
    /// Places that lead to each other, and from which no way on was found.
    struct DeadEnd {
        std::uint64_t situation = 0;
        std::size_t level = 0;
        std::vector<GridPlace> places;
        Vec2 position; ///< Where the player first came to rest in it.
        Route route;
        /// In another situation the player has got on from here, so the place alone is no trap.
        bool isLeftOtherwise = false;
    };

    struct Ends {
        /// Those that many rollouts have tried to leave, and mostly outlived.
        std::vector<DeadEnd> dead;
        /// The keys of the places that may be in one, and need more tries.
        std::unordered_set<std::uint64_t> doubtful;
    };

    static std::uint64_t keyOf(std::uint64_t situation, GridPlace place);
    void add(const Setup& setup, const RolloutResult& result);
    Ends ends() const;
    std::size_t byteSize(std::unordered_set<const void*>& counted) const;

private:
    struct Vertex {
        std::uint64_t situation = 0;
        std::size_t level = 0;
        GridPlace place;
        Vec2 position;
        Route route;
        bool isAirborne = true; ///< The player has never had a footing here.
        bool leadsOn = false;   ///< To the goal, or to another situation.
        int tries = 0;          ///< Rollouts that started here.
        int deaths = 0;
        std::vector<std::uint32_t> next{};
    };

    std::uint32_t vertexFor(const Setup& setup, const Sample& sample, const Route& route);
    /// The strongly connected components. Each comes after all that it leads to.
    std::vector<std::vector<std::uint32_t>> components() const;
    DeadEnd deadEndOf(const std::vector<std::uint32_t>& component) const;
    void noteOtherWaysOut(std::vector<DeadEnd>& ends, const std::vector<bool>& leadsOn) const;

    std::vector<Vertex> m_vertices;
    std::unordered_map<std::uint64_t, std::uint32_t> m_byKey;
};

} // namespace dabble::playtest
