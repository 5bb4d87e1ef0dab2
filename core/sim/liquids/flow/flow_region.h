#pragma once

#include "core/sim/liquids/flow/flow_state.h"
#include "core/sim/liquids/flow/network_solver.h"

#include <optional>

namespace dabble {

/// A span that something has disturbed stays awake for this many ticks.
inline constexpr int restlessTicks = 20;

/// Where two liquids touch, they use each other up.
struct FlowReaction {
    std::uint32_t liquid = 0;
    std::uint32_t other = 0;
    double rate = 0;  ///< The thickness of `liquid` that goes in a tick.
    double ratio = 1; ///< How much of `other` goes with it.
};

/// What a reaction has used up in one span.
struct Reacted {
    std::size_t reaction = 0;
    Vec2 place; ///< Where the two touch.
    Volume volume = 0;
};

/// Steps the liquid of a row of neighbouring strips. It keeps only memory from step to step.
///
/// The method is semi-implicit shallow water. The velocity in each pipe follows the difference of
/// the heads at its ends, and the heads are solved for all at once, so that no wave is too fast and
/// a full span passes its pressure on at once.
class FlowRegion {
public:
    /// Liquid that leaves the spans joins `flow.parcels`.
    void step(FlowState& flow, std::span<FlowStrip> strips, double gravity,
              std::span<const FlowReaction> reactions, std::vector<Reacted>& reacted);

private:
    static constexpr std::uint32_t noPipe = UINT32_MAX;

    struct Node {
        double floor = 0;
        double ceiling = 0;
        double head = 0;
        Volume total = 0;
        Volume before = 0; ///< The total as the step began.
        Volume capacity = 0;
        /// A full span under a hole is one body with the span above. This is the body's top span.
        std::uint32_t top = 0;
        std::uint32_t pool = 0; ///< A lower-numbered span that liquid joins it to, or itself.
        // The lowest on each side
        std::uint32_t leftPipe = noPipe;
        std::uint32_t rightPipe = noPipe;
        int column = 0;
        int hole = 0;
        float viscosity = 0;
        float passed = 0; ///< Twice the height that has gone rightwards through it.
        bool isFull = false;
        bool isAwake = false;
        SpanMotion motion{};

        double surface() const { return std::min(ceiling, floor + heightOf(total)); }
    };

    /// A pipe with liquid in it, or a hole that liquid falls through.
    struct Channel {
        enum class Kind : std::uint8_t { Coupled, Spill, Hole };

        std::uint32_t from = 0; ///< The end with the higher head, and then the one that gives.
        std::uint32_t to = 0;
        std::uint32_t pipe = 0;
        Kind kind = Kind::Coupled;
        double sill = 0;
        double wet = 0; ///< The height of the liquid in it.
        // The velocity from `from` to `to` is drift + gain × the difference of the heads.
        double drift = 0;
        double gain = 0;
        Volume left = 0; ///< What has yet to pass in this step.
    };

    // flow_region.cpp
    void gather(std::span<const FlowStrip> strips);
    void scatter(std::span<FlowStrip> strips);
    Volume* layersOf(std::uint32_t node) { return &m_volumes[node * m_liquids.size()]; }
    /// Moves liquid that lies between two heights of `from` into `to`, or else into `m_taken`.
    void move(std::uint32_t from, std::optional<std::uint32_t> to, Volume volume, double low,
              double high);

    // pipe_flow.cpp
    void findHeads();
    void openAhead(Channel front);
    void findChannels();
    void findAwakePools();
    void tune(Channel& channel) const;
    void solveHeads();
    void carry(Channel& channel);
    void carryAll();
    void passOverflowOn();
    void settleHoles();
    void noteMotions();

    // layering.cpp
    /// Levels the boundary above the lowest `heavyCount` liquids.
    void levelBoundary(std::size_t heavyCount);
    void swapLayers(std::uint32_t from, std::uint32_t to, std::size_t heavyCount, Volume volume);
    void react(const FlowReaction& reaction, std::size_t number, std::vector<Reacted>& reacted);

    FlowState* m_flow = nullptr;
    double m_gravity = 0;
    std::vector<Node> m_nodes;
    std::vector<FlowPipe> m_pipes;
    std::vector<float> m_velocities;
    std::vector<std::uint32_t> m_liquids; ///< Those that are here, from the densest upwards.
    std::vector<Volume> m_volumes;        ///< By node and then as `m_liquids`.
    std::vector<Volume> m_taken;          ///< As `m_liquids`.
    std::vector<Channel> m_channels;
    std::vector<std::uint32_t> m_awake;      ///< Nodes, in order.
    std::vector<std::uint32_t> m_underHoles; ///< Those of them that have a hole above.
    NetworkSolver m_solver;
};

} // namespace dabble
