#include "editor/panels/auto_layers/tile_rule_list.h"

#include "editor/document/maps/auto_layer_edits.h"
#include "editor/document/text.h"
#include "editor/panels/tiles/tile_images.h"
#include "editor/widgets/style.h"
#include "editor/widgets/thumbnails.h"

#include <QBoxLayout>
#include <QToolButton>
#include <QTreeWidget>

namespace dabble {

TileRuleList::TileRuleList(Document& document) : m_document(document), m_tree(new QTreeWidget) {
    m_tree->setObjectName("tile rules");
    m_tree->setAccessibleName(tr("Rules"));
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(12);
    m_tree->setIconSize({20, 20});
    auto* row = new QHBoxLayout;
    const auto addButton = [&](const char* icon, const QString& text,
                               const std::function<void()>& run) {
        QToolButton* button = iconButton(icon, text);
        button->setObjectName(QString("tile rule ") + icon);
        connect(button, &QToolButton::clicked, this, run);
        row->addWidget(button);
    };
    addButton("add", tr("Add a rule in front of the chosen one"), [this] { addRule(false); });
    addButton("duplicate", tr("Copy the rule"), [this] { addRule(true); });
    addButton("parent", tr("Add a group"), [this] {
        edit(tr("Add Group"), [this](TileRuleSet& set, Groups::iterator group, Rules::iterator) {
            m_id = freeRuleId(set);
            set.groups.insert(group, {.id = m_id, .name = "group"});
        });
    });
    addButton("chevron_up", tr("Try it earlier"), [this] { shift(-1); });
    addButton("chevron_down", tr("Try it later"), [this] { shift(1); });
    addButton("delete", tr("Remove the rule or the group"), [this] {
        edit(tr("Remove Rule"), [](TileRuleSet& set, Groups::iterator group, Rules::iterator rule) {
            if (group != set.groups.end() && rule != group->rules.end())
                group->rules.erase(rule);
            else if (group != set.groups.end())
                set.groups.erase(group);
        });
    });
    row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(row);
    column->addWidget(m_tree);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        m_id = item ? item->data(0, Qt::UserRole).toInt() : -1;
        emit chosen();
    });
    connect(m_tree, &QTreeWidget::itemChanged, this,
            [this](const QTreeWidgetItem* item) { store(*item); });
}

const TileRuleSet* TileRuleList::ruleSet() const {
    const Layer* layer = activeAutoLayer(m_document.level(), m_document.selection());
    const Tileset* values =
        layer ? findAsset(m_document.project().tilesets,
                          valuesOf(m_document.project(), m_document.level(), *layer))
              : nullptr;
    return values ? values->findRuleSet(layer->rules->ruleSet) : nullptr;
}

TileRuleSet* TileRuleList::ruleSetIn(Draft& draft) const {
    if (!ruleSet())
        return nullptr;
    const Layer& layer = *activeAutoLayer(m_document.level(), m_document.selection());
    std::vector<TileRuleSet>& sets =
        draft.project.tilesets.at(valuesOf(draft.project, m_document.level(), layer))
            .edit()
            .ruleSets;
    return &*std::ranges::find(sets, layer.rules->ruleSet, &TileRuleSet::name);
}

namespace {

template <class Set> auto* ruleWithId(Set* set, int id) {
    decltype(set->groups[0].rules.data()) found = nullptr;
    for (std::size_t i = 0; set && i < set->groups.size(); ++i)
        for (auto& rule : set->groups[i].rules)
            found = rule.id == id ? &rule : found;
    return found;
}

} // namespace

const TileRule* TileRuleList::chosenRule() const {
    return ruleWithId(ruleSet(), m_id);
}

TileRule* TileRuleList::chosenRuleIn(Draft& draft) const {
    return ruleWithId(ruleSetIn(draft), m_id);
}

void TileRuleList::edit(
    const QString& text,
    const std::function<void(TileRuleSet&, Groups::iterator, Rules::iterator)>& change) {
    m_document.edit(text, [&](Draft& draft) {
        TileRuleSet* set = ruleSetIn(draft);
        if (!set)
            return;
        const auto group = std::ranges::find_if(set->groups, [this](const TileRuleGroup& one) {
            return one.id == m_id || std::ranges::count(one.rules, m_id, &TileRule::id) > 0;
        });
        change(*set, group,
               group == set->groups.end() ? Rules::iterator()
                                          : std::ranges::find(group->rules, m_id, &TileRule::id));
    });
}

void TileRuleList::addRule(bool asCopy) {
    edit(tr("Add Rule"), [&](TileRuleSet& set, Groups::iterator group, Rules::iterator rule) {
        if (group == set.groups.end()) {
            group = set.groups.empty() ? set.groups.insert(group, {.id = 1, .name = "group"})
                                       : set.groups.begin();
            rule = group->rules.end();
        }
        TileRule added = asCopy && rule != group->rules.end()
                             ? *rule
                             : TileRule{.pattern = {0, 0, 0, 0, anyRuleValue, 0, 0, 0, 0}};
        m_id = added.id = freeRuleId(set);
        group->rules.insert(rule == group->rules.end() ? group->rules.begin() : rule,
                            std::move(added));
    });
}

void TileRuleList::shift(int by) {
    edit(tr("Move Rule"), [by](TileRuleSet& set, Groups::iterator group, Rules::iterator rule) {
        if (group == set.groups.end())
            return;
        const bool isOutermost = group == (by < 0 ? set.groups.begin() : set.groups.end() - 1);
        if (rule != group->rules.end() &&
            rule != (by < 0 ? group->rules.begin() : group->rules.end() - 1)) {
            std::iter_swap(rule, rule + by);
        } else if (rule != group->rules.end() && !isOutermost) {
            Rules& next = (group + by)->rules;
            next.insert(by < 0 ? next.end() : next.begin(), *rule);
            group->rules.erase(rule);
        } else if (!isOutermost) {
            std::iter_swap(group, group + by);
        }
    });
}

void TileRuleList::store(const QTreeWidgetItem& item) {
    const int id = item.data(0, Qt::UserRole).toInt();
    const Qt::CheckState state = item.checkState(0);
    const std::string name = item.text(0).toStdString();
    m_document.edit(tr("Change Rule"), [&](Draft& draft) {
        TileRuleSet* set = ruleSetIn(draft);
        if (TileRule* rule = item.parent() ? ruleWithId(set, id) : nullptr)
            rule->active = state == Qt::Checked;
        if (item.parent() || !set)
            return;
        TileRuleGroup& group = *std::ranges::find(set->groups, id, &TileRuleGroup::id);
        group.name = name;
        group.active = state == Qt::Checked;
        std::vector<int>& asked =
            draft.level()
                .editLayer(activeAutoLayer(m_document.level(), draft.selection)->name)
                ->rules->groups;
        std::erase(asked, id);
        if (state == Qt::PartiallyChecked)
            asked.push_back(id);
    });
}

void TileRuleList::fill(const TileRuleSet& set, const Layer& layer) {
    // Items are kept, since one may be in the middle of telling of its change.
    const auto itemAt = [this](QTreeWidgetItem* parent, int row, int id) {
        QTreeWidgetItem* item =
            row < parent->childCount() ? parent->child(row) : new QTreeWidgetItem(parent);
        item->setData(0, Qt::UserRole, id);
        if (id == m_id)
            m_tree->setCurrentItem(item);
        return item;
    };
    const auto trim = [](QTreeWidgetItem* parent, int count) {
        while (parent->childCount() > count)
            delete parent->child(count);
    };
    int groups = 0;
    for (const TileRuleGroup& group : set.groups) {
        const bool isNew = groups == m_tree->topLevelItemCount();
        QTreeWidgetItem* heading = itemAt(m_tree->invisibleRootItem(), groups++, group.id);
        heading->setText(0, qt(group.name));
        heading->setFlags(heading->flags() | Qt::ItemIsEditable | Qt::ItemIsUserTristate);
        heading->setToolTip(
            0,
            plainTip(tr("A group that is half ticked applies only to this layer of this level.")));
        heading->setCheckState(0, group.active ? Qt::Checked
                                  : std::ranges::count(layer.rules->groups, group.id) > 0
                                      ? Qt::PartiallyChecked
                                      : Qt::Unchecked);
        heading->setExpanded(isNew || heading->isExpanded());
        int rules = 0;
        for (const TileRule& rule : group.rules) {
            QTreeWidgetItem* item = itemAt(heading, rules++, rule.id);
            const bool hasTile =
                !rule.tiles.empty() && !rule.tiles[0].empty() && !layer.tilesets.empty();
            item->setIcon(0, hasTile ? thumbnail(tileImage(m_document.project(), layer.tilesets[0],
                                                           rule.tiles[0][0]),
                                                 20)
                                     : iconNamed("warning"));
            item->setText(0, !hasTile
                                 ? tr("No tiles yet")
                                 : QString("%1 × %1").arg(rule.side()) +
                                       (rule.chance < 1 ? tr(", %1%").arg(qRound(rule.chance * 100))
                                                        : QString()));
            item->setCheckState(0, rule.active ? Qt::Checked : Qt::Unchecked);
        }
        trim(heading, rules);
    }
    trim(m_tree->invisibleRootItem(), groups);
}

void TileRuleList::refresh() {
    const TileRuleSet* set = ruleSet();
    const Layer* layer = activeAutoLayer(m_document.level(), m_document.selection());
    auto shown =
        set ? std::optional(std::tuple(*set, *layer->rules, layer->tilesets)) : std::nullopt;
    if (shown == m_shown)
        return;
    m_shown = std::move(shown);
    const QSignalBlocker quiet(m_tree);
    const int before = m_id;
    if (!set)
        return m_tree->clear();
    if (!chosenRule() && std::ranges::count(set->groups, m_id, &TileRuleGroup::id) == 0)
        m_id = set->groups.empty()            ? -1
               : set->groups[0].rules.empty() ? set->groups[0].id
                                              : set->groups[0].rules[0].id;
    fill(*set, *layer);
    if (m_id != before)
        QMetaObject::invokeMethod(this, &TileRuleList::chosen, Qt::QueuedConnection);
}

} // namespace dabble
