#pragma once

#include "core/model/queries/song_cursor.h"

#include <QWidget>

namespace dabble {

/// A pattern's colour. The parts of a split pattern keep the original's colour.
QColor patternColor(const Pattern& pattern);

/// A song's order as a row of steps. The user can select a step, drag it, or play from it.
class OrderStrip : public QWidget {
    Q_OBJECT

public:
    OrderStrip();

    void showSong(const Shared<Song>& song, std::size_t current);
    /// Shows the playhead `share` (0 to 1) of the way through `step`. `pattern` is the pattern that
    /// the step is playing, which may have been picked at random.
    void showPlayhead(std::optional<std::size_t> step, std::size_t pattern, double share);
    QRect rectOf(std::size_t step) const;

signals:
    void chosen(std::size_t step);
    void activated(std::size_t step);
    void dropped(std::size_t from, std::size_t to);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::size_t stepAt(QPointF point) const;
    void paintStep(QPainter& painter, std::size_t step) const;

    Shared<Song> m_song;
    QStringList m_labels;
    std::vector<int> m_edges{0};
    std::size_t m_current = 0;
    std::optional<std::size_t> m_playing;
    std::size_t m_playingPattern = 0;
    double m_share = 0;
    /// The drop position, while the current step is being dragged.
    std::optional<std::size_t> m_target;
};

} // namespace dabble
