#include "app/commands/commands.h"
#include "app/commands/game_options.h"
#include "core/host/play_reporter.h"
#include "core/model/io/json_reader.h"
#include "core/model/io/json_writer.h"
#include "core/sim/animation/animation.h"
#include "core/sim/liquids/liquid_body.h"
#include "core/sim/player/moves_state.h"

#include <nlohmann/json.hpp>
#include <ostream>

namespace dabble {
namespace {

nlohmann::json variablesReport(const Variables& variables) {
    auto report = nlohmann::json::object();
    for (const auto& [name, value] : variables)
        report[name] = value.kind == VariableKind::Number ? nlohmann::json(value.number)
                                                          : parseJson(jsonValue(value));
    return report;
}

/// A script may give a variable a name that is not UTF-8.
std::string textOf(const nlohmann::json& json) {
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

nlohmann::json entityReport(const Game& game, std::size_t index) {
    const Entity& entity = game.cast().componentsOf(index);
    const std::string& id = game.cast().idOf(index);
    const EntityState& state = game.state().entities[index];
    nlohmann::json report = {{"position", {state.position.x, state.position.y}},
                             {"velocity", {state.velocity.x, state.velocity.y}},
                             {"rotation", state.rotation}};
    if (entity.player)
        report["state"] = stanceName(state.player.stance);
    if (entity.player || entity.chaser)
        report["move"] = nameOf(state.activity.move);
    if (const auto breath = breathOf(game.cast(), game.state(), index))
        report["breath"] = *breath;
    if (const Sprite* sprite = game.cast().authoredSprite(index);
        sprite && state.sequence != noIndex) {
        report["sequence"] = sprite->sequences[static_cast<std::size_t>(state.sequence)].name;
        report["frame"] = shownFrame(*sprite, state);
    }
    if (entity.liquid)
        report["volume"] = LiquidBody(game.cast(), game.state(), index).volume();
    if (entity.health)
        report["health"] = state.isDead() ? 0 : entity.health->points - state.damage;
    if (const Variables own = variablesOf(game.cast(), game.state(), index); !own.empty())
        report["variables"] = variablesReport(own);
    if (entity.wiggle)
        report["wiggle"] = {{"distance", state.wiggleDistance}};
    const ComponentStates& components = game.state().components;
    if (entity.isFollower())
        report["follower"] = {{"mode", modeName(components.of<FollowerState>().at(id).mode)},
                              {"heading", state.heading}};
    if (entity.isSchool())
        for (const Fish& fish : components.of<SchoolState>().at(id).fish)
            report["school"].push_back({fish.position.x, fish.position.y});
    if (entity.legs) {
        const LegsState& legs = components.of<LegsState>().at(id);
        report["legs"]["posture"] = postureName(legs.posture);
        for (const Foot& foot : legs.feet)
            report["legs"]["feet"].push_back({{"position", {foot.position.x, foot.position.y}},
                                              {"planted", foot.phase == FootPhase::Planted}});
    }
    if (!entity.emitters.empty())
        for (const ParticlePool& pool : game.effects().sources().at(id).pools)
            report["emitters"].push_back({{"spawned", pool.spawned()}, {"alive", pool.alive()}});
    return report;
}

void printState(const Game& game, std::ostream& out) {
    const SessionState& session = game.state().session;
    auto entities = nlohmann::json::object();
    for (const std::size_t i : game.cast().backToFront)
        entities[game.cast().idOf(i)] = entityReport(game, i);
    out << R"({"tick":)" << game.tick() << R"(,"hash":")" << game.state().hashText()
        << R"(","level":)" << nlohmann::json(game.cast().levelName()) << R"(,"outcome":")"
        << std::array{"playing", "won", "lost"}[static_cast<std::size_t>(session.outcome)]
        << R"(","variables":)" << textOf(variablesReport(session.variables)) << R"(,"entities":)"
        << textOf(entities) << "}\n";
}

} // namespace

ExitCode simulateCommand(const Arguments& arguments, const Console& console) {
    const int ticks = arguments.number("ticks", 0, maxTicks);
    const int every = arguments.number("every", 1, maxTicks, maxTicks);
    const auto game = gameFor(
        arguments, OpenedProject(arguments, OpenedProject::Kind::FolderOrBundle), console.err);
    PlayReporter reporter([&](const std::string& line) { console.err << line << '\n'; });
    while (game->tick() < ticks) {
        game->step();
        reporter.note(game->state(), game->events());
        if (game->tick() % every == 0 && game->tick() != ticks)
            printState(*game, console.out);
    }
    printState(*game, console.out);
    return Success;
}

} // namespace dabble
