#pragma once

#include "core/sim/nearby_query.h"

namespace dabble {

/// Finds what rules and hazards overlap, from the poses that the last step left. Something that
/// went right through an entity during that step counts as overlapping it.
class OverlapFinder {
public:
    OverlapFinder(const Cast& cast, const SimState& state) : m_cast(cast), m_state(state) {}

    struct Meeting {
        std::size_t entity = 0;
        double time = 0; ///< When it began: 0 is the start of the last step, and 1 its end.
    };

    /// When the two met, if they overlap. The box of `a` is first shrunk by `inset` all round.
    /// If `a` is `hurting`, the boxes are the one that its hazard names and the hurt box of `b`.
    std::optional<double> meeting(std::size_t a, std::size_t b, double inset = 0,
                                  bool hurting = false) const;
    /// The other entities that have the tag and overlap `entity`, in id order. The result lasts
    /// until the next call.
    std::vector<Meeting>& meetings(std::size_t entity, const std::string& tag, double inset = 0,
                                   bool hurting = false);
    /// Call after moving an entity.
    void forgetPlaces();

    /// Whether the entity was spawned in the last step, so that no rule has seen it where it began.
    bool isNew(std::size_t entity) const;

private:
    Box boxOf(std::size_t entity, bool hurting) const;
    std::optional<double> meetingOfLiquid(std::size_t liquid, std::size_t other,
                                          double inset) const;

    const Cast& m_cast;
    const SimState& m_state;
    std::map<std::string, NearbyQuery> m_byTag;
    const std::pair<const std::string, NearbyQuery>* m_last = nullptr;
    Cast::Indices m_near;
    std::vector<Meeting> m_meetings;
};

} // namespace dabble
