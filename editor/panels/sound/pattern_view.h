#pragma once

#include "core/model/assets/song.h"

#include <QWidget>

namespace dabble {

/// One pattern, with time running to the right and a lane for each channel. A click puts the cursor
/// before a row. The notes are only shown.
class PatternView : public QWidget {
    Q_OBJECT

public:
    static constexpr int rulerHeight = 16;
    static constexpr int laneHeight = 23;

    PatternView();

    void showPattern(const Shared<Song>& song, std::size_t pattern);
    void showPlayhead(std::optional<double> row);
    std::size_t pattern() const { return m_pattern; }
    /// The row that the cursor is before; 0 while there is no cursor.
    int cursorRow() const { return m_cursor; }
    double positionOf(double row) const;

signals:
    void cursorMoved();
    /// The user typed or double-clicked, as one does to enter a note in a tracker.
    void noteEntryTried();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Pattern& shown() const { return m_song->patterns[m_pattern]; }
    int rowAt(double x) const;
    void moveCursor(int row);
    void paintGrid(QPainter& painter) const;
    void paintLine(QPainter& painter, std::size_t channel) const;
    QRect playheadArea() const;

    Shared<Song> m_song;
    std::size_t m_pattern = 0;
    int m_cursor = 0;
    std::optional<double> m_playhead;
};

} // namespace dabble
