#include "tests/bench/hour_bench.h"

#include "editor/document/content/templates.h"
#include "tests/bench/heap.h"
#include "tests/editor/window/editor_driver.h"

#include <QKeyEvent>
#include <cstdio>
#include <random>

namespace dabble {

namespace {

/// An hour of ticks in the real window, as fast as they go.
class HourOfEditing {
public:
    explicit HourOfEditing(const QString& sample) : m_editor(sample) {
        m_editor.window.playback().setPlaying(false);
    }

    void run(const QString& sample) {
        constexpr int minute = 60 * ticksPerSecond;
        playFor(1);
        const double before = heapMegabytes();
        double most = 0;
        for (int minutes = 1; minutes <= 60; ++minutes) {
            for (const auto end = minutes * minute; m_ticks < end;) {
                playFor(3 * ticksPerSecond);
                edit();
                most = std::max(most, heapMegabytes() - before);
            }
            if (minutes % 15 == 0)
                std::printf(
                    "%s, minute %d: the heap has grown by %.0f MB, at most %.0f; the history "
                    "counts %.0f MB, and %d undo steps %.0f\n",
                    qPrintable(sample), minutes, heapMegabytes() - before, most,
                    double(m_editor.game().history().byteSize()) / 1e6,
                    m_editor.document().undoHistory().count(),
                    double(m_editor.document().undoHistory().byteSize()) / 1e6);
        }
        const double withBoth = heapMegabytes();
        m_editor.window.playback().restart();
        test::passTime(0);
        const double withUndo = heapMegabytes();
        m_editor.document().reset(m_editor.document().project());
        test::passTime(0);
        std::printf("%s: the run held %.0f MB and the undo steps %.0f; %.0f are left\n",
                    qPrintable(sample), withBoth - withUndo, withUndo - heapMegabytes(),
                    heapMegabytes() - before);
    }

private:
    void step() {
        Playback& playback = m_editor.window.playback();
        playback.stepForward();
        playback.setPlaying(true); // So that edits are live.
        if (++m_ticks % 120 == 0)  // Painting takes longer than anything else.
            test::passTime(0);
    }

    /// Stays in the level, since leaving would begin another history.
    void playFor(int ticks) {
        constexpr std::array keys = {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Space};
        Keyboard& keyboard = m_editor.window.playback().keyboard();
        for (int tick = 0; tick < ticks; ++tick) {
            if (tick % 20 == 0) {
                keyboard.releaseAll();
                keyboard.handle(QKeyEvent(QEvent::KeyPress, keys[m_random() % keys.size()], {}));
            }
            step();
        }
    }

    /// A drag of half a second, with an edit at every tick: of one entity, of all, or of tiles.
    void edit() {
        Document& document = m_editor.document();
        const std::string level = document.selection().level;
        const std::size_t count = document.level().entities.size();
        const auto kind = m_random() % 8;
        const std::size_t first = kind == 0 ? 0 : m_random() % count;
        document.selectEntities({document.level().entities[first]->id});
        Gesture gesture(document, "Drag");
        for (int tick = 0; tick < ticksPerSecond / 2; ++tick) {
            const double shift = (m_random() % 2 ? 1 : -1) / 256.0;
            gesture.extend([&](Draft& draft) {
                Level& edited = draft.project.levels.at(level).edit();
                if (kind > 4)
                    paint(edited);
                for (std::size_t i = first; kind <= 4 && i < (kind == 0 ? count : first + 1); ++i)
                    edited.entities[i].edit().transform.position.x += shift;
            });
            step();
        }
        gesture.commit();
    }

    void paint(Level& level) {
        for (Shared<Layer>& layer : level.layers)
            if (!layer->tilesets.empty())
                return layer.edit().grid.set(int(m_random() % 64), int(m_random() % 8) - 64,
                                             m_random() % 2 ? Cell(0) : Cell());
    }

    test::EditorDriver m_editor;
    std::mt19937 m_random{1};
    int m_ticks = 0;
};

} // namespace

void benchHourOfEditing() {
    HourOfEditing(firstSample).run(firstSample);
}

} // namespace dabble
