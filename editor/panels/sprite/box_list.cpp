#include "editor/panels/sprite/box_list.h"

#include "core/model/queries/animation_rules.h"
#include "core/model/queries/box_names.h"
#include "core/model/schema/schema.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/text.h"
#include "editor/widgets/style.h"

#include <QGridLayout>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QToolButton>

namespace dabble {
namespace {

/// A player also gets a weapon that plays a sequence with the box.
void makeAttack(Entity& entity, const Sprite& sprite, const std::string& box) {
    entity.hazard->box = box;
    const auto hasBox = [&](const Step& step) {
        return sprite.frames[static_cast<std::size_t>(step.frame)].findBox(box) != nullptr;
    };
    const Sequence* swing = nullptr;
    // A sequence of all frames has the box too, so the shortest is the likeliest.
    for (const Sequence& sequence : sprite.sequences)
        if (std::ranges::any_of(sequence.steps, hasBox) &&
            (!swing || sequence.steps.size() < swing->steps.size()))
            swing = &sequence;
    if (!swing || !entity.player)
        return;
    const std::string motion(motionOf(sprite, *swing));
    if (std::ranges::count(entity.weapons, motion, &Weapon::sequence) == 0)
        entity.weapons.push_back({.fires = Firing::OnAction,
                                  .automatic = false,
                                  .rate = std::clamp(std::floor(1 / swing->duration()), 1.0, 60.0),
                                  .sequence = motion});
}

} // namespace

BoxList::BoxList(SpriteSession& session, BoxTool& tool)
    : m_session(session), m_list(new QListWidget),
      m_remove(iconButton("remove", tr("Remove it from the chosen frames"))),
      m_use(new QPushButton(tr("Use As"))) {
    m_list->setObjectName("boxes");
    m_list->setAccessibleName(tr("Boxes and points"));
    m_list->setToolTip(
        plainTip(tr("Double-click a name to change it. A faint one is not in this frame.")));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setMinimumHeight(3 * fontMetrics().height());
    m_remove->setObjectName("remove box");
    m_use->setObjectName("use box");
    m_use->setMenu(new QMenu(m_use));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (const bool isPoint : {false, true}) {
        QToolButton* add = isPoint ? iconButton("add_point", tr("Add a point, such as a hand"))
                                   : iconButton("add_box", tr("Add a box, such as a hitbox"));
        add->setObjectName(isPoint ? "add point" : "add box");
        grid->addWidget(add, 0, isPoint ? 1 : 0);
        connect(add, &QToolButton::clicked, this, [=, this, &tool] {
            tool.add(isPoint);
            m_list->setFocus();
            m_list->editItem(m_list->currentItem());
        });
    }
    grid->addWidget(m_remove, 0, 3);
    grid->setColumnStretch(2, 1);
    grid->addWidget(m_list, 1, 0, 1, 4);
    grid->addWidget(m_use, 2, 0, 1, 4);

    const auto choose = [this](const QListWidgetItem* item) {
        if (m_syncing || !item)
            return;
        m_session.setBox(item->data(Qt::UserRole).toString().toStdString());
        m_session.setMode(m_session.firstBox()->isPoint() ? SpriteMode::Point : SpriteMode::Box);
    };
    connect(m_list, &QListWidget::itemSelectionChanged, this,
            [=, this] { choose(m_list->selectedItems().value(0)); });
    connect(m_list, &QListWidget::itemClicked, this, choose);
    connect(m_list, &QListWidget::itemChanged, this, &BoxList::rename);
    connect(m_remove, &QToolButton::clicked, this, [=, this, &tool] {
        choose(m_list->currentItem());
        tool.remove();
    });
    connect(m_use->menu(), &QMenu::aboutToShow, this, [this] { fillUseMenu(*m_use->menu()); });
    connect(&session, &SpriteSession::changed, this, &BoxList::refresh);
}

void BoxList::refresh() {
    const QScopedValueRollback syncing(m_syncing, true);
    const Sprite* sprite = m_session.sprite();
    std::vector<std::string> names = sprite ? boxNamesOf(*sprite) : std::vector<std::string>();
    std::ranges::sort(names);
    while (m_list->count() > std::ssize(names))
        delete m_list->item(m_list->count() - 1);
    int row = 0;
    for (const std::string& name : names) {
        QListWidgetItem* item =
            row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        ++row;
        const auto first = std::ranges::find_if(
            sprite->frames, [&](const Frame& frame) { return frame.findBox(name); });
        const bool isPoint = first->findBox(name)->isPoint();
        if (item->data(Qt::UserRole) != qt(name) || item->data(Qt::UserRole + 1) != isPoint) {
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setText(qt(name));
            item->setData(Qt::UserRole, qt(name));
            item->setData(Qt::UserRole + 1, isPoint);
            item->setIcon(iconNamed(isPoint ? "point" : "box"));
        }
        item->setForeground(m_session.frame().findBox(name) ? themeColors::text
                                                            : themeColors::faint);
        if (name == m_session.box())
            m_list->setCurrentItem(item);
        item->setSelected(name == m_session.box());
    }
    m_use->setEnabled(sprite && m_session.firstBox());
    m_remove->setEnabled(m_use->isEnabled());
}

void BoxList::rename(QListWidgetItem* item) {
    if (m_syncing)
        return;
    const std::string old = item->data(Qt::UserRole).toString().toStdString();
    const std::string wanted = item->text().trimmed().toStdString();
    {
        const QScopedValueRollback syncing(m_syncing, true);
        item->setText(qt(old));
    }
    if (wanted.empty() || wanted == old)
        return;
    const std::string name = m_session.freeBoxName(wanted);
    m_session.document().edit(
        tr("Rename"), [&](Draft& draft) { renameBox(draft.project, m_session.name(), old, name); });
    m_session.setBox(name);
}

std::vector<std::string> BoxList::wearers() const {
    const Document& document = m_session.document();
    std::vector<std::string> all;
    std::vector<std::string> selected;
    for (const Shared<Entity>& entity : document.level().entities)
        if (entity->sprite && entity->sprite->name == m_session.name())
            (document.selection().contains(entity->id) ? selected : all).push_back(entity->id);
    return selected.empty() ? all : selected;
}

void BoxList::use(const QString& text, const std::function<void(Entity&)>& change) {
    const std::vector<std::string> ids = wearers();
    m_session.document().edit(text, [&](Draft& draft) {
        draft.select(ids);
        editSelected(draft, change);
    });
    emit m_session.document().explained(
        tr("%1: done for %2. The inspector has the rest.")
            .arg(text, ids.size() == 1 ? qt(ids.front()) : tr("%1 entities").arg(ids.size())));
}

void BoxList::attach(const std::string& id) {
    const std::string parent = wearers().front();
    m_session.document().edit(tr("Attach"), [&](Draft& draft) {
        dabble::setParent(draft, {id}, parent);
        draft.select(std::vector{id});
        editSelected(draft, [&](Entity& entity) {
            entity.attachment = Attachment{.point = m_session.box()};
        });
    });
}

void BoxList::fillUseMenu(QMenu& menu) {
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const std::vector<std::string> ids = wearers();
    if (ids.empty())
        return menu.addAction(tr("Put the sprite in the level first"))->setEnabled(false);
    const std::string name = m_session.box();
    const auto add = [&](const QString& text, const char* component,
                         const std::function<void(Entity&)>& change) {
        menu.addAction(iconNamed(component), text, this, [=, this] {
            use(text, [&](Entity& entity) {
                if (View::of(entity).find(component).isDefault() ||
                    (m_session.firstBox()->isPoint()))
                    addComponent(entity, component);
                change(entity);
            });
        });
    };
    if (!m_session.firstBox()->isPoint()) {
        add(tr("Collider"), "collider", [=](Entity& entity) { entity.collider->box = name; });
        add(tr("Attack"), "hazard",
            [=, this](Entity& entity) { makeAttack(entity, *m_session.sprite(), name); });
        add(tr("Where It Is Hurt"), "health", [=](Entity& entity) { entity.health->box = name; });
        return;
    }
    add(tr("A New Emitter's Place"), "emitters",
        [=](Entity& entity) { entity.emitters.back().point = name; });
    add(tr("A New Weapon's Muzzle"), "weapons",
        [=](Entity& entity) { entity.weapons.back().point = name; });
    QMenu* holds = menu.addMenu(iconNamed("attachment"), tr("The Holder Of"));
    // The nearest entities are the likeliest.
    constexpr std::size_t mostListed = 20;
    const Level& level = m_session.document().level();
    const Vec2 place = level.find(ids.front())->transform.position;
    std::multimap<double, std::string> near;
    for (const Shared<Entity>& entity : level.entities)
        if (entity->id != ids.front() && !entity->mass && !entity->camera)
            near.emplace(length(entity->transform.position - place), entity->id);
    for (const auto& entry : near)
        if (holds->actions().size() < qsizetype{mostListed})
            holds->addAction(menuText(qt(entry.second)), this,
                             [this, id = entry.second] { attach(id); });
    holds->setEnabled(!holds->isEmpty());
}

} // namespace dabble
