#include "editor/panels/sprite/frame_strip.h"

#include "editor/widgets/thumbnails.h"

#include <QCoreApplication>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QWheelEvent>

namespace dabble {
namespace {

constexpr int stripIconSide = 48;

} // namespace

/// Draws only the thumbnails that are asked for, since a sprite may have thousands of frames.
class FrameStrip::Model : public QAbstractListModel {
public:
    Model(const SpriteSession& session, QObject* parent)
        : QAbstractListModel(parent), m_session(session) {}

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : m_count;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Sprite* sprite = m_session.sprite();
        if (!sprite || index.row() >= std::ssize(sprite->frames))
            return {};
        if (role == Qt::DecorationRole)
            return thumbnail(smallFrameImage(m_session.document().project(), *sprite,
                                             static_cast<std::size_t>(index.row())),
                             stripIconSide);
        return role == Qt::DisplayRole ? QString::number(index.row()) : QVariant();
    }

    void follow() {
        const int count =
            m_session.sprite() ? static_cast<int>(m_session.sprite()->frames.size()) : 0;
        if (count == m_count)
            return;
        beginResetModel();
        m_count = count;
        endResetModel();
    }

private:
    const SpriteSession& m_session;
    int m_count = 0;
};

FrameStrip::FrameStrip(SpriteSession& session)
    : m_session(session), m_model(new Model(session, this)) {
    setObjectName("frames");
    setAccessibleName(tr("Frames"));
    setModel(m_model);
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setIconSize({stripIconSide, stripIconSide});
    setGridSize({stripIconSide + 8, stripIconSide + fontMetrics().height() + 8});
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(gridSize().height() + horizontalScrollBar()->sizeHint().height() + 4);
    connect(&session, &SpriteSession::changed, this, &FrameStrip::refresh);
}

void FrameStrip::refresh() {
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    m_model->follow();
    viewport()->update();
    if (!m_session.sprite())
        return;
    QItemSelection chosen;
    for (const std::size_t number :
         m_session.showsSheet() ? FrameNumbers() : m_session.chosenFrames()) {
        const QModelIndex index = m_model->index(static_cast<int>(number));
        if (!chosen.isEmpty() && chosen.back().bottom() + 1 == index.row())
            chosen.back() = {chosen.back().topLeft(), index};
        else
            chosen.select(index, index);
    }
    selectionModel()->setCurrentIndex(m_model->index(static_cast<int>(m_session.frameNumber())),
                                      QItemSelectionModel::NoUpdate);
    selectionModel()->select(chosen, QItemSelectionModel::ClearAndSelect);
}

void FrameStrip::selectionChanged(const QItemSelection& selected,
                                  const QItemSelection& deselected) {
    QListView::selectionChanged(selected, deselected);
    FrameNumbers chosen;
    for (const QModelIndex& index :
         m_syncing ? QModelIndexList() : selectionModel()->selectedIndexes())
        chosen.push_back(static_cast<std::size_t>(index.row()));
    if (chosen.empty())
        return;
    std::ranges::sort(chosen);
    const auto current = static_cast<std::size_t>(currentIndex().row());
    const std::size_t shown =
        std::ranges::binary_search(chosen, current) ? current : chosen.front();
    const QScopedValueRollback syncing(m_syncing, true);
    m_session.chooseFrames(shown, std::move(chosen));
}

void FrameStrip::wheelEvent(QWheelEvent* event) {
    QCoreApplication::sendEvent(horizontalScrollBar(), event);
    event->accept();
}

} // namespace dabble
