#include "editor/widgets/swatch_grid.h"

#include "editor/document/text.h"
#include "editor/widgets/style.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <numeric>

namespace dabble {

SwatchGrid::SwatchGrid() {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Palette colours"));
}

void SwatchGrid::setColors(std::vector<Color> colors) {
    m_colors = std::move(colors);
    m_notes.clear();
    std::erase_if(m_chosen, [this](int index) { return index >= count(); });
    m_current = std::min(m_arrangeable ? std::max(m_current, 0) : m_current, count() - 1);
    if (m_current >= 0 && !isChosen(m_current))
        m_chosen = {m_current};
    update();
}

void SwatchGrid::setNotes(std::vector<SwatchNote> notes) {
    m_notes = std::move(notes);
    update();
}

bool SwatchGrid::isChosen(int index) const {
    return std::binary_search(m_chosen.begin(), m_chosen.end(), index);
}

void SwatchGrid::choose(const std::vector<int>& indices) {
    if (indices.empty() || indices.front() < 0 || indices.back() >= count())
        return;
    m_chosen = indices;
    m_current = m_anchor = indices.front();
    update();
    emit currentChanged();
}

void SwatchGrid::reach(int index, Qt::KeyboardModifiers modifiers) {
    if (!m_arrangeable || !(modifiers & (Qt::ShiftModifier | Qt::ControlModifier))) {
        setCurrent(index);
        return;
    }
    if (index < 0 || index >= count())
        return;
    if (modifiers & Qt::ShiftModifier) {
        m_anchor = std::min(m_anchor, count() - 1);
        m_chosen.resize(static_cast<std::size_t>(std::abs(index - m_anchor)) + 1);
        std::iota(m_chosen.begin(), m_chosen.end(), std::min(index, m_anchor));
    } else if (!isChosen(index)) {
        m_chosen.insert(std::lower_bound(m_chosen.begin(), m_chosen.end(), index), index);
    } else if (m_chosen.size() > 1) {
        std::erase(m_chosen, index);
    }
    m_current = isChosen(index) ? index : m_chosen.front();
    update();
    emit currentChanged();
}

int SwatchGrid::cellSide() const {
    int side = 26;
    while (side > 3 && (width() / side) * (height() / side) < count())
        --side;
    return side;
}

QRect SwatchGrid::swatchRect(int index) const {
    const int side = cellSide();
    return {index % columns() * side, index / columns() * side, side - 1, side - 1};
}

int SwatchGrid::indexAt(QPoint point) const {
    const int column = point.x() / cellSide();
    const int index = point.y() / cellSide() * columns() + column;
    return column < columns() && index < count() ? index : -1;
}

bool SwatchGrid::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int index = indexAt(help->pos());
    if (index < 0)
        return true;
    QString tip = QString("%1: %2").arg(index).arg(qt(colorAt(index).hex()));
    if (index < std::ssize(m_notes)) {
        const SwatchNote& note = m_notes[static_cast<std::size_t>(index)];
        tip = (note.animated ? tr("%1, %L2 px, animated") : tr("%1, %L2 px"))
                  .arg(tip)
                  .arg(note.pixels);
    }
    QToolTip::showText(help->globalPos(), tip, this, swatchRect(index));
    return true;
}

/// Paints a dot on an unused colour, and a bar on an animated colour.
void SwatchGrid::paintNote(QPainter& painter, int index) const {
    const SwatchNote& note = m_notes[static_cast<std::size_t>(index)];
    const QRect area = swatchRect(index);
    const Color color = colorAt(index);
    const QColor mark = color.a > 127 && qGray(color.argb()) > 127 ? Qt::black : Qt::white;
    if (note.pixels == 0)
        painter.fillRect(QRect(area.center(), QSize(2, 2)), mark);
    if (note.animated && area.width() > 8)
        painter.fillRect(area.left() + 3, area.bottom() - 3, area.width() - 6, 1, mark);
}

void SwatchGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (int i = 0; i < count(); ++i) {
        paintChecker(painter, swatchRect(i));
        painter.fillRect(swatchRect(i), toQColor(colorAt(i)));
        if (i < std::ssize(m_notes))
            paintNote(painter, i);
    }
    for (const int index : m_chosen) {
        painter.setPen(index == m_current ? Qt::white : themeColors::warm);
        painter.drawRect(swatchRect(index).adjusted(0, 0, -1, -1));
        painter.setPen(Qt::black);
        if (cellSide() > 8)
            painter.drawRect(swatchRect(index).adjusted(1, 1, -2, -2));
    }
    if (m_dropBefore) {
        painter.fillRect(m_dropMark.adjusted(-1, 0, 1, 0), Qt::black);
        painter.fillRect(m_dropMark, Qt::white);
    }
}

void SwatchGrid::mousePressEvent(QMouseEvent* event) {
    const int index = indexAt(event->pos());
    const bool plain = event->modifiers() == Qt::NoModifier;
    if (!plain || !isChosen(index))
        reach(index, event->modifiers());
    if (m_arrangeable && plain && index >= 0 && event->button() == Qt::LeftButton)
        m_pressed = event->pos();
}

void SwatchGrid::mouseMoveEvent(QMouseEvent* event) {
    if (!m_pressed ||
        (!m_dropBefore && (event->pos() - *m_pressed).manhattanLength() <
                              std::min(cellSide(), QApplication::startDragDistance())))
        return;
    const int side = cellSide();
    const int row = std::clamp(event->pos().y() / side, 0, (count() - 1) / columns());
    const int column = std::clamp((event->pos().x() + side / 2) / side, 0,
                                  std::min(columns(), count() - row * columns()));
    m_dropBefore = row * columns() + column;
    m_dropMark = {std::clamp(column * side - 2, 0, width() - 3), row * side, 3, side};
    update();
}

void SwatchGrid::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<QPoint> pressed = std::exchange(m_pressed, std::nullopt);
    if (const std::optional<int> before = std::exchange(m_dropBefore, std::nullopt))
        emit dropped(*before);
    else if (pressed)
        setCurrent(indexAt(*pressed));
    update();
}

void SwatchGrid::mouseDoubleClickEvent(QMouseEvent* event) {
    if (indexAt(event->pos()) >= 0)
        emit activated();
}

void SwatchGrid::keyPressEvent(QKeyEvent* event) {
    const QHash<int, int> moves = {{Qt::Key_Left, -1},
                                   {Qt::Key_Right, 1},
                                   {Qt::Key_Up, -columns()},
                                   {Qt::Key_Down, columns()}};
    if (moves.contains(event->key())) {
        reach(m_current + moves[event->key()], event->modifiers() & Qt::ShiftModifier);
    } else if (event->key() == Qt::Key_Space && m_current >= 0) {
        emit activated();
    } else if (event->matches(QKeySequence::SelectAll)) {
        setCurrent(0);
        reach(count() - 1, Qt::ShiftModifier);
    } else if (event->key() == Qt::Key_Escape && m_pressed) {
        m_pressed.reset();
        m_dropBefore.reset();
        update();
    } else {
        event->ignore();
    }
}

} // namespace dabble
