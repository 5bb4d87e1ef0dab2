#include "editor/viewport/gameplay_overlay.h"

#include "core/model/queries/liquid_area.h"
#include "core/sim/movement/chasers.h"
#include "editor/document/subject.h"
#include "editor/tools/gameplay_handles.h"
#include "editor/viewport/guide_painter.h"
#include "editor/widgets/style.h"

#include <QCoreApplication>

namespace dabble {
namespace {

class GameplayOverlay : private GuidePainter {
    Q_DECLARE_TR_FUNCTIONS(dabble::GameplayOverlay)

public:
    GameplayOverlay(QPainter& painter, const ViewCamera& camera, const Game& game,
                    std::size_t index)
        : GuidePainter(painter, camera, game), m_index(index), m_box(m_cast.box(index, m_state)),
          m_mirror(m_state.entities[index].mirrored ? -1 : 1) {}

    void drawArcs(const std::vector<MovePreview>& arcs) {
        const Vec2 soles(m_box.centre.x, m_box.bounds().min.y);
        for (auto preview = arcs.size(); preview-- > 0;) {
            std::vector<Vec2> path = arcs[preview].path;
            for (Vec2& place : path)
                place = soles + Vec2(place.x * m_mirror, place.y);
            m_painter.setPen(QPen(seeThrough(darkColors::well, 170), 3.6));
            m_painter.drawPolyline(pointsOf(path));
            line(path, colorOf(arcs[preview].kind));
        }
    }

    void drawChaser(const Chaser& chaser) {
        ring(m_box.centre, chaser.range, darkColors::danger);
        ring(m_box.centre, chaser.giveUpRange, darkColors::faint);
        ring(m_box.centre, chaser.keepDistance, darkColors::accent);
        const Move move = m_state.entities[m_index].activity.move;
        const auto& all = m_state.components.of<ChaserState>();
        const auto own = all.find(m_cast.idOf(m_index));
        if (move == Move::None || own == all.end())
            return;
        std::vector<Vec2> way = own->second.detour;
        way.insert(way.begin(),
                   move == Move::Chase ? own->second.lastSeen : m_cast.startOf(m_index));
        way.push_back(m_box.centre);
        line(way, darkColors::warm, false, Qt::DashLine);
        mark(way.front(), darkColors::warm);
        label(m_index, move == Move::Chase ? tr("Chasing") : tr("Going home"));
    }

    void drawWeapon(const Weapon& weapon) {
        if (weapon.uses("range"))
            ring(m_box.centre, weapon.range, darkColors::violet);
        if (weapon.prefab.empty() || weapon.spread == 0)
            return;
        const WeaponGuide guide(m_cast[m_index], weapon, m_box, m_mirror < 0);
        const double heading = angleOf(guide.way(0));
        std::vector<Vec2> fan = arc(guide.muzzle, guide.reach, heading - weapon.spread / 2,
                                    heading + weapon.spread / 2);
        fan.push_back(guide.muzzle);
        fill(fan, darkColors::violet);
    }

    /// Outlines the cells that a painted liquid starts in.
    void drawCells(const Liquid& liquid) {
        const auto columns = static_cast<int>(columnsOf(liquid));
        const auto rows = static_cast<int>(liquid.cells.size());
        const auto isWet = [&](int x, int y) {
            return x >= 0 && y >= 0 && y < rows && x < columns &&
                   x < std::ssize(liquid.cells[static_cast<std::size_t>(y)]) &&
                   liquid.cells[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)] == '#';
        };
        const auto cornerAt = [&](int x, int y) {
            return m_camera.toPoint(m_box.centre + Vec2((1.0 * x / columns - 0.5) * m_box.size.x,
                                                        (0.5 - 1.0 * y / rows) * m_box.size.y));
        };
        QList<QLineF> sides;
        for (int y = 0; y <= rows && columns > 0; ++y) {
            for (int x = 0; x <= columns; ++x) {
                if (isWet(x, y) != isWet(x - 1, y))
                    sides.emplace_back(cornerAt(x, y), cornerAt(x, y + 1));
                if (isWet(x, y) != isWet(x, y - 1))
                    sides.emplace_back(cornerAt(x, y), cornerAt(x + 1, y));
            }
        }
        m_painter.setPen(QPen(darkColors::accent, 0));
        m_painter.drawLines(sides);
    }

private:
    std::size_t m_index;
    Box m_box;
    double m_mirror;
};

} // namespace

QColor colorOf(MovePreview::Kind kind) {
    return std::array{
        darkColors::accent, darkColors::text,  darkColors::warm,
        darkColors::danger, darkColors::solid, darkColors::violet}[static_cast<std::size_t>(kind)];
}

void drawGameplayGuides(QPainter& painter, const ViewCamera& camera, const Game& game,
                        const Selection& selection, MovePreviews& previews) {
    const auto index =
        game.cast().indexOf(representativeOf(game.cast().authoredLevel(), selection));
    if (!index)
        return;
    const Entity& entity = game.cast()[*index];
    GameplayOverlay overlay(painter, camera, game, *index);
    if (jumpsByKeys(entity, game.cast().level().topDown)) {
        previews.follow(entity, game.cast().level());
        overlay.drawArcs(previews.arcs());
    }
    if (entity.liquid && entity.liquid->shape == LiquidShape::Cells)
        overlay.drawCells(*entity.liquid);
    if (entity.chaser)
        overlay.drawChaser(*entity.chaser);
    for (const Weapon& weapon : entity.weapons)
        overlay.drawWeapon(weapon);
}

} // namespace dabble
