// Liquid in the air.

#include "core/sim/liquids/flow/flow_field.h"

namespace dabble {
namespace {

constexpr double fastestFall = 6;

} // namespace

/// A parcel that meets a wall runs down it. So does one that meets the side of a liquid, or two
/// jets across a narrow pit would feed each other for ever.
void FlowField::flySideways(Parcel& parcel) {
    const int side = parcel.velocity.x < 0 ? -1 : 1;
    const int last = static_cast<int>(std::floor(parcel.position.x + parcel.velocity.x));
    for (int column = static_cast<int>(std::floor(parcel.position.x)); column != last;
         column += side) {
        const FlowStrip& strip = stripAt(column + side);
        if (strip.surfaceOf(strip.spanUpFrom(column + side, parcel.position.y)) >
            parcel.position.y) {
            parcel.position.x = column + 0.5;
            parcel.velocity = {0, parcel.velocity.y - std::abs(parcel.velocity.x) / 2};
            return;
        }
    }
    parcel.position.x += parcel.velocity.x;
}

bool FlowField::fly(Parcel& parcel, std::vector<LandedParcel>& landings) {
    flySideways(parcel);
    const int column = static_cast<int>(std::floor(parcel.position.x));
    FlowStrip& strip = stripAt(column);
    const std::vector<FlowSpan>& spans = strip.shape->spans;
    std::uint32_t span = strip.spanUpFrom(column, parcel.position.y);
    double& y = parcel.position.y;
    y += parcel.velocity.y;
    while (y >= spans[span].ceiling && spans[span + 1].hole > 0)
        ++span;
    if (y >= spans[span].ceiling) {
        y = spans[span].ceiling - 1.0 / cellVolume;
        parcel.velocity.y = 0;
    }
    // Liquid that covers a hole catches what falls on it.
    while (y < spans[span].floor + 1 && spans[span].hole > 0 &&
           strip.content->totalIn(span) < cellVolume &&
           strip.surfaceOf(span - 1) < spans[span].floor)
        --span;
    const double surface = strip.surfaceOf(span);
    if (y > surface)
        return true;
    // A parcel is as long as its way in a tick, so a stream arrives evenly while the surface moves.
    const double share = parcel.velocity.y < 0 ? (y - surface) / parcel.velocity.y : 1;
    Volume volume = parcel.volume;
    if (parcel.isBlock)
        volume = std::min(volume, volumeOf(surface - y) + 1);
    else if (share < 0.9 && volume > cellVolume / 4)
        volume = 1 + static_cast<Volume>(share * static_cast<double>(volume));
    add(strip, span, parcel.liquid, volume);
    strip.content.edit().motions[span].noteGain(volume);
    if (share <= 1.5) // Any deeper, it came out under the surface.
        landings.push_back({{parcel.position.x, surface}, parcel.velocity, volume, parcel.liquid});
    parcel.volume -= volume;
    y = parcel.isBlock ? y + heightOf(volume) : surface;
    return parcel.volume > 0;
}

void FlowField::dropParcels(double gravity, double lowest, std::vector<LandedParcel>& landings) {
    std::erase_if(m_flow.parcels, [&](Parcel& parcel) {
        parcel.velocity.y = std::max(parcel.velocity.y - gravity, -fastestFall);
        return !fly(parcel, landings) || parcel.position.y < lowest;
    });
}

} // namespace dabble
