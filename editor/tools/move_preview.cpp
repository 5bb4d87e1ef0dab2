#include "editor/tools/move_preview.h"

#include "core/sim/sim.h"

namespace dabble {
namespace {

constexpr int longestPreview = 5 * ticksPerSecond;

/// The player alone on a floor, with its soles at the origin.
class PreviewStage {
public:
    PreviewStage(const PreviewedPlayer& player, bool hasWall, bool hasFloor)
        : m_sim(castFor(player, hasWall, hasFloor)), m_height(player.size.y) {}

    const SimState& state() const { return m_sim.state(); }
    const EntityState& body() const { return state().entities.front(); }
    Vec2 soles() const { return body().position - Vec2(0, m_height / 2); }
    void step(Input input) { m_sim.step(input); }

private:
    static Cast castFor(const PreviewedPlayer& player, bool hasWall, bool hasFloor) {
        constexpr double width = 4000;
        Level level{.gravity = player.gravity, .killPlane = false};
        const auto addSolid = [&](const char* id, Vec2 centre, Vec2 size) -> Entity& {
            Entity& entity = level.entities.emplace_back().edit();
            entity.id = id;
            entity.transform = {.position = centre, .size = size};
            entity.collider.emplace();
            return entity;
        };
        Entity& hero = addSolid("a", {0, player.size.y / 2}, player.size);
        hero.mass.emplace();
        hero.player.emplace();
        hero.agility = player.agility;
        hero.agility->runAction = player.agility.runAction.empty() ? "" : "up";
        hero.agility->ledgeGrab = false;
        if (hasFloor)
            addSolid("floor", {0, -0.5}, {width, 1});
        if (hasWall)
            addSolid("wall", {-player.size.x / 2 - 0.51, 0}, {1, width});
        Project project;
        project.levels["stage"] = std::move(level);
        return {project, "stage"};
    }

    Sim m_sim;
    double m_height;
};

MovePreview previewOf(PreviewedPlayer player, MovePreview::Kind kind) {
    using Kind = MovePreview::Kind;
    Agility& agility = player.agility;
    agility.accelerationTime = 0;
    agility.glide = kind == Kind::Glide;
    agility.airJumps = kind == Kind::AirJumps ? agility.airJumps : 0;
    PreviewStage stage(player, kind == Kind::WallJump, true);
    Input way = kind == Kind::WallJump ? Input() : Input().hold(Action::Right);
    if (kind == Kind::Run)
        way.hold(Action::Up);
    for (int tick = 0; tick < 6; ++tick)
        stage.step(way);
    if (kind == Kind::WallJump) { // A hop takes it off the ground.
        stage.step(Input().hold(Action::Jump));
        stage.step(way);
        way.hold(Action::Right);
    }
    const Vec2 start = stage.soles();
    MovePreview preview{kind, {Vec2()}};
    int presses = kind == Kind::AirJumps ? agility.airJumps : kind == Kind::Dash ? 1 : 0;
    for (int tick = 0;
         tick < longestPreview && (tick == 0 || (stage.body().player.stance == Stance::Airborne &&
                                                 preview.path.back().y > 0));
         ++tick) {
        const bool isAtTop = tick > 0 && presses > 0 && stage.body().velocity.y <= 0 &&
                             stage.state().input.holds(Action::Jump);
        Input input = way;
        presses -= isAtTop ? 1 : 0;
        if (!isAtTop || kind == Kind::Dash)
            input.hold(Action::Jump);
        if (isAtTop && kind == Kind::Dash)
            input.hold(Action::Boost);
        stage.step(input);
        preview.path.push_back(stage.soles() - start);
    }
    return preview;
}

} // namespace

std::vector<MovePreview> PreviewedPlayer::arcs() const {
    const std::array<bool, MovePreview::kinds> isOn = {true,
                                                       !agility.runAction.empty(),
                                                       agility.airJumps > 0,
                                                       agility.dashDistance > 0,
                                                       agility.glide,
                                                       agility.wallJump};
    std::vector<MovePreview> all;
    for (std::size_t kind = 0; kind < isOn.size() && gravity.y < 0; ++kind)
        if (isOn[kind])
            all.push_back(previewOf(*this, static_cast<MovePreview::Kind>(kind)));
    return all;
}

std::vector<double> PreviewedPlayer::speeds(bool inAir) const {
    const auto ticksFor = [](double a, double b) {
        return std::min<std::int64_t>(ticksIn(std::max(a, b) + 0.2), longestPreview);
    };
    const std::int64_t held = ticksFor(agility.accelerationTime, agility.airAccelerationTime);
    const std::int64_t all = held + ticksFor(agility.brakingTime, agility.airBrakingTime);
    PreviewStage stage({agility, size, inAir ? Vec2() : Level().gravity}, false, !inAir);
    for (int tick = 0; tick < 6; ++tick)
        stage.step({});
    std::vector<double> found{0};
    for (std::int64_t tick = 0; tick < all; ++tick) {
        stage.step(tick < held ? Input().hold(Action::Right) : Input());
        found.push_back(stage.body().velocity.x);
    }
    return found;
}

} // namespace dabble
