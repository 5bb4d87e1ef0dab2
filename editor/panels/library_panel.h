#pragma once

#include "editor/document/draft.h"

#include <QTreeWidget>

namespace dabble {

/// Ready-made prefabs and tilesets, to drag into the level.
class LibraryPanel : public QTreeWidget {
    Q_OBJECT

public:
    LibraryPanel();

    QSize sizeHint() const override { return {200, 260}; }

signals:
    /// Emitted on a double click or Enter.
    void chosen(const dabble::AssetId& asset);

protected:
    void showEvent(QShowEvent* event) override;
    QMimeData* mimeData(const QList<QTreeWidgetItem*>& items) const override;
};

} // namespace dabble
