#pragma once

#include "core/model/assets/tileset.h"

#include <QWidget>

namespace dabble {

/// A rule's pattern. A click or Space asks for the brush's value in a cell, the right button or the
/// minus key forbids it, and either clears a cell that asks for something.
class PatternGrid : public QWidget {
    Q_OBJECT

public:
    PatternGrid();

    void showPattern(const TileRule& rule, Shared<Tileset> values);
    /// As in `TileRule::pattern`.
    void setBrush(int code) { m_brush = code; }
    QRect cellRect(int index) const;

signals:
    void changed(int index, int code);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void toggle(int code);

    std::vector<int> m_pattern{0};
    Shared<Tileset> m_values;
    int m_side = 1;
    int m_brush = anyRuleValue;
    int m_current = 0;
};

} // namespace dabble
