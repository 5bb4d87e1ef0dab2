#pragma once

#include "editor/document/document.h"
#include "editor/tools/handles.h"

#include <QCoreApplication>

namespace dabble {

/// Selects, moves, resizes and rotates entities at their positions in the running game. The edits
/// change the entities' authored starting transforms.
class SelectTool {
    Q_DECLARE_TR_FUNCTIONS(dabble::SelectTool)

public:
    SelectTool(Document& document, ToolHost& host) : m_document(document), m_host(host) {}

    void press(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);
    /// Returns whether there was a drag to cancel.
    bool cancel();
    /// Moves the selection by a snap step, or with Shift by a world unit.
    void nudge(Vec2 direction, Qt::KeyboardModifiers modifiers);

    /// The rubber band's box, while it is being dragged.
    const std::optional<Box>& band() const { return m_band; }

    /// The handles of the selected entity; none if several are selected.
    std::vector<Handle> handles() const;
    std::optional<Handle> handleAt(Vec2 world) const;
    /// The entities at `world`, smallest first, since a backdrop or a pool lies under everything.
    std::vector<std::size_t> entitiesAt(Vec2 world) const;
    std::optional<std::size_t> spawnedAt(Vec2 world) const;

private:
    enum class Press : std::uint8_t { OnNew, OnSelected, Adding };

    std::optional<std::size_t> screenPartAt(Vec2 world) const;
    void selectWithin(const Bounds& band);
    void selectByClick(const std::vector<std::size_t>& under);
    void beginDrag();
    void drag(Draft& draft, const Pointer& pointer) const;
    void finish();

    Document& m_document;
    ToolHost& m_host;
    std::optional<Vec2> m_pressedAt;
    std::optional<Vec2> m_clickedAt;    ///< Where the last click was.
    std::vector<std::string> m_clicked; ///< The ids that the last click selected.
    std::optional<Handle> m_handle;
    Press m_press = Press::OnNew;
    bool m_isOnScreen = false; ///< The press was on something that is fixed to the screen.
    std::optional<Box> m_band;
    std::map<std::string, Box> m_grabbed; ///< Each entity's box when the drag began.
    std::optional<Gesture> m_gesture;
};

} // namespace dabble
