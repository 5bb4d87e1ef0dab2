#include "editor/panels/world/world_view.h"

#include "core/model/queries/world.h"
#include "editor/document/maps/playable_maps.h"
#include "editor/document/maps/world_edits.h"
#include "editor/widgets/arrows.h"
#include "editor/widgets/style.h"

#include <QApplication>
#include <QMenu>

namespace dabble {
namespace {

/// The level in no world that `level` was dropped against, and that so joins its world. Null if it
/// touches a level of a world. Levels that it only covers do not count, nor does more than one.
const LaidOutLevel* newNeighbourOf(const LaidOutLevel& level, const std::vector<LevelGroup>& groups,
                                   const Project& project) {
    const LaidOutLevel* found = nullptr;
    for (const LevelGroup& group : groups)
        for (const LaidOutLevel& other : group.levels) {
            if (other.name == level.name || !other.area.meets(level.area.grownBy(0.5)))
                continue;
            if (group.world)
                return nullptr;
            if (!other.area.meets(level.area.grownBy(-0.5)) &&
                (!found || hasPlayer(*project.levels.at(other.name))))
                found = &other;
        }
    return found;
}

} // namespace

WorldView::WorldView(Document& document) : m_document(document) {
    setAccessibleName(tr("World"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 120);
    connect(&document, &Document::replaced, this, [this] { m_fits = true; });
    connect(&document, &Document::projectChanged, this, &WorldView::refresh);
    connect(&document, &Document::historyChanged, this, &WorldView::refresh);
    connect(&document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&m_pictures, &LevelPictures::changed, this, qOverload<>(&QWidget::update));
}

void WorldView::refresh() {
    // A stroke in the level is followed once it is over.
    if (!isVisible() || m_document.hasGesture())
        return;
    m_drag.reset();
    m_groups = layOutLevels(m_document.project());
    m_pictures.follow(m_document.project());
    fit();
}

void WorldView::fit() {
    constexpr double margin = 28;
    Bounds all = emptyBounds;
    for (const LevelGroup& group : m_groups)
        all = all.joined(group.area);
    if (m_fits && !m_groups.empty()) {
        m_zoom = std::min(
            {1.0, (width() - 2 * margin) / all.size().x, (height() - 2 * margin) / all.size().y});
        m_pan = QRectF(rect()).center() - QPointF(all.centre().x, all.centre().y) * m_zoom;
    }
    update();
}

bool WorldView::showsAll() const {
    return std::ranges::all_of(m_groups, [this](const LevelGroup& group) {
        return QRectF(rect()).contains(QRectF(toPoint(group.area.min), toPoint(group.area.max)));
    });
}

void WorldView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void WorldView::resizeEvent(QResizeEvent* /*event*/) {
    fit();
}

const LaidOutLevel* WorldView::find(const std::string& name) const {
    if (!m_document.project().levels.contains(name))
        return nullptr;
    if (m_drag && m_drag->now.name == name)
        return &m_drag->now;
    for (const LevelGroup& group : m_groups)
        if (const auto found = std::ranges::find(group.levels, name, &LaidOutLevel::name);
            found != group.levels.end())
            return &*found;
    return nullptr;
}

QRectF WorldView::rectOf(const std::string& level) const {
    const LaidOutLevel* found = find(level);
    return found ? QRectF(toPoint(found->area.min), toPoint(found->area.max)) : QRectF();
}

const LaidOutLevel* WorldView::levelAt(QPointF point) const {
    const LaidOutLevel* found = nullptr;
    for (const LevelGroup& group : m_groups)
        for (const LaidOutLevel& level : group.levels)
            if (rectOf(level.name).contains(point))
                found = &level;
    return found;
}

WorldPlace WorldView::worldFor(const LaidOutLevel& level) const {
    std::pair nearest(HUGE_VAL, WorldPlace());
    for (const LevelGroup& group : m_groups)
        for (const LaidOutLevel& other : group.levels)
            if (const double distance = other.name == level.name
                                            ? -1
                                            : length(other.area.centre() - level.area.centre());
                group.world && distance < nearest.first)
                nearest = {distance, *group.world};
    return nearest.second;
}

void WorldView::place(const LaidOutLevel& level) {
    std::vector<LaidOutLevel> placed = {level};
    if (const LaidOutLevel* other = newNeighbourOf(level, m_groups, m_document.project()))
        placed.push_back(*other);
    const WorldPlace world = worldFor(level);
    const bool showedAll = showsAll();
    m_fits = false;
    m_document.edit(tr("Move Level"), [&](Draft& draft) {
        const Project before = draft.project;
        for (const LaidOutLevel& one : placed) {
            const Vec2 position = one.origin - world.position;
            const auto pixels = [](double at) { return std::round(std::clamp(at, -1e9, 1e9)); };
            placeInWorld(draft.project, one.name,
                         {.name = world.name,
                          .depth = world.depth,
                          .position = {pixels(position.x), pixels(position.y)}});
        }
        equipNewNeighbours(draft.project, before);
    });
    // The view stays still, unless the move has pushed a level out of it.
    m_fits = showedAll && !showsAll();
    fit();
}

void WorldView::mousePressEvent(QMouseEvent* event) {
    m_pressed = event->position();
    m_drag.reset();
    if (const LaidOutLevel* level = levelAt(*m_pressed);
        level && event->button() != Qt::MiddleButton) {
        m_chosen = level->name;
        if (event->button() == Qt::LeftButton)
            m_drag = {*level, *level};
    }
    update();
}

void WorldView::mouseMoveEvent(QMouseEvent* event) {
    constexpr double snapReach = 8; // In points.
    if (!m_pressed)
        return;
    const QPointF way = event->position() - *m_pressed;
    if (!m_drag) {
        m_pan += way;
        m_pressed = event->position();
        m_fits = false;
    } else if (way.manhattanLength() >= QApplication::startDragDistance() ||
               m_drag->now.origin != m_drag->start.origin) {
        std::vector<Bounds> others;
        for (const LevelGroup& group : m_groups)
            for (const LaidOutLevel& level : group.levels)
                if (level.name != m_drag->start.name)
                    others.push_back(level.area);
        const auto moved = [this](Vec2 by) {
            const LaidOutLevel& start = m_drag->start;
            return LaidOutLevel{
                start.name, {start.area.min + by, start.area.max + by}, start.origin + by};
        };
        const Vec2 by = Vec2(way.x(), way.y()) / m_zoom;
        const LaidOutLevel free = moved(by);
        m_drag->now = moved(by + snappedShift(free.area, free.origin - worldFor(free).position,
                                              others, snapReach / m_zoom,
                                              m_document.project().settings.pixelsPerUnit));
    }
    update();
}

void WorldView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_pressed.reset();
    if (const auto drag = std::exchange(m_drag, std::nullopt);
        drag && drag->now.origin != drag->start.origin)
        place(drag->now);
    update();
}

void WorldView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const LaidOutLevel* level = levelAt(event->position()))
        m_document.select({level->name});
}

void WorldView::wheelEvent(QWheelEvent* event) {
    const double zoom =
        std::clamp(m_zoom * std::pow(1.2, event->angleDelta().y() / 120.0), 1e-7, 4.0);
    m_pan = event->position() + (m_pan - event->position()) * (zoom / m_zoom);
    m_zoom = zoom;
    m_fits = false;
    update();
}

bool WorldView::event(QEvent* event) {
    // Ctrl+0 fits this view while it has the focus, and not the level's.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->keyCombination() == (Qt::CTRL | Qt::Key_0)) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void WorldView::keyPressEvent(QKeyEvent* event) {
    const LaidOutLevel* level = find(m_chosen);
    const QPoint way = arrowOf(*event);
    if (event->keyCombination() == (Qt::CTRL | Qt::Key_0)) {
        m_fits = true;
        fit();
    } else if (event->key() == Qt::Key_Escape && m_drag) {
        m_drag.reset();
        m_pressed.reset();
        update();
    } else if (level && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        m_document.select({m_chosen});
    } else if (level && !way.isNull()) {
        const Vec2 by = Vec2(way.x(), way.y()) * m_document.project().settings.pixelsPerUnit;
        place({level->name, {level->area.min + by, level->area.max + by}, level->origin + by});
    } else {
        event->ignore();
    }
}

void WorldView::contextMenuEvent(QContextMenuEvent* event) {
    m_pressed.reset();
    const LaidOutLevel* under =
        event->reason() == QContextMenuEvent::Mouse ? levelAt(event->pos()) : find(m_chosen);
    if (!under)
        return;
    const std::string name = under->name;
    const Level& level = *m_document.project().levels.at(name);
    QMenu menu(this);
    menu.addAction(tr("Open"), [&] { m_document.select({name}); });
    const auto addEdit = [&](const QString& text, bool isEnabled,
                             const std::function<void(Project&)>& change) {
        menu.addAction(
                text,
                [=, this] { m_document.edit(text, [&](Draft& draft) { change(draft.project); }); })
            ->setEnabled(isEnabled);
    };
    addEdit(tr("Place a Player"), !hasPlayer(level),
            [&](Project& project) { placePlayer(project, name); });
    addEdit(tr("Fit Its Area to Its Contents"), level.map.has_value(), [&](Project& project) {
        const MapArea area = areaAround(project, name);
        setArea(project.levels.at(name).edit(), area, project.settings.pixelsPerUnit);
    });
    addEdit(tr("Take It Out of the World"), level.world.has_value(),
            [&](Project& project) { project.levels.at(name).edit().world.reset(); });
    menu.exec(event->globalPos());
}

} // namespace dabble
