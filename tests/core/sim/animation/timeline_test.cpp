#include "core/model/io/json_reader.h"
#include "core/model/queries/keying.h"
#include "core/sim/animation/animation.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <nlohmann/json.hpp>

namespace dabble::test {

class TimelineTest : public QObject {
    Q_OBJECT

    static Sequence sequenceOf(const std::string& json) {
        Sequence sequence;
        readJson(parseJson(json), Slot::of(sequence), "");
        return sequence;
    }

    /// `bot` plays the sequence, and carries `arm` one unit to its right.
    static Project robot(const std::string& sequence) {
        Project project = projectWith(R"(
            {"id": "bot", "sprite": {"name": "s"}, "transform": {"position": [2, 1]},
             "emitters": [{"enabled": false, "duration": 0.5, "velocity": {"x": [-3, 3], "y": 2}}]},
            {"id": "limb", "parent": "bot", "part": "arm", "transform": {"position": [3, 1]}})");
        addTestSprite(project, "s", 16, 16, 8);
        project.sprites["s"].edit().sequences = {sequenceOf(sequence)};
        return project;
    }

    static std::size_t frameOf(const Game& game) {
        return shownFrame(*game.cast().sprite(0), stateOf(game, "bot"));
    }

private slots:
    void theSwimCycleShowsTheRightFrameAtEveryTickOfAnHour() {
        const std::vector<int> ticks = {9, 15, 9, 6, 9, 24, 6, 6};
        Game game(robot(R"({"name": "swim", "steps": [
            {"frame": 0, "duration": 0.15}, {"frame": 1, "duration": 0.25},
            {"frame": 2, "duration": 0.15}, {"frame": 3, "duration": 0.1},
            {"frame": 4, "duration": 0.15}, {"frame": 5, "duration": 0.4},
            {"frame": 6, "duration": 0.1}, {"frame": 7, "duration": 0.1}]})"));
        for (std::size_t frame = 0; game.tick() <= 216000; frame = (frame + 1) % 8) {
            for (int i = 0; i < ticks[frame]; ++i) {
                QCOMPARE(frameOf(game), frame);
                game.stepSim();
            }
        }
    }

    void onceStopsAndPingPongRepeatsNoEnd() {
        for (const auto& [mode, expected] :
             {std::pair("once", "0122222"), {"loop", "0120120"}, {"ping_pong", "0121012"}}) {
            Game game(robot(QString(R"({"name": "a", "speed": 2, "mode": "%1", "steps": [
                {"frame": 0, "duration": 0.2}, {"frame": 1, "duration": 0.2}, {"frame": 2, "duration": 0.2}]})")
                                .arg(mode)
                                .toStdString()));
            std::string shown;
            for (int i = 0; i < 42; ++i, game.step())
                shown += std::to_string(frameOf(game));
            std::string wanted;
            for (const char frame : std::string(expected))
                wanted.append(6, frame);
            QCOMPARE(shown, wanted);
        }
    }

    void easingsFollowTheirFormulas() {
        COMPARE_NEAR(eased(Easing::Linear, 0.25), 0.25, 1e-12);
        COMPARE_NEAR(eased(Easing::Hold, 0.99), 0, 0);
        COMPARE_NEAR(eased(Easing::Smooth, 0.25), 3 * 0.25 * 0.25 - 2 * std::pow(0.25, 3), 1e-12);
        QVERIFY(eased(Easing::In, 0.25) < 0.25 && eased(Easing::Out, 0.25) > 0.25);
        QVERIFY(eased(Easing::Back, 0.7) > 1);
        for (const Easing easing : {Easing::Smooth, Easing::In, Easing::Out, Easing::Back,
                                    Easing::Bounce, Easing::Elastic}) {
            COMPARE_NEAR(eased(easing, 0), 0, 1e-9);
            COMPARE_NEAR(eased(easing, 1), 1, 1e-3);
        }
    }

    void tracksKeyPropertiesPartsAndPalettesAndLeaveTheProjectAlone() {
        const Project project = robot(R"({"name": "a", "mode": "once", "tracks": [
            {"property": "sprite.opacity", "keys": [{"time": 0, "value": [1]}, {"time": 1, "value": [-1]}]},
            {"property": "transform.rotation", "keys": [{"time": 0, "value": [0]}, {"time": 1, "value": [2]}]},
            {"target": "arm", "property": "transform.position", "keys": [{"time": 0, "value": [0, 0]}, {"time": 1, "value": [4, 0]}]},
            {"palette": "s", "property": "colors.1", "keys": [{"time": 0, "value": [0, 0, 0, 255]}, {"time": 1, "value": [200, 100, 40, 255]}]}]})");
        Game game(project);
        run(game, 15);
        COMPARE_NEAR(game.cast()[0].sprite->opacity, 0.5, 1e-9);
        COMPARE_NEAR(stateOf(game, "limb").position.x, 2 + 2 * std::cos(0.5), 1e-6);
        COMPARE_NEAR(stateOf(game, "limb").position.y, 1 + 2 * std::sin(0.5), 1e-6);
        COMPARE_NEAR(stateOf(game, "limb").rotation, 0.5, 1e-9);
        QVERIFY(game.cast().project().palettes.at("s")->colors[1] == Color(0x32190aff));
        run(game, 60);
        QCOMPARE(game.cast()[0].sprite->opacity, 0.0); // Clamped to its minimum.
        QVERIFY(game.cast().snapshot() == project);
    }

    void eventsSoundBurstAndStartACutscene() {
        Project project = robot(R"({"name": "a", "length": 1, "events": [
            {"time": 0.25, "kind": "particles", "count": 7}, {"time": 0.5, "kind": "sound", "sound": "beep"},
            {"time": 0.5, "kind": "trigger", "name": "dusk"}]})");
        project.sounds["beep"] = Sound();
        project.levels["main"].edit().timelines = {
            sequenceOf(R"({"name": "dusk", "mode": "once", "tracks": [
            {"property": "gravity", "keys": [{"time": 0, "value": [0, 0]}, {"time": 1, "value": [0, -60]}]}]})")};
        Game game(project);
        run(game, 30);
        QCOMPARE(game.effects().sources().at("bot").pools[0].spawned(), 7U);
        QVERIFY(game.mixer().isSilent());
        QCOMPARE(game.cast().level().gravity.y, -30.0);
        run(game, 11);
        QVERIFY(!game.mixer().isSilent());
        COMPARE_NEAR(game.cast().level().gravity.y, -10, 1e-4);
        run(game, 139);
        QCOMPARE(game.effects().sources().at("bot").pools[0].spawned(), 21U);
    }

    void aRehearsalScrubsParticlesAndPalettesBothWays() {
        Project project =
            robot(R"({"name": "a", "length": 4, "events": [{"time": 2.2, "kind": "particles"}],
            "tracks": [{"palette": "s", "property": "colors.1", "keys": [{"time": 0, "value": [0, 0, 0, 255]}, {"time": 4, "value": [240, 0, 0, 255]}]}]})");
        Game game(project);
        run(game, 50);
        Game rehearsal(game, {"s", 0});
        std::vector<Canvas> forwards;
        for (const int ticks : {10, 140, 150, 230}) {
            rehearsal.seek(50 + ticks);
            forwards.push_back(rehearsal.draw());
        }
        QVERIFY(forwards[1] != forwards[2]);
        for (const auto& [ticks, picture] : {std::pair(150, 2), {140, 1}, {10, 0}}) {
            rehearsal.seek(50 + ticks);
            QVERIFY(rehearsal.draw() == forwards[picture]);
            QCOMPARE(rehearsal.effects().sources().at("bot").pools[0].alive(),
                     ticks > 132 ? 10U : 0U);
        }
        QCOMPARE(game.tick(), 50);
    }

    void anOnionSkinHasTheStepsOnEitherSide() {
        Game game(robot(R"({"name": "a", "steps": [{"frame": 3, "duration": 0.1},
                            {"frame": 4, "duration": 0.1}, {"frame": 5, "duration": 0.1}]})"));
        Game rehearsal(game, {"s", 0});
        const std::vector<OnionSkin> onionSkins =
            onionSkinsAround(rehearsal.cast(), rehearsal.state(), {"s", 0}, 0);
        QCOMPARE(onionSkins.size(), 2U);
        QCOMPARE(shownFrame(*game.cast().sprite(0), onionSkins[0].state.entities[0]), 5U);
        QCOMPARE(shownFrame(*game.cast().sprite(0), onionSkins[1].state.entities[0]), 4U);
    }

    void aKeyedPlatformCarriesACrateAndResumesTheSame() {
        Project project = projectWith(R"(
            {"id": "crate", "collider": {}, "mass": {}, "transform": {"position": [0, 1.01]}},
            {"id": "lift", "collider": {}, "transform": {"size": [4, 1]}})");
        project.levels["main"].edit().timelines = {
            sequenceOf(R"({"name": "up", "mode": "once", "autoplay": true, "tracks": [
            {"target": "lift", "property": "transform.position", "keys": [{"time": 0, "value": [0, 0]}, {"time": 5, "value": [0, 5]}]}]})")};
        Game game(project);
        run(game, 270);
        COMPARE_NEAR(stateOf(game, "crate").position.y, 5.5, 0.05);
        const std::uint64_t hash = game.state().hash();
        game.seek(130);
        game.seek(270);
        QCOMPARE(game.state().hash(), hash);
    }
};

DABBLE_SUITE(TimelineTest);

} // namespace dabble::test

#include "timeline_test.moc"
