#include "editor/panels/auto_layers/pattern_grid.h"

#include "editor/widgets/arrows.h"
#include "editor/widgets/style.h"

#include <QPainter>

namespace dabble {

PatternGrid::PatternGrid() {
    setAccessibleName(tr("Pattern"));
    setToolTip(plainTip(tr("Click a cell to ask for the chosen value there, and right-click to "
                           "forbid it. The tile goes to the middle.")));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(108, 108);
}

void PatternGrid::showPattern(const TileRule& rule, Shared<Tileset> values) {
    m_side = rule.side();
    m_pattern = rule.pattern;
    m_pattern.resize(static_cast<std::size_t>(m_side) * static_cast<std::size_t>(m_side));
    m_current = std::min(m_current, m_side * m_side - 1);
    m_values = std::move(values);
    update();
}

QRect PatternGrid::cellRect(int index) const {
    constexpr int largest = 44;
    const int pitch = std::min(largest, std::min(width(), height()) / m_side);
    return {(width() - pitch * m_side) / 2 + index % m_side * pitch, index / m_side * pitch,
            pitch - 1, pitch - 1};
}

void PatternGrid::toggle(int code) {
    const int old = m_pattern[static_cast<std::size_t>(m_current)];
    emit changed(m_current, old == code || (old != 0 && (old > 0) != (code > 0)) ? 0 : code);
}

void PatternGrid::mousePressEvent(QMouseEvent* event) {
    for (int i = 0; i < m_side * m_side; ++i)
        if (cellRect(i).contains(event->pos())) {
            m_current = i;
            return toggle(event->button() == Qt::LeftButton ? m_brush : -m_brush);
        }
}

void PatternGrid::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Minus)
        return toggle(event->key() == Qt::Key_Space ? m_brush : -m_brush);
    const QPoint way = arrowOf(*event);
    event->setAccepted(!way.isNull());
    m_current = std::clamp(m_current / m_side + way.y(), 0, m_side - 1) * m_side +
                std::clamp(m_current % m_side + way.x(), 0, m_side - 1);
    update();
}

void PatternGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    for (int i = 0; i < m_side * m_side; ++i) {
        const QRect area = cellRect(i);
        const int asked = m_pattern[static_cast<std::size_t>(i)];
        const int code = std::abs(asked);
        const Tile* value = code <= maxRuleValue ? m_values->find(code) : nullptr;
        const QColor color = value ? toQColor(value->color) : themeColors::faint;
        const QString label = code == anyRuleValue  ? QString("∗")
                              : code > maxRuleValue ? tr("G%1").arg(code / (maxRuleValue + 1) - 1)
                                                    : QString::number(code);
        const QColor ink = color.lightness() >= 128 ? Qt::black : Qt::white;
        painter.fillRect(area, themeColors::well);
        if (code != 0) {
            painter.fillRect(area.adjusted(2, 2, -2, -2), seeThrough(color, asked > 0 ? 255 : 90));
            painter.setPen(asked > 0 ? ink : themeColors::text);
            painter.drawText(area, Qt::AlignCenter, label);
        }
        if (asked < 0) {
            painter.setPen(QPen(themeColors::danger, 2));
            painter.drawLine(area.bottomLeft() + QPoint(3, -2), area.topRight() + QPoint(-2, 3));
        }
        painter.setPen(hasFocus() && i == m_current ? themeColors::accent
                       : i == m_side * m_side / 2   ? themeColors::warm
                                                    : themeColors::line);
        painter.drawRect(area.adjusted(0, 0, -1, -1));
    }
}

} // namespace dabble
