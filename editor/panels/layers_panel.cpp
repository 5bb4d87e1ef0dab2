#include "editor/panels/layers_panel.h"

#include "editor/document/edits/entity_edits.h"
#include "editor/document/edits/layer_edits.h"
#include "editor/document/maps/auto_layer_edits.h"
#include "editor/document/text.h"
#include "editor/panels/asset_icons.h"
#include "editor/widgets/style.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>
#include <QTreeWidget>

namespace dabble {
namespace {

constexpr int nameColumn = 0;
constexpr int visibleColumn = 1;
constexpr int lockedColumn = 2;

} // namespace

LayersPanel::LayersPanel(Document& document) : m_document(document), m_list(new QTreeWidget) {
    m_list->setAccessibleName(tr("Layers"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_hint =
        hintInside(*m_list->viewport(), tr("Press + for a layer of tiles, an image or entities."));
    m_list->setRootIsDecorated(false);
    QHeaderView* header = m_list->header();
    header->setStretchLastSection(false);
    header->setMinimumSectionSize(24);
    header->setDefaultSectionSize(24);
    header->setSectionResizeMode(nameColumn, QHeaderView::Stretch);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(3, 3, 3, 0);
    layout->setSpacing(2);
    layout->addLayout(makeButtons());
    layout->addWidget(m_list);

    const auto addSwitch = [this](const QString& text, Qt::Key key, int column) {
        QAction* action = m_list->addAction(text, key, this, [this, column] {
            if (QTreeWidgetItem* item = m_list->currentItem())
                choose(item, column);
        });
        action->setShortcutContext(Qt::WidgetShortcut);
    };
    addSwitch(tr("Show or Hide Layer"), Qt::Key_Space, visibleColumn);
    addSwitch(tr("Lock or Unlock Layer"), Qt::Key_L, lockedColumn);
    const auto beginRename = [this] {
        if (QTreeWidgetItem* item = m_list->currentItem()) {
            choose(item, nameColumn);
            m_list->editItem(item, nameColumn);
        }
    };
    m_list->addAction(tr("Rename"), Qt::Key_F2, this, beginRename)
        ->setShortcutContext(Qt::WidgetShortcut);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    connect(m_list, &QTreeWidget::doubleClicked, this, [=](const QModelIndex& index) {
        if (index.column() == nameColumn)
            beginRename();
    });
    connect(m_list->itemDelegate(), &QAbstractItemDelegate::commitData, this,
            [this](QWidget* editor) {
                const std::string name =
                    static_cast<QLineEdit*>(editor)->text().trimmed().toStdString();
                m_document.edit(tr("Rename"), [&](Draft& draft) { renameLayer(draft, name); });
                refresh();
            });
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(m_list, &QTreeWidget::itemClicked, this, &LayersPanel::choose);
    connect(m_list, &QTreeWidget::itemActivated, this,
            [this](QTreeWidgetItem* item) { choose(item, nameColumn); });
    connect(&document, &Document::projectChanged, this, &LayersPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &LayersPanel::refresh);
    refresh();
}

QLayout* LayersPanel::makeButtons() {
    auto* row = new QHBoxLayout;
    QToolButton* add = iconButton("add", tr("New layer"));
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    for (const auto& entry : {std::pair(LayerKind::Tiles, tr("Tile Layer")),
                              {LayerKind::Image, tr("Image Layer")},
                              {LayerKind::Entities, tr("Entity Layer")}})
        add->menu()
            ->addAction(iconOf(entry.first), entry.second,
                        [this, kind = entry.first] {
                            if (m_document.level().layers.size() < maxLayers)
                                m_document.edit(tr("New Layer"),
                                                [kind](Draft& draft) { addLayer(draft, kind); });
                        })
            ->setObjectName(QString("add layer %1").arg(static_cast<int>(entry.first)));
    add->menu()
        ->addAction(iconNamed("auto_layer"), tr("Auto-Layer"),
                    [this] {
                        if (m_document.level().layers.size() + 1 < maxLayers)
                            m_document.edit(tr("New Layer"), addAutoLayer);
                        emit rulesWanted();
                    })
        ->setObjectName("add auto-layer");
    row->addWidget(add);

    const auto addButton = [&](const QString& icon, const QString& text, const Change& change) {
        QToolButton* button = iconButton(icon, text);
        button->setObjectName("layer " + icon);
        connect(button, &QToolButton::clicked, this, [=, this] { m_document.edit(text, change); });
        row->addWidget(button);
        return button;
    };
    m_needLayer = {
        addButton("chevron_up", tr("Raise Layer"), [](Draft& draft) { shiftLayer(draft, true); }),
        addButton("chevron_down", tr("Lower Layer"),
                  [](Draft& draft) { shiftLayer(draft, false); }),
        addButton("delete", tr("Delete Layer and Its Contents"), removeLayer)};
    row->addStretch();
    m_rules = iconButton("auto_layer", tr("Edit the auto-layer's rules"));
    m_rules->setObjectName("layer rules");
    connect(m_rules, &QToolButton::clicked, this, &LayersPanel::rulesWanted);
    row->addWidget(m_rules);
    m_adopt = addButton("import", tr("Move Selected Entities to This Layer"), [](Draft& draft) {
        editSelected(draft, [&](Entity& entity) { entity.layer = draft.selection.layer; });
    });
    return row;
}

void LayersPanel::choose(QTreeWidgetItem* item, int column) {
    const std::string name = item->text(nameColumn).toStdString();
    if (column == nameColumn) {
        // Selected entities stay selected, so that they can be moved to an entity layer.
        Selection selection = m_document.selection();
        if (m_document.level().findLayer(name)->kind != LayerKind::Entities ||
            selection.layer == name)
            selection.entities.clear();
        selection.asset.reset();
        selection.layer = name;
        m_document.select(selection);
        return;
    }
    m_document.edit(column == visibleColumn ? tr("Show or Hide Layer") : tr("Lock or Unlock Layer"),
                    [&](Draft& draft) {
                        Layer& layer = *draft.level().editLayer(name);
                        bool& flag = column == visibleColumn ? layer.visible : layer.locked;
                        flag = !flag;
                    });
}

void LayersPanel::refresh() {
    const Level& level = m_document.level();
    const Selection& selection = m_document.selection();
    const auto count = static_cast<int>(level.layers.size());
    m_hint->setVisible(count == 0);
    while (m_list->topLevelItemCount() > count)
        delete m_list->topLevelItem(0);
    for (int row = 0; row < count; ++row) {
        const Layer& layer = *level.layers[static_cast<std::size_t>(count - 1 - row)];
        QTreeWidgetItem* item = row < m_list->topLevelItemCount() ? m_list->topLevelItem(row)
                                                                  : new QTreeWidgetItem(m_list);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(nameColumn, qt(layer.name));
        item->setIcon(nameColumn, layer.rules ? iconNamed("auto_layer") : iconOf(layer.kind));
        item->setToolTip(nameColumn,
                         layer.looseTiles.empty()
                             ? QString()
                             : tr("Stacked or off-grid tiles: %1").arg(layer.looseTiles.size()));
        item->setIcon(visibleColumn, iconNamed(layer.visible ? "shown" : "hidden"));
        item->setIcon(lockedColumn, iconNamed(layer.locked ? "locked" : "unlocked"));
        item->setToolTip(visibleColumn, tr("Show or hide"));
        item->setToolTip(lockedColumn, tr("Lock or unlock"));
        item->setSelected(layer.name == selection.layer);
    }
    const Layer* active = level.findLayer(selection.layer);
    for (QWidget* button : std::as_const(m_needLayer))
        button->setEnabled(active != nullptr);
    m_rules->setVisible(activeAutoLayer(level, selection) != nullptr);
    m_adopt->setEnabled(active && active->kind == LayerKind::Entities &&
                        !selection.entities.empty());
}

} // namespace dabble
