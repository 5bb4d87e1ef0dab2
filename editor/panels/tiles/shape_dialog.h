#pragma once

#include "editor/document/document.h"

#include <QDialog>

namespace dabble {

/// Draws the collision shapes of some tiles, all alike, or traces each one's own. The game follows
/// at once, and all of it is one undo step.
class ShapeDialog : public QDialog {
    Q_OBJECT

public:
    /// `ids` must not be empty.
    ShapeDialog(Document& document, const std::string& tileset, const std::vector<int>& ids,
                QWidget* parent);

private:
    /// Ends a step of the dialog's own history, if anything has changed.
    void remember(const Shared<Tileset>& tileset);

    Gesture m_gesture;
    std::vector<Shared<Tileset>> m_steps; ///< The tileset at first, and after each step.
    std::size_t m_step = 0;
};

} // namespace dabble
