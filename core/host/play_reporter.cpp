#include "core/host/play_reporter.h"

#include "core/sim/scripts/lua_checks.h"

#include <cstdio>

namespace dabble {

void PlayReporter::writeToStandardError(const std::string& line) {
    std::fputs((line + '\n').c_str(), stderr);
}

void PlayReporter::note(const SimState& state, const Events& events) {
    for (const std::string& line : events.printed)
        m_write(line);
    const SessionState& session = state.session;
    const std::size_t count =
        session.failures.size() + session.stopped.size() + session.overflowing.size();
    if (std::exchange(m_count, count) == count)
        return;
    for (const Problem& problem : problemsOfPlay(session))
        if (m_written.insert(problem.text()).second)
            m_write(problem.text());
}

} // namespace dabble
