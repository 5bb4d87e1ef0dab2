#include "editor/panels/outliner.h"

#include "editor/document/edits/entity_edits.h"
#include "editor/document/text.h"
#include "editor/panels/asset_icons.h"
#include "editor/widgets/style.h"

#include <QDropEvent>
#include <QLabel>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <set>

namespace dabble {
namespace {

std::string idOf(const QTreeWidgetItem* item) {
    return item->data(0, Qt::UserRole).toString().toStdString();
}

void showEntity(QTreeWidgetItem& row, const Entity& entity) {
    row.setFlags(row.flags() | Qt::ItemIsEditable);
    row.setData(0, Qt::UserRole, qt(entity.id));
    row.setText(0, qt(entity.id));
    row.setIcon(0, iconOf(entity));
    row.setData(0, Qt::ForegroundRole,
                entity.prefab.empty() ? QVariant() : QVariant(themeColors::instance));
}

bool isPlacedAlike(const Shared<Entity>& a, const Shared<Entity>& b) {
    return a.get() == b.get() || (a->id == b->id && a->parent == b->parent && a->layer == b->layer);
}

} // namespace

Outliner::Outliner(Document& document) : m_document(document) {
    setAccessibleName(tr("Entities"));
    setHeaderHidden(true);
    m_hint = hintInside(*viewport(),
                        tr("This level is empty. Use Add, or drag something from the Library."));
    setIndentation(12);
    setDragDropMode(InternalMove);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(EditKeyPressed | SelectedClicked);
    setContextMenuPolicy(Qt::ActionsContextMenu);

    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        // A click on one of several selected rows selects it alone, and must not rename it.
        setEditTriggers(EditKeyPressed |
                        (selectedItems().size() > 1 ? NoEditTriggers : SelectedClicked));
        if (m_syncing)
            return;
        const QScopedValueRollback syncing(m_syncing, true);
        std::vector<std::string> ids;
        for (const QTreeWidgetItem* item : selectedItems())
            ids.push_back(idOf(item));
        m_selected = ids;
        m_document.selectEntities(std::move(ids));
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (m_syncing)
            return;
        // Queued, since renaming replaces the row that is still being edited.
        const auto rename = [this, id = idOf(item), name = item->text(0).trimmed().toStdString()] {
            m_shown.clear(); // Force a rebuild, or a refused name would stay in the row.
            m_document.edit(tr("Rename"), [&](Draft& draft) { renameEntity(draft, id, name); });
            refresh();
        };
        QMetaObject::invokeMethod(this, rename, Qt::QueuedConnection);
    });
    connect(&document, &Document::projectChanged, this, &Outliner::refresh);
    connect(&document, &Document::selectionChanged, this, &Outliner::refresh);
    refresh();
}

void Outliner::refresh() {
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    const std::vector<Shared<Entity>>& entities = m_document.level().entities;
    std::vector<std::string> layers;
    for (const Shared<Layer>& layer : m_document.level().layers)
        if (layer->kind == LayerKind::Entities)
            layers.push_back(layer->name);
    const bool rearranged =
        layers != m_layers || !std::equal(entities.begin(), entities.end(), m_shown.begin(),
                                          m_shown.end(), isPlacedAlike);
    if (rearranged)
        rebuild(layers);
    for (std::size_t i = 0; i < entities.size() && !rearranged; ++i)
        if (m_shown[i].get() != entities[i].get())
            showEntity(*m_rows.at(entities[i]->id), *entities[i]);
    m_shown = entities;
    m_hint->setVisible(entities.empty());
    m_layers = std::move(layers);
    if (std::exchange(m_selected, m_document.selection().entities) != m_selected || rearranged)
        showSelection();
}

void Outliner::rebuild(const std::vector<std::string>& layers) {
    std::map<std::string, bool> wasExpanded;
    for (const auto& [id, row] : m_rows)
        if (row->childCount() > 0)
            wasExpanded[id] = row->isExpanded();
    const int scrolled = verticalScrollBar()->value();
    clear();
    m_rows.clear();

    const std::vector<Shared<Entity>>& entities = m_document.level().entities;
    for (const Shared<Entity>& entity : entities)
        showEntity(*(m_rows[entity->id] = new QTreeWidgetItem), *entity);
    std::map<std::string, QTreeWidgetItem*> headings;
    QList<QTreeWidgetItem*> top;
    for (const std::string& layer : layers) {
        auto* heading = headings[layer] = new QTreeWidgetItem({qt(layer)});
        heading->setFlags(Qt::ItemIsEnabled | Qt::ItemIsDropEnabled);
        heading->setForeground(0, themeColors::faint);
        // Every row is as high as the first, so a heading needs an icon too.
        heading->setIcon(0, iconOf(LayerKind::Entities));
        top.prepend(heading);
    }
    const Hierarchy hierarchy(entities);
    QList<QTreeWidgetItem*> inFront;
    for (std::size_t i = entities.size(); i-- > 0;) {
        const Entity& entity = *entities[i];
        QTreeWidgetItem* row = m_rows[entity.id];
        if (hierarchy.parentOf(i))
            m_rows[entity.parent]->addChild(row);
        else if (headings.contains(entity.layer))
            headings[entity.layer]->addChild(row);
        else
            inFront += row;
    }
    setRootIsDecorated(!layers.empty() || !hierarchy.children().empty());
    addTopLevelItems(inFront + top);
    expandAll();
    // The links of a rope begin folded away.
    for (const std::size_t child : hierarchy.children())
        if (!entities[child]->joints.empty() && m_rows[entities[child]->parent]->childCount() > 2)
            wasExpanded.try_emplace(entities[child]->parent, false);
    for (const auto& [id, isExpanded] : wasExpanded)
        if (!isExpanded && m_rows.contains(id))
            m_rows[id]->setExpanded(false);
    verticalScrollBar()->setValue(scrolled);
}

void Outliner::showSelection() {
    QItemSelection rows;
    for (const std::string& id : m_selected) {
        const QModelIndex row = indexFromItem(m_rows.at(id));
        rows.select(row, row);
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty())
        selectionModel()->setCurrentIndex(rows.back().topLeft(), QItemSelectionModel::NoUpdate);
}

void Outliner::dropEvent(QDropEvent* event) {
    const QTreeWidgetItem* target = itemAt(event->position().toPoint());
    if (target && (dropIndicatorPosition() == AboveItem || dropIndicatorPosition() == BelowItem))
        target = target->parent();
    const std::string parent = target ? idOf(target) : "";
    const std::string layer = target && parent.empty() ? target->text(0).toStdString() : "";
    // The rows follow the document. Qt must not move them itself, or lose them while it drags.
    event->setDropAction(Qt::IgnoreAction);
    event->accept();
    setState(NoState);
    const auto move = [=, this] {
        m_document.edit(tr("Change Parent"), [&](Draft& draft) {
            dabble::setParent(draft, draft.selection.entities, parent);
            if (parent.empty())
                editSelected(draft, [&](Entity& entity) { entity.layer = layer; });
        });
    };
    QMetaObject::invokeMethod(this, move, Qt::QueuedConnection);
}

} // namespace dabble
