#include "editor/viewport/gameplay_overlay.h"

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
    if (entity.chaser)
        overlay.drawChaser(*entity.chaser);
    for (const Weapon& weapon : entity.weapons)
        overlay.drawWeapon(weapon);
}

} // namespace dabble
