#include "editor/panels/timeline/sheet_painting.h"

#include "editor/document/text.h"
#include "editor/panels/timeline/timeline_session.h"
#include "editor/widgets/style.h"
#include "editor/widgets/thumbnails.h"

#include <QCoreApplication>
#include <QPainter>

namespace dabble {
namespace {

class SheetPainting {
    Q_DECLARE_TR_FUNCTIONS(dabble::SheetPainting)

public:
    SheetPainting(QPainter& painter, const SheetLayout& layout, const TimelineSession& session)
        : m_painter(painter), m_layout(layout), m_session(session), m_sequence(*layout.sequence) {}

    void paint() {
        const QRect area = m_layout.marksRect();
        m_painter.setClipRect(area);
        for (int row = 0; row < std::ssize(m_sequence.tracks); ++row)
            paintTrack(row);
        for (const Mark mark : m_layout.marksIn(area)) {
            const bool marked = m_session.marks().contains(mark);
            if (mark.row == Mark::steps)
                paintStep(mark, marked);
            else if (mark.row == Mark::events)
                paintCue(mark, marked);
            else
                paintKey(mark, marked);
        }
        m_painter.fillRect(
            QRect(QPoint(m_layout.xAt(m_sequence.duration()) + 1, 0), area.bottomRight()),
            QColor(0, 0, 0, currentTheme() == Theme::Dark ? 70 : 14));
        m_painter.setClipRect(0, area.top(), area.left(), area.height());
        paintNames();
        m_painter.setClipping(false);
        paintRuler();
    }

private:
    void paintRuler() {
        const QRect ruler = m_layout.rulerRect();
        m_painter.fillRect(ruler, themeColors::panel);
        m_painter.setClipRect(ruler.adjusted(m_layout.namesWidth(), 0, 0, 0));
        m_painter.setPen(themeColors::faint);
        const double interval = m_layout.rulerInterval();
        for (auto mark = static_cast<int>(m_layout.secondsAt(0) / interval);
             m_layout.xAt(mark * interval) <= ruler.right(); ++mark) {
            const int x = m_layout.xAt(mark * interval);
            m_painter.drawLine(x, ruler.center().y(), x, ruler.bottom());
            m_painter.drawText(ruler.translated(x + 4, 0), Qt::AlignVCenter,
                               tr("%L1 s").arg(mark * interval));
        }
        m_painter.setClipping(false);
    }

    void paintNames() {
        m_painter.fillRect(QRect({}, m_layout.size), themeColors::panel);
        for (int row = Mark::steps; row < std::ssize(m_sequence.tracks); ++row) {
            QRect area = m_layout.rowRect(row);
            if (!area.intersects(m_layout.marksRect()))
                continue;
            area.setWidth(m_layout.namesWidth());
            QString name = row == Mark::steps ? tr("Frames") : tr("Events");
            m_painter.setPen(themeColors::faint);
            if (row >= 0) {
                const Track& track = m_sequence.tracks[static_cast<std::size_t>(row)];
                name = m_session.titleOf(track);
                m_painter.setPen(m_session.propertyOf(track) ? themeColors::text
                                                             : themeColors::danger);
            }
            if (row == m_session.currentRow())
                m_painter.fillRect(area, themeColors::raised);
            area.adjust(6, 0, -4, 0);
            m_painter.drawText(
                area, Qt::AlignVCenter,
                m_painter.fontMetrics().elidedText(name, Qt::ElideMiddle, area.width()));
        }
    }

    /// A bar joins the keys between which the value changes.
    void paintTrack(int row) {
        const QRect area = m_layout.rowRect(row);
        m_painter.fillRect(area.left(), area.bottom(), area.width(), 1, themeColors::panel);
        const std::vector<Key>& keys = m_sequence.tracks[static_cast<std::size_t>(row)].keys;
        for (std::size_t i = 1; i < keys.size(); ++i)
            if (keys[i - 1].value != keys[i].value && keys[i - 1].easing != Easing::Hold)
                m_painter.fillRect(
                    QRect(QPoint(m_layout.xAt(keys[i - 1].time), area.center().y() - 1),
                          QPoint(m_layout.xAt(keys[i].time), area.center().y() + 2)),
                    themeColors::selected);
    }

    void paintKey(Mark mark, bool marked) {
        const Track& track = m_sequence.tracks[static_cast<std::size_t>(mark.row)];
        const Key& key = track.keys[mark.index];
        QColor fill = marked ? themeColors::warm : themeColors::text;
        if (key.value.size() == 4 && !track.palette.empty())
            fill = QColor::fromRgbF(share(key.value[0]), share(key.value[1]), share(key.value[2]));
        m_painter.save();
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.translate(QRectF(m_layout.markRect(mark)).center());
        m_painter.rotate(key.easing == Easing::Hold ? 0 : 45);
        m_painter.setPen(QPen(marked ? themeColors::warm : themeColors::faint, 1.2));
        m_painter.setBrush(fill);
        m_painter.drawRect(QRectF(-3.5, -3.5, 7, 7));
        m_painter.restore();
    }

    static float share(double channel) {
        return static_cast<float>(std::clamp(channel / 255, 0.0, 1.0));
    }

    void paintCue(Mark mark, bool marked) {
        const Cue& cue = m_sequence.events[mark.index];
        QRect area(0, 0, 18, 18);
        area.moveCenter(m_layout.markRect(mark).center());
        m_painter.fillRect(area, marked ? themeColors::selected : themeColors::raised);
        iconNamed(std::array{"sound", "emitters", "trigger"}[static_cast<std::size_t>(cue.kind)])
            .paint(&m_painter, area.adjusted(1, 1, -1, -1));
    }

    void paintStep(Mark mark, bool marked) {
        const Project& project = m_session.document().project();
        const Sprite* sprite = findAsset(project.sprites, m_session.id().sprite);
        const Step& step = m_sequence.steps[mark.index];
        const QRect face = m_layout.markRect(mark).adjusted(0, 0, -2, 0);
        const QString length = tr("%L1 s").arg(step.duration);
        const QFontMetrics metrics = m_painter.fontMetrics();
        const bool captioned = face.height() > 3 * metrics.height() &&
                               face.width() > metrics.horizontalAdvance(length);
        m_painter.fillRect(face, marked ? themeColors::selected : themeColors::raised);
        if (sprite && face.width() > 8)
            paintFitted(m_painter,
                        frameImage(project, *sprite, static_cast<std::size_t>(step.frame)),
                        face.adjusted(2, 2, -4, captioned ? -metrics.height() - 2 : -2));
        m_painter.setPen(marked ? themeColors::text : themeColors::faint);
        if (captioned)
            m_painter.drawText(face.adjusted(0, 0, -2, -2), Qt::AlignBottom | Qt::AlignHCenter,
                               length);
        m_painter.fillRect(face.right() - 2, face.top(), 3, face.height(),
                           marked ? themeColors::accent : themeColors::line);
    }

    QPainter& m_painter;
    const SheetLayout& m_layout;
    const TimelineSession& m_session;
    const Sequence& m_sequence;
};

} // namespace

void paintSheet(QPainter& painter, const SheetLayout& layout, const TimelineSession& session) {
    SheetPainting(painter, layout, session).paint();
}

} // namespace dabble
