#pragma once

#include "core/game/analysis/playtest/report.h"

namespace dabble::playtest {

/// The latest route that was found to each thing, over several playtests. One that an edit breaks
/// is kept, since the next edit may mend it.
class RouteCollection {
public:
    void add(const Report& report);
    /// The goal's comes first, and then those to entities, and then those to places.
    std::vector<Route> routes() const;

private:
    std::optional<Route> m_goal;
    // By level
    std::map<std::pair<std::string, std::string>, Route> m_toEntities;
    std::map<std::pair<std::string, GridPlace>, Route> m_toPlaces;
};

} // namespace dabble::playtest
