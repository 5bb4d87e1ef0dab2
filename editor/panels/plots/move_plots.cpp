#include "editor/panels/plots/move_plots.h"

#include "editor/panels/plots/entity_plot.h"
#include "editor/tools/gameplay_handles.h"
#include "editor/viewport/gameplay_overlay.h"
#include "editor/widgets/style.h"

#include <QCoreApplication>

namespace dabble {
namespace {

class PacePlot : public EntityPlot {
    Q_DECLARE_TR_FUNCTIONS(dabble::PacePlot)

public:
    PacePlot(Playback& playback, const std::string& id)
        : EntityPlot(playback, id, tr("seconds"),
                     {{tr("Speed on the ground (u/s)"), themeColors::accent},
                      {tr("In the air"), themeColors::warm, true}}) {
        setObjectName("pace");
    }

private:
    void plot(const Entity& entity, const EntityState& /*state*/) override {
        const PreviewedPlayer player{entity.agility.orDefault(), entity.transform.size,
                                     game().cast().level().pull()};
        if (std::exchange(m_player, player) == player)
            return;
        for (int line = 0; line < 2; ++line) {
            QList<double> times;
            QList<double> speeds;
            for (const double speed : player.speeds(line == 1)) {
                times += static_cast<double>(times.size()) * secondsPerTick;
                speeds += speed;
            }
            setPoints(line, times, speeds);
            present(0, times.back(), 0, std::max(player.agility.footSpeed, 1.0) * 1.15);
        }
        setShown(1, !game().cast().level().topDown);
    }

    std::optional<PreviewedPlayer> m_player;
};

class ArcPlot : public EntityPlot {
    Q_DECLARE_TR_FUNCTIONS(dabble::ArcPlot)

public:
    ArcPlot(Playback& playback, const std::string& id, bool showsMoves)
        : EntityPlot(playback, id, tr("across and up (u)"), lines()), m_showsMoves(showsMoves) {
        setObjectName(showsMoves ? "arcs" : "arc");
    }

private:
    static std::vector<Line> lines() {
        std::vector<Line> all;
        for (const QString& name :
             {tr("Jump"), tr("Run"), tr("Air jumps"), tr("Dash"), tr("Glide"), tr("Wall")})
            all.push_back(
                {name, toCurrentTheme(colorOf(static_cast<MovePreview::Kind>(all.size())))});
        return all;
    }

    void plot(const Entity& entity, const EntityState& /*state*/) override {
        if (!m_previews.follow(entity, game().cast().level()))
            return;
        for (int line = 0; line < int{MovePreview::kinds}; ++line)
            setShown(line, false);
        Vec2 most(1, 1);
        for (const auto& [kind, path] : m_previews.arcs()) {
            if (!m_showsMoves && kind != MovePreview::Kind::Jump)
                break;
            QList<double> across;
            QList<double> up;
            for (const Vec2 place : path) {
                across += place.x;
                up += place.y;
                most = {std::max(most.x, place.x), std::max(most.y, place.y)};
            }
            setPoints(static_cast<int>(kind), across, up);
            setShown(static_cast<int>(kind), true);
        }
        present(0, most.x * 1.03, 0, most.y * 1.15);
    }

    MovePreviews m_previews;
    bool m_showsMoves;
};

} // namespace

QWidget* movePlotFor(std::string_view heading, Playback& playback, const std::string& entity) {
    const Cast& cast = playback.game().cast();
    const Entity* own = cast.authoredLevel().find(entity);
    if (own && own->player && !jumpsByKeys(*own, false))
        return nullptr;
    if (heading == "Weight")
        return new PacePlot(playback, entity);
    return !cast.level().topDown && (heading.empty() || heading == "Moves")
               ? new ArcPlot(playback, entity, !heading.empty())
               : nullptr;
}

} // namespace dabble
