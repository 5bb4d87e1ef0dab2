#include "editor/panels/sound/pattern_view.h"

#include "editor/document/edits/sound/song_edits.h"
#include "editor/document/text.h"
#include "editor/panels/sound/order_strip.h"
#include "editor/widgets/style.h"

#include <QMouseEvent>
#include <QPainter>

namespace dabble {
namespace {

/// How long a note of `sound` lasts, in seconds.
double noteSeconds(const Sound& sound) {
    return sound.attack + sound.decay + sound.sustain + sound.release + sound.delay;
}

/// Whether a tracker would take the key as a note, or as erasing one.
bool isNoteKey(const QKeyEvent& event) {
    const QString text = event.text();
    return !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) &&
           (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace ||
            (!text.isEmpty() && text.front().isPrint() && !text.front().isSpace()));
}

} // namespace

PatternView::PatternView() {
    setObjectName("pattern");
    setAccessibleName(tr("Pattern"));
    setToolTip(plainTip(tr("Click before a row, and then split the pattern there.")));
    setFocusPolicy(Qt::StrongFocus);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    setFont(small);
}

void PatternView::showPattern(const Shared<Song>& song, std::size_t pattern) {
    if (song.get() == m_song.get() && pattern == m_pattern)
        return;
    m_song = song;
    if (std::exchange(m_pattern, pattern) != pattern || m_cursor >= shown().rows())
        m_cursor = 0;
    setMinimumSize(2 * shown().rows(),
                   rulerHeight + laneHeight * static_cast<int>(song->channelCount()));
    update();
}

QRect PatternView::playheadArea() const {
    return m_playhead ? QRect(static_cast<int>(positionOf(*m_playhead)), 0, 2, height()) : QRect();
}

void PatternView::showPlayhead(std::optional<double> row) {
    update(playheadArea());
    m_playhead = row;
    update(playheadArea());
}

double PatternView::positionOf(double row) const {
    return m_song->patterns.empty() ? 0 : row * (width() - 1) / shown().rows();
}

void PatternView::paintGrid(QPainter& painter) const {
    const int rows = shown().rows();
    int labelled = rowsPerBeat;
    while (positionOf(labelled) < 30)
        labelled *= 2;
    for (int row = 0; row < rows; row += rowsPerBeat) {
        const auto x = static_cast<int>(positionOf(row));
        painter.fillRect(x, rulerHeight, 1, height(),
                         row % 16 == 0 ? themeColors::line : themeColors::panel);
        painter.setPen(themeColors::faint);
        if (row % labelled == 0)
            painter.drawText(QRect(x + 2, 0, 40, rulerHeight), Qt::AlignVCenter,
                             QString::number(row));
    }
    for (int y = rulerHeight; y < height(); y += laneHeight)
        painter.fillRect(0, y, width(), 1, themeColors::panel);
    const QString title = tr("%2 · rows: %1").arg(rows).arg(qt(patternName(shown())).simplified());
    QRect label(0, 0, std::min(width() / 2, fontMetrics().horizontalAdvance(title) + 12),
                rulerHeight);
    label.moveRight(width() - 1);
    painter.fillRect(label, themeColors::raised);
    painter.setPen(patternColor(shown()));
    painter.drawText(label, Qt::AlignCenter,
                     fontMetrics().elidedText(title, Qt::ElideLeft, label.width() - 8));
}

/// Paints a channel's notes: height shows pitch, length duration, and brightness volume.
void PatternView::paintLine(QPainter& painter, std::size_t channel) const {
    constexpr double noteHeight = 4;
    const Line& line = shown().lines[channel];
    const std::vector<double>& cells = line.cells;
    double lowest = 1000;
    double highest = 0;
    for (const double cell : cells) {
        lowest = cell >= 1 ? std::min(lowest, std::trunc(cell)) : lowest;
        highest = std::max(highest, std::trunc(cell));
    }
    const double ring =
        noteSeconds(m_song->instruments[static_cast<std::size_t>(line.instrument)].sound) *
        m_song->tempo / 60 * rowsPerBeat;
    const double top = rulerHeight + laneHeight * static_cast<double>(channel) + 3;
    const QColor color = m_song->gainOf(channel) == 0 ? themeColors::line : patternColor(shown());
    for (std::size_t row = 0; row < cells.size(); ++row) {
        const double left = positionOf(static_cast<double>(row)) + 1;
        if (cells[row] <= -1)
            painter.fillRect(QRectF(left, top + 3, 1, laneHeight - 11), themeColors::danger);
        if (cells[row] < 1)
            continue;
        std::size_t end = row + 1;
        while (end < cells.size() && std::abs(cells[end]) < 1)
            ++end;
        const double depth =
            highest == lowest ? 0.5 : (highest - std::trunc(cells[row])) / (highest - lowest);
        const QRectF note(
            left, std::round(top + depth * (laneHeight - 5 - noteHeight)),
            std::max(2.0, positionOf(std::min(static_cast<double>(end - row), ring)) - 1),
            noteHeight);
        const auto alpha = static_cast<int>(255 - 170 * std::fmod(cells[row], 1));
        painter.fillRect(note, seeThrough(color, alpha * 2 / 3));
        painter.fillRect(QRectF(note.topLeft(), QSizeF(2, noteHeight)),
                         seeThrough(color.lighter(125), alpha));
    }
}

bool PatternView::event(QEvent* event) {
    // A key that is meant as a note must not run a command of the window.
    if (event->type() == QEvent::ShortcutOverride && isNoteKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void PatternView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColors::well);
    if (m_song->patterns.empty())
        return;
    paintGrid(painter);
    for (std::size_t channel = 0; channel < shown().lines.size(); ++channel)
        paintLine(painter, channel);
    painter.fillRect(playheadArea(), themeColors::text);
    if (m_cursor == 0)
        return;
    const auto x = static_cast<int>(positionOf(m_cursor));
    const QString number = QString::number(m_cursor);
    const QRect flag(x, 0, fontMetrics().horizontalAdvance(number) + 6, rulerHeight);
    painter.fillRect(x, 0, 1, height(), themeColors::warm);
    painter.fillRect(flag, themeColors::warm);
    painter.setPen(themeColors::well);
    painter.drawText(flag, Qt::AlignCenter, number);
}

void PatternView::moveCursor(int row) {
    m_cursor = std::clamp(row, 0, shown().rows() - 1);
    update();
    emit cursorMoved();
}

int PatternView::rowAt(double x) const {
    return static_cast<int>(std::lround(x / positionOf(1)));
}

void PatternView::mousePressEvent(QMouseEvent* event) {
    moveCursor(rowAt(event->position().x()));
}

void PatternView::mouseMoveEvent(QMouseEvent* event) {
    if (const int row = rowAt(event->position().x()); row != m_cursor)
        moveCursor(row);
}

void PatternView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    emit noteEntryTried();
}

void PatternView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        moveCursor(m_cursor + (event->key() == Qt::Key_Left ? -1 : 1));
    else if (isNoteKey(*event))
        emit noteEntryTried();
    else
        event->ignore();
}

} // namespace dabble
