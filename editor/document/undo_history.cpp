#include "editor/document/undo_history.h"

#include "core/game/snapshot_bytes.h"

namespace dabble {

void UndoHistory::push(const QString& text, Draft before, Draft after) {
    if (m_clean > m_done)
        m_clean.reset();
    for (; canRedo(); m_steps.pop_back())
        m_bytes -= m_steps.back().bytes;
    const std::size_t bytes =
        changeBytes(before.project, after.project) + snapshotBytes(after.project);
    m_steps.push_back({text, std::move(before), std::move(after), bytes});
    m_bytes += bytes;
    for (; count() > 1 && (count() > maxSteps || m_bytes > maxBytes); m_steps.pop_front()) {
        m_bytes -= m_steps.front().bytes;
        m_clean = m_clean > 0U ? std::optional(*m_clean - 1) : std::nullopt;
    }
    m_done = m_steps.size();
}

} // namespace dabble
