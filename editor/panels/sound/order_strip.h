#pragma once

#include "core/model/performance.h"

#include <QWidget>

namespace dabble {

/// The same for a pattern and for the parts that it was split into.
QColor patternColor(const Pattern& pattern);

/// A song's order as a row of steps, which are chosen, dragged and played from.
class OrderStrip : public QWidget {
    Q_OBJECT

public:
    OrderStrip();

    void showSong(const Shared<Song>& song, std::size_t current);
    /// `share` of the way through that step, which chance has given that pattern.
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
    std::optional<std::size_t> m_target; ///< While the current step is being dragged.
};

} // namespace dabble
