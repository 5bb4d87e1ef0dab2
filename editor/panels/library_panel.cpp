#include "editor/panels/library_panel.h"

#include "editor/document/content/library.h"
#include "editor/document/text.h"
#include "editor/panels/asset_icons.h"
#include "editor/panels/assets_panel.h"
#include "editor/widgets/style.h"

namespace dabble {
namespace {

constexpr int pictureSide = 32;

const LibraryItem* libraryItemOf(const QTreeWidgetItem* row) {
    return row && row->parent() ? &libraryItems()[row->data(0, Qt::UserRole).toUInt()] : nullptr;
}

} // namespace

LibraryPanel::LibraryPanel() {
    setAccessibleName(tr("Library"));
    setHeaderHidden(true);
    setIndentation(12);
    setIconSize({pictureSide, pictureSide});
    setDragDropMode(DragOnly);
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* row) {
        if (const LibraryItem* item = libraryItemOf(row))
            emit chosen(item->asset);
    });
}

void LibraryPanel::showEvent(QShowEvent* event) {
    QTreeWidget::showEvent(event);
    if (topLevelItemCount() > 0)
        return;
    for (const auto& [kind, title] :
         {std::pair(Refers::Tileset, tr("Tilesets")), {Refers::Prefab, tr("Prefabs")}}) {
        auto* group = new QTreeWidgetItem(this, {title});
        group->setFlags(Qt::ItemIsEnabled);
        group->setForeground(0, themeColors::faint);
        group->setExpanded(true);
        for (uint i = 0; i < libraryItems().size(); ++i) {
            const LibraryItem& item = libraryItems()[i];
            if (item.asset.kind != kind)
                continue;
            auto* row = new QTreeWidgetItem(group, {libraryTitle(item.asset.name)});
            row->setData(0, Qt::UserRole, i);
            row->setIcon(0, pictureOf(libraryProject(item.sample), item.asset, pictureSide));
            row->setToolTip(0, tr("Drag it into the level. It brings its art along."));
        }
        group->setHidden(group->childCount() == 0);
    }
}

QMimeData* LibraryPanel::mimeData(const QList<QTreeWidgetItem*>& items) const {
    const LibraryItem* item = libraryItemOf(items.value(0));
    return item ? mimeDataFor(item->asset) : nullptr;
}

} // namespace dabble
