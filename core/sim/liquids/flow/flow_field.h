#pragma once

#include "core/sim/liquids/flow/flow_region.h"
#include "core/sim/liquids/flow/strip_shape.h"

namespace dabble {

/// A parcel that has come down.
struct LandedParcel {
    Vec2 place;
    Vec2 velocity;
    Volume volume = 0;
    std::uint32_t liquid = 0;
};

/// A short-lived editor of flowing liquid. Unless a function says so, it changes no liquid's
/// volume.
class FlowField {
public:
    FlowField(FlowState& flow, WallSource walls) : m_flow(flow), m_walls(std::move(walls)) {}

    /// Adds liquid to the open part of a column between two heights. What has nothing under it
    /// falls.
    void fill(std::uint32_t liquid, int column, double bottom, double top);
    /// Takes away at most `most` of what lies in a column between two heights, from the bottom up.
    /// Adds each liquid's part to `taken`, and returns the sum.
    Volume take(int column, double bottom, double top, Volume most, std::vector<Volume>& taken,
                std::optional<std::uint32_t> only = {});
    /// Whether there is room at a place, which there is not in a solid or a sealed, full hollow.
    bool hasRoomAt(Vec2 place);
    /// Takes all of a liquid away.
    void remove(std::uint32_t liquid);
    /// Puts the layers in order again after a change of density, and wakes everything.
    void restack();

    /// Follows changes of the walls within some stretches of world x. Liquid makes way for new
    /// walls.
    void reshape(std::span<const Range> changes);

    /// Moves the parcels. Those that fall below `lowest` are lost.
    void dropParcels(double gravity, double lowest, std::vector<LandedParcel>& landings);
    /// Steps the liquid in the spans that are awake.
    void step(FlowRegion& region, double gravity, std::span<const FlowReaction> reactions,
              std::vector<Reacted>& reacted);
    /// Leaves out the strips that are dry.
    void prune();

private:
    /// Makes the strip if it was left out, which moves the others in memory.
    FlowStrip& stripAt(int column);
    StripContent& disturb(FlowStrip& strip, std::uint32_t span);
    void add(FlowStrip& strip, std::uint32_t span, std::uint32_t liquid, Volume volume);
    /// Lets liquid that stands on `bottom` join what the span holds, or else fall.
    void put(FlowStrip& strip, std::uint32_t span, std::uint32_t liquid, double bottom,
             Volume volume);
    /// Whether liquid is passing between two neighbouring strips, or may be about to.
    static bool areJoined(const FlowStrip& left, const FlowStrip& right);

    // reshaping.cpp
    struct Displaced {
        int column = 0;
        double height = 0;
        std::uint32_t liquid = 0;
        Volume volume = 0;
    };
    void refit(FlowStrip& strip, const FlowStrip& old, std::vector<Displaced>& displaced);
    void refitColumn(FlowStrip& strip, const FlowStrip& old, int column,
                     std::vector<Displaced>& displaced);
    void squeezeOut(const Displaced& part, const FlowState& before);
    void wakeBetween(int column, double bottom, double top);

    // parcels.cpp
    /// Returns whether some of the parcel is still in the air.
    bool fly(Parcel& parcel, std::vector<LandedParcel>& landings);
    void flySideways(Parcel& parcel);

    FlowState& m_flow;
    WallSource m_walls;
};

} // namespace dabble
