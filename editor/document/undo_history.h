#pragma once

#include "editor/document/draft.h"
#include "editor/document/pixel_patch.h"

#include <QString>
#include <deque>
#include <set>

namespace dabble {

/// The steps that can be undone and redone. A step is two snapshots, which share all that it did
/// not change. They lack the pixels of sprites that have been drawn on: the step has a patch for
/// those. Past either limit the oldest steps are dropped, but never the newest.
class UndoHistory {
public:
    static constexpr int maxSteps = 1000;
    static constexpr std::size_t maxBytes = std::size_t{256} << 20;

    int count() const { return static_cast<int>(m_steps.size()); }
    /// The number of steps that are done.
    int index() const { return static_cast<int>(m_done); }
    bool canUndo() const { return m_done > 0; }
    bool canRedo() const { return m_done < m_steps.size(); }
    /// Both are empty if there is no such step.
    QString undoText() const { return canUndo() ? m_steps[m_done - 1].text : QString(); }
    QString redoText() const { return canRedo() ? m_steps[m_done].text : QString(); }
    /// An estimate of the memory that the steps hold.
    std::size_t byteSize() const { return m_bytes; }

    /// Adds a step that has been done, in place of those that were undone.
    void push(const QString& text, Draft before, Draft after);
    /// Both return the draft to show in place of `shown`. There must be a step.
    Draft undo(const Project& shown);
    Draft redo(const Project& shown);
    void clear() { *this = {}; }

    /// Whether the steps stand where they did at `setClean(true)`, or at the start.
    bool isClean() const { return m_clean == m_done; }
    void setClean(bool clean) { m_clean = clean ? std::optional(m_done) : std::nullopt; }

private:
    struct Step {
        QString text;
        Draft before;
        Draft after;
        std::map<std::string, PixelPatch> patches{}; ///< By sprite.
        std::size_t bytes = 0;
    };

    void takePixels(Step& step);
    static Draft withPixels(Draft draft, const Step& step, const Project& shown);

    std::set<std::string> m_drawnOn; ///< The names of sprites.
    std::deque<Step> m_steps;
    std::size_t m_done = 0;
    std::optional<std::size_t> m_clean = 0;
    std::size_t m_bytes = 0;
};

} // namespace dabble
