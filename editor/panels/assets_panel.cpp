#include "editor/panels/assets_panel.h"

#include "core/model/schema/schema.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/text.h"
#include "editor/panels/asset_icons.h"
#include "editor/widgets/style.h"

#include <QContextMenuEvent>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>

namespace dabble {
namespace {

constexpr int kindRole = Qt::UserRole;
constexpr int nameRole = Qt::UserRole + 1;
constexpr int thumbnailSide = 20;

std::optional<AssetId> assetOf(const QTreeWidgetItem* item) {
    if (!item || !item->data(0, kindRole).isValid())
        return std::nullopt;
    return AssetId{static_cast<Refers>(item->data(0, kindRole).toInt()),
                   item->data(0, nameRole).toString().toStdString()};
}

} // namespace

QMimeData* mimeDataFor(const AssetId& asset) {
    auto* data = new QMimeData;
    data->setData(assetMimeType, QByteArray::number(static_cast<int>(asset.kind)) + '\n' +
                                     QByteArray::fromStdString(asset.name));
    return data;
}

std::optional<AssetId> assetIn(const QMimeData& data) {
    const QByteArrayList parts = data.data(assetMimeType).split('\n');
    if (parts.size() != 2)
        return std::nullopt;
    return AssetId{static_cast<Refers>(parts[0].toInt()), parts[1].toStdString()};
}

AssetsPanel::AssetsPanel(Document& document) : m_document(document) {
    setAccessibleName(tr("Assets"));
    setHeaderHidden(true);
    m_hint =
        hintInside(*viewport(), tr("Drop images, sounds or maps on the window to import them."),
                   Qt::AlignBottom);
    setIndentation(12);
    setIconSize({thumbnailSide, thumbnailSide});
    setDragDropMode(DragOnly);

    auto* settings = new QTreeWidgetItem(this, {tr("Project settings")});
    settings->setIcon(0, iconOf(Refers::Nothing));
    settings->setData(0, kindRole, static_cast<int>(Refers::Nothing));
    settings->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    for (const auto& [kind, title] : {std::pair(Refers::Level, tr("Levels")),
                                      {Refers::Prefab, tr("Prefabs")},
                                      {Refers::Script, tr("Scripts")},
                                      {Refers::Tileset, tr("Tilesets")},
                                      {Refers::Replay, tr("Replays")},
                                      {Refers::Sprite, tr("Sprites")},
                                      {Refers::Palette, tr("Palettes")},
                                      {Refers::Sound, tr("Sounds")},
                                      {Refers::Song, tr("Songs")}}) {
        QTreeWidgetItem* group = m_groups[kind] = new QTreeWidgetItem(this, {title});
        group->setFlags(Qt::ItemIsEnabled);
        group->setForeground(0, themeColors::faint);
        group->setExpanded(true);
    }

    addAssetAction("duplicate", tr("Duplicate"), Qt::CTRL | Qt::Key_D, duplicateAsset);
    addAssetAction("delete", tr("Delete"), QKeySequence::Delete, removeAsset);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const auto asset = assetOf(selectedItems().value(0)); asset && !m_syncing)
            m_document.selectAsset(*asset);
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        const auto asset = assetOf(item);
        if (m_syncing || !asset)
            return;
        const std::string name = item->text(0).trimmed().toStdString();
        item->setText(0, qt(asset->name)); // Re-enters this handler, with nothing to rename.
        if (name != asset->name)
            m_document.edit(tr("Rename"), [&](Draft& draft) { renameAsset(draft, *asset, name); });
    });
    connect(&document, &Document::projectChanged, this, &AssetsPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &AssetsPanel::showSelection);
    refresh();
}

std::optional<AssetId> AssetsPanel::currentAsset() const {
    const auto& asset = m_document.selection().asset;
    return asset && asset->kind != Refers::Nothing ? asset : std::nullopt;
}

void AssetsPanel::addAssetAction(const QString& icon, const QString& text, const QKeySequence& key,
                                 void (*change)(Draft&, const AssetId&)) {
    QAction* action = addAction(iconNamed(icon), text, key, this, [=, this] {
        if (const auto asset = currentAsset())
            m_document.edit(text, [&](Draft& draft) { change(draft, *asset); });
    });
    action->setShortcutContext(Qt::WidgetShortcut);
}

void AssetsPanel::mouseDoubleClickEvent(QMouseEvent* event) {
    const AssetId asset = assetOf(itemAt(event->pos())).value_or(AssetId());
    if (asset.kind == Refers::Prefab)
        emit m_document.canvasRequested();
    else if (asset.kind == Refers::Sprite)
        emit m_document.spriteRequested(asset.name, {});
    else
        QTreeWidget::mouseDoubleClickEvent(event);
}

void AssetsPanel::contextMenuEvent(QContextMenuEvent* event) {
    if (!currentAsset())
        return;
    QMenu menu(this);
    if (currentAsset()->kind == Refers::Prefab)
        menu.addAction(iconNamed("canvas"), tr("Open on a Canvas"), &m_document,
                       &Document::canvasRequested);
    if (currentAsset()->kind == Refers::Sprite)
        menu.addAction(iconNamed("pencil"), tr("Edit Sprite"), [this, name = currentAsset()->name] {
            emit m_document.spriteRequested(name, {});
        });
    menu.addAction(iconNamed("rename"), tr("Rename"), [this] { editItem(currentItem()); });
    menu.addActions(actions());
    menu.exec(event->globalPos());
}

QMimeData* AssetsPanel::mimeData(const QList<QTreeWidgetItem*>& items) const {
    const auto asset = assetOf(items.value(0));
    return asset ? mimeDataFor(*asset) : nullptr;
}

template <class T>
void AssetsPanel::showGroup(Refers kind, const Assets<T>& now, const Assets<T>& before) {
    const Project& project = m_document.project();
    QTreeWidgetItem* group = m_groups.at(kind);
    // Comparing the pixels of a large sheet would take longer than drawing the icons again.
    const auto isSame = [](const auto& a, const auto& b) {
        return a.second.get() == b.second.get();
    };
    const bool recoloured =
        project.palettes != m_shown.palettes ||
        (kind != Refers::Sprite && !std::ranges::equal(project.sprites, m_shown.sprites, isSame));
    while (group->childCount() > std::ssize(now))
        delete group->child(group->childCount() - 1);
    int row = 0;
    for (const auto& [name, asset] : now) {
        QTreeWidgetItem* item =
            row < group->childCount() ? group->child(row) : new QTreeWidgetItem(group);
        ++row;
        if (item->text(0) == qt(name) && findAsset(before, name) == asset.get() && !recoloured)
            continue;
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable);
        item->setText(0, qt(name));
        item->setData(0, kindRole, static_cast<int>(kind));
        item->setData(0, nameRole, qt(name));
        item->setIcon(0, pictureOf(project, {kind, name}, thumbnailSide));
        if (kind == Refers::Sprite || kind == Refers::Prefab) {
            item->setFlags(item->flags() | Qt::ItemIsDragEnabled);
            // In a template, lupdate files a bare `tr` under the parameter's name.
            item->setToolTip(0, AssetsPanel::tr("Drag it into the level"));
        }
    }
    group->setHidden(now.empty());
}

void AssetsPanel::refresh() {
    const Project& project = m_document.project();
    {
        const QScopedValueRollback syncing(m_syncing, true);
        forEachAssetKind([&](const AssetKind& kind, auto member) {
            if (m_groups.contains(kind.refers))
                showGroup(kind.refers, project.*member, m_shown.*member);
        });
    }
    m_shown = project;
    m_hint->setVisible(project.sprites.empty() && project.prefabs.empty() &&
                       project.sounds.empty() && project.songs.empty() &&
                       project.levels.size() == 1);
    showSelection();
}

void AssetsPanel::showSelection() {
    const QScopedValueRollback syncing(m_syncing, true);
    const Selection& selection = m_document.selection();
    for (QTreeWidgetItemIterator item(this); *item; ++item) {
        const auto asset = assetOf(*item);
        const bool selected = asset && asset == selection.asset;
        if (selected && !(*item)->isSelected())
            setCurrentItem(*item);
        (*item)->setSelected(selected);
        QFont weight = font();
        weight.setBold(asset == AssetId{Refers::Level, selection.level});
        (*item)->setFont(0, weight);
    }
}

} // namespace dabble
