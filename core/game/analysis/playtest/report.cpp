#include "core/game/analysis/playtest/report.h"

#include "core/model/schema/problem.h"

namespace dabble::playtest {
namespace {

/// Collects the findings, each kind in turn.
class FindingList {
public:
    FindingList(const Setup& setup, const Coverage& coverage, Report& report)
        : m_setup(setup), m_coverage(coverage), m_report(report) {}

    void addOutcome(const Archive& archive) {
        if (const std::optional<Visit>& goal = m_coverage.goal) {
            const double seconds = std::round(static_cast<double>(goal->route.ticks()) / 6) / 10;
            add(Finding::Kind::Won, m_coverage.goalLevel, {}, *goal,
                translate("playtest", "The game can be won. The quickest way found takes %1 s.")
                    .arg(seconds));
            return;
        }
        const Situation* furthest = nullptr;
        for (const Situation& situation : archive.situations())
            if (!situation.nodes.empty() && (!furthest || situation.depth > furthest->depth))
                furthest = &situation;
        if (furthest && m_setup.analysis.hasWin())
            add(Finding::Kind::NoWin, furthest->level, {},
                {furthest->nodes.back()->position, furthest->nodes.back()->route},
                translate("playtest", "No win was found. This run made the most progress."));
    }

    void addUnreached(std::size_t number) {
        const LevelGuide& guide = m_setup.levels[number];
        const LevelCoverage& level = m_coverage.levels[number];
        if (m_setup.project.isScreen(guide.name) && guide.name != m_setup.origin.level)
            return;
        if (!level.arrival)
            addUnreachedLevel(guide.name);
        for (const Target& target : guide.targets) {
            if (!target.isReported || level.touched.contains(target.id))
                continue;
            m_report.unreached.emplace_back(guide.name, target.id);
            if (level.arrival)
                add(Finding::Kind::EntityNotReached, number, target.id,
                    {target.bounds.centre(), nearestRoute(level, target.bounds.centre())},
                    translate("playtest", "\"%1\" was not reached.").arg(target.id));
        }
    }

    void addDeadEnds(const std::vector<PlaceGraph::DeadEnd>& ends, const Archive& archive) {
        constexpr int mostStates = 8;
        std::set<std::pair<std::size_t, GridPlace>> trapped;
        std::set<std::pair<std::size_t, std::string>> described;
        for (const PlaceGraph::DeadEnd& end : ends) {
            const std::string& state = archive.situation(end.situation)->facts.description;
            const auto isKnown = [&](GridPlace place) {
                return trapped.contains({end.level, place});
            };
            const bool isSmall = 3 * end.places.size() < m_coverage.levels[end.level].places.size();
            if (isSmall && !(end.isLeftOtherwise && m_coverage.goal)) {
                if (std::any_of(end.places.begin(), end.places.end(), isKnown))
                    continue;
                for (const GridPlace& place : end.places)
                    trapped.emplace(end.level, place);
                add(Finding::Kind::Trap, end.level, {}, {end.position, end.route},
                    translate("playtest", "This place was entered, and never left alive."));
                m_report.findings.back().places = end.places;
            } else if (m_coverage.goal && described.size() < mostStates &&
                       described.emplace(end.level, state).second) {
                add(Finding::Kind::DeadEnd, end.level, {}, {end.position, end.route},
                    state.empty()
                        ? translate("playtest", "No win was found from here.")
                        : translate("playtest", "No win was found from here, with %1.").arg(state));
            }
        }
    }

    void addLeaks(std::size_t number) {
        const LevelCoverage& level = m_coverage.levels[number];
        for (const auto& [side, visit] : level.escapes)
            add(Finding::Kind::OutOfBounds, number, {}, visit,
                translate("playtest", "The player can leave the level's bounds here."));
        for (const auto& [id, visit] : level.passedLocks)
            add(Finding::Kind::LockPassed, number, id, visit,
                translate("playtest", "\"%1\" was passed without its key.").arg(id));
    }

private:
    void add(Finding::Kind kind, std::size_t level, const std::string& entity, const Visit& visit,
             std::string text) {
        m_report.findings.push_back({kind, std::move(text), m_setup.levels[level].name, entity,
                                     visit.position, visit.route});
    }

    static Route nearestRoute(const LevelCoverage& level, Vec2 position) {
        const auto nearest = std::min_element(level.places.begin(), level.places.end(),
                                              [&](const auto& a, const auto& b) {
                                                  const Vec2 toA = a.second.position - position;
                                                  const Vec2 toB = b.second.position - position;
                                                  return dot(toA, toA) < dot(toB, toB);
                                              });
        return nearest == level.places.end() ? *level.arrival : nearest->second.route;
    }

    /// From a later level, the earlier ones are not expected, unless a reached level names them.
    void addUnreachedLevel(const std::string& name) {
        std::optional<Route> route;
        for (std::size_t i = 0; i < m_setup.levels.size() && !route; ++i) {
            const LevelCoverage& from = m_coverage.levels[i];
            if (const auto exit = m_setup.levels[i].exits.find(name);
                from.arrival && exit != m_setup.levels[i].exits.end())
                route = exit->second ? nearestRoute(from, *exit->second) : *from.arrival;
        }
        if (route || m_setup.origin.level == m_setup.project.startLevel())
            m_report.findings.push_back(
                {.kind = Finding::Kind::LevelNotReached,
                 .text = translate("playtest", "The level \"%1\" was not reached.").arg(name),
                 .level = name,
                 .route = route});
    }

    const Setup& m_setup;
    const Coverage& m_coverage;
    Report& m_report;
};

} // namespace

Report reportOf(const Setup& setup, const Coverage& coverage, const Archive& archive,
                const std::vector<PlaceGraph::DeadEnd>& deadEnds) {
    Report report;
    report.origin = setup.origin;
    if (coverage.goal)
        report.goal = coverage.goal->route;
    FindingList findings(setup, coverage, report);
    findings.addOutcome(archive);
    findings.addDeadEnds(deadEnds, archive);
    for (std::size_t i = 0; i < setup.levels.size(); ++i) {
        if (coverage.levels[i].arrival)
            report.levels[setup.levels[i].name] = coverage.levels[i];
        findings.addUnreached(i);
        findings.addLeaks(i);
    }
    std::stable_sort(report.findings.begin(), report.findings.end(),
                     [](const Finding& a, const Finding& b) { return a.kind < b.kind; });
    return report;
}

} // namespace dabble::playtest
