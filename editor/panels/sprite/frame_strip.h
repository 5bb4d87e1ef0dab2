#pragma once

#include "editor/tools/sprite_session.h"

#include <QListView>

namespace dabble {

/// The sprite's frames in a row. Shift, Ctrl and a drag choose several.
class FrameStrip : public QListView {
    Q_OBJECT

public:
    explicit FrameStrip(SpriteSession& session);

protected:
    void selectionChanged(const QItemSelection& selected,
                          const QItemSelection& deselected) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    class Model;

    void refresh();

    SpriteSession& m_session;
    Model* m_model;
    bool m_syncing = false;
};

} // namespace dabble
