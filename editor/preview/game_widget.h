#pragma once

#include "editor/preview/playback.h"

#include <QWidget>

namespace dabble {

/// Shows the game as a player sees it, at the largest whole zoom that fits, and passes it input.
class GameWidget : public QWidget {
public:
    explicit GameWidget(Playback& playback);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    Playback& m_playback;
};

} // namespace dabble
