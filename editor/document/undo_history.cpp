#include "editor/document/undo_history.h"

#include "core/game/snapshot_bytes.h"

namespace dabble {

void UndoHistory::push(const QString& text, Draft before, Draft after) {
    if (m_clean > m_done)
        m_clean.reset();
    for (; canRedo(); m_steps.pop_back())
        m_bytes -= m_steps.back().bytes;
    Step& step = m_steps.emplace_back(Step{text, std::move(before), std::move(after)});
    takePixels(step);
    step.bytes +=
        changeBytes(step.before.project, step.after.project) + snapshotBytes(step.after.project);
    m_bytes += step.bytes;
    for (; count() > 1 && (count() > maxSteps || m_bytes > maxBytes); m_steps.pop_front()) {
        m_bytes -= m_steps.front().bytes;
        m_clean = m_clean > 0U ? std::optional(*m_clean - 1) : std::nullopt;
    }
    m_done = m_steps.size();
}

void UndoHistory::takePixels(Step& step) {
    static const Shared<Image> noPixels;
    for (auto& [name, after] : step.after.project.sprites) {
        const auto before = step.before.project.sprites.find(name);
        if (before == step.before.project.sprites.end() ||
            (before->second->image.get() == after->image.get() && !m_drawnOn.contains(name)))
            continue;
        std::optional<PixelPatch> patch =
            PixelPatch::between(*before->second->image, *after->image);
        if (!patch)
            continue;
        m_drawnOn.insert(name);
        step.bytes += patch->byteSize();
        step.patches.emplace(name, std::move(*patch));
        before->second.edit().image = after.edit().image = noPixels;
    }
}

Draft UndoHistory::withPixels(Draft draft, const Step& step, const Project& shown) {
    for (const auto& [name, patch] : step.patches) {
        Shared<Image>& image = draft.project.sprites.at(name).edit().image;
        image = shown.sprites.at(name)->image;
        if (!patch.isEmpty())
            patch.applyTo(image.edit());
    }
    return draft;
}

Draft UndoHistory::undo(const Project& shown) {
    const Step& step = m_steps[--m_done];
    return withPixels(step.before, step, shown);
}

Draft UndoHistory::redo(const Project& shown) {
    const Step& step = m_steps[m_done++];
    return withPixels(step.after, step, shown);
}

} // namespace dabble
