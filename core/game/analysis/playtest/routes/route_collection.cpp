#include "core/game/analysis/playtest/routes/route_collection.h"

namespace dabble::playtest {

void RouteCollection::add(const Report& report) {
    if (report.goal)
        m_goal = report.goal;
    for (const auto& [name, level] : report.levels) {
        for (const auto& [id, visit] : level.touched)
            m_toEntities[{name, id}] = visit.route;
        for (const auto& [place, visit] : level.places)
            m_toPlaces[{name, place}] = visit.route;
    }
}

std::vector<Route> RouteCollection::routes() const {
    std::vector<Route> all;
    all.reserve(1 + m_toEntities.size() + m_toPlaces.size());
    if (m_goal)
        all.push_back(*m_goal);
    for (const auto& [key, route] : m_toEntities)
        all.push_back(route);
    for (const auto& [key, route] : m_toPlaces)
        all.push_back(route);
    return all;
}

} // namespace dabble::playtest
