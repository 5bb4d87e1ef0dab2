#include "editor/panels/sound/order_strip.h"

#include "editor/document/edits/sound/song_edits.h"
#include "editor/document/text.h"
#include "editor/widgets/arrows.h"
#include "editor/widgets/style.h"

#include <QMouseEvent>
#include <QPainter>

namespace dabble {
namespace {

constexpr int stepIconSide = 12;
constexpr int stepPadding = 6;

QStringList badgesOf(const Song& song, std::size_t step) {
    QStringList icons;
    if (step > 0 && std::cmp_equal(step, song.loopStep))
        icons += "loop";
    if (!song.order[step].others.empty())
        icons += "random";
    return icons;
}

QString tempoBadge(const OrderStep& step) {
    return step.tempo == 0 ? QString() : OrderStrip::tr(" @%L1").arg(step.tempo);
}

} // namespace

QColor patternColor(const Pattern& pattern) {
    return QColor::fromHsv((200 + pattern.origin * 47) % 360,
                           currentTheme() == Theme::Dark ? 130 : 190,
                           currentTheme() == Theme::Dark ? 215 : 160);
}

OrderStrip::OrderStrip() {
    setObjectName("order");
    setAccessibleName(tr("Order"));
    setToolTip(
        plainTip(tr("The order. Drag a step to move it, and double-click to play from it.")));
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(fontMetrics().height() + 10);
}

void OrderStrip::showSong(const Shared<Song>& song, std::size_t current) {
    constexpr int widestLabel = 190;
    m_song = song;
    m_current = current;
    m_labels.clear();
    m_edges = {0};
    for (const OrderStep& step : song->order) {
        const auto nameOf = [&](int pattern) {
            return qt(patternName(song->patterns[static_cast<std::size_t>(pattern)]));
        };
        QString label = nameOf(step.pattern);
        for (const int other : step.others)
            label += " | " + nameOf(other);
        m_labels += fontMetrics().elidedText(label.simplified(), Qt::ElideRight, widestLabel);
        const auto badges = static_cast<int>(badgesOf(*song, m_edges.size() - 1).size());
        m_edges.push_back(
            m_edges.back() + 2 * stepPadding + 3 + badges * (stepIconSide + 3) +
            std::max(14, fontMetrics().horizontalAdvance(m_labels.back() + tempoBadge(step))));
    }
    setMinimumWidth(m_edges.back());
    update();
}

void OrderStrip::showPlayhead(std::optional<std::size_t> step, std::size_t pattern, double share) {
    if (step || m_playing)
        update();
    m_playing = step;
    m_playingPattern = pattern;
    m_share = share;
}

QRect OrderStrip::rectOf(std::size_t step) const {
    return step + 1 < m_edges.size()
               ? QRect(m_edges[step], 1, m_edges[step + 1] - m_edges[step] - 3, height() - 2)
               : QRect();
}

std::size_t OrderStrip::stepAt(QPointF point) const {
    return static_cast<std::size_t>(
        std::upper_bound(m_edges.begin() + 1, m_edges.end() - 1, point.x()) - m_edges.begin() - 1);
}

void OrderStrip::paintStep(QPainter& painter, std::size_t step) const {
    const OrderStep& shown = m_song->order[step];
    const bool plays = step == m_playing && m_playingPattern < m_song->patterns.size();
    const QColor color = patternColor(
        m_song->patterns[plays ? m_playingPattern : static_cast<std::size_t>(shown.pattern)]);
    const QRectF area = QRectF(rectOf(step)).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setPen(step == m_current ? QPen(themeColors::text, 1.5) : QPen(seeThrough(color, 110)));
    painter.setBrush(seeThrough(color, 50));
    painter.drawRoundedRect(area, 3, 3);
    if (plays)
        painter.fillRect(QRectF(area.topLeft(), QSizeF(area.width() * m_share, area.height())),
                         seeThrough(color, 110));
    QRect rest = rectOf(step).adjusted(stepPadding, 0, 0, 0);
    for (const QString& badge : badgesOf(*m_song, step)) {
        iconNamed(badge).paint(&painter,
                               QRect(rest.left(), rest.top(), stepIconSide, rest.height()));
        rest.setLeft(rest.left() + stepIconSide + 3);
    }
    const QString& label = m_labels[static_cast<qsizetype>(step)];
    painter.setPen(themeColors::text);
    painter.drawText(rest, Qt::AlignVCenter, label);
    painter.setPen(themeColors::warm);
    painter.drawText(rest.adjusted(fontMetrics().horizontalAdvance(label), 0, 0, 0),
                     Qt::AlignVCenter, tempoBadge(shown));
}

void OrderStrip::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t step = 0; step < m_song->order.size(); ++step)
        if (rectOf(step).intersects(event->rect()))
            paintStep(painter, step);
    if (m_target && *m_target != m_current) {
        const QRect area = rectOf(*m_target);
        painter.fillRect(*m_target > m_current ? area.right() + 1 : std::max(0, area.left() - 3), 0,
                         3, height(), themeColors::accent);
    }
}

void OrderStrip::mousePressEvent(QMouseEvent* event) {
    emit chosen(stepAt(event->position()));
    if (event->button() == Qt::LeftButton)
        m_target = m_current;
}

void OrderStrip::mouseMoveEvent(QMouseEvent* event) {
    if (m_target)
        m_target = stepAt(event->position());
    update();
}

void OrderStrip::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const auto target = std::exchange(m_target, std::nullopt); target && *target != m_current)
        emit dropped(m_current, *target);
    update();
}

void OrderStrip::mouseDoubleClickEvent(QMouseEvent* event) {
    emit activated(stepAt(event->position()));
}

void OrderStrip::keyPressEvent(QKeyEvent* event) {
    const std::size_t next = m_current + static_cast<std::size_t>(arrowOf(*event).x());
    if (next != m_current && next < m_song->order.size())
        event->modifiers().testFlag(Qt::ShiftModifier) ? emit dropped(m_current, next)
                                                       : emit chosen(next);
    else if (event->key() == Qt::Key_Escape && m_target)
        m_target.reset();
    else
        event->ignore();
    update();
}

} // namespace dabble
