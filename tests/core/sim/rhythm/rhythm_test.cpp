#include "core/model/checks/check.h"
#include "core/model/io/project_files.h"
#include "core/sim/judging.h"
#include "core/sim/rhythm/beat.h"
#include "editor/document/content/templates.h"
#include "tests/support/audio_helpers.h"
#include "tests/support/suite.h"

namespace dabble::test {

class RhythmTest : public QObject {
    Q_OBJECT

    /// Key presses: each is a time in ticks, with its lane.
    using Presses = std::vector<std::pair<double, int>>;

    static Project level(const QString& rhythm, Scenario scenario = {}) {
        Project project =
            scenario.add("m", {}, {1, 1}, "'music': {'song': 's'}, 'rhythm': {" + rhythm + "}")
                .project();
        project.songs["s"] = clickTrack();
        return project;
    }

    static Project chart(const QString& notes, const QString& more = {}) {
        return level(more + "'lead_in': 1, 'loops': false, 'riffs': [{'notes': " + notes + "}]");
    }

    static void press(Game& game, const Presses& presses) {
        Replay replay;
        for (const auto& [moment, lane] : presses) {
            const int tick = int(moment);
            replay.inputs.push_back(
                {.tick = tick, .hold = {{"lane_" + std::to_string(lane)}}, .at = moment - tick});
            replay.inputs.push_back({.tick = tick + 2, .hold = std::vector<std::string>()});
        }
        game.setInputs(replay);
    }

    /// The first letter of each verdict.
    static std::string play(const Project& project, const Presses& presses) {
        Game game(project);
        press(game, presses);
        std::string verdicts;
        while (game.tick() < 130) {
            game.step();
            for (const Judgement& judgement : lastJudgements(game.state().levelState))
                verdicts += choicesOf(Verdict())[std::size_t(judgement.verdict)][0];
        }
        return verdicts;
    }

private slots:
    void aPressIsJudgedByItsMomentWithinTheTick() {
        // The note is at tick 24. Perfect is within 0.2 rows, or 1.2 ticks, and good within 3.
        for (const auto& [moment, verdict] : std::map<double, const char*>{{20.9, "m"},
                                                                           {21.1, "g"},
                                                                           {22.7, "g"},
                                                                           {22.9, "p"},
                                                                           {25.1, "p"},
                                                                           {25.3, "g"},
                                                                           {26.9, "g"},
                                                                           {27.1, "mm"}})
            QCOMPARE(play(chart("'1.......'"), {{moment, 1}}), verdict);
        QCOMPARE(play(chart("'1.......'"), {{24, 2}}), "mm");
        QCOMPARE(play(chart("'1.......'"), {}), "m");
        QCOMPARE(play(chart("'1.......'", "'good_window': 1,"), {{29, 1}}), "g");
        // Between beats, the windows are 0.1 and 0.45 rows.
        QCOMPARE(play(chart("'..1..1..'"), {{36.7, 1}, {56.8, 1}}), "gmm");
    }

    void aPressThatArrivesLateKeepsItsTime() {
        Game game(chart("'1.......'"));
        run(game, 28);
        const Action lane = *actionNamed("lane_1", {});
        game.setInput(Input().hold(lane), std::array{Press{lane, -3.5}});
        game.step();
        const Judgement judgement = lastJudgements(game.state().levelState).at(0);
        QCOMPARE(judgement.verdict, Verdict::Perfect);
        COMPARE_NEAR(judgement.error, 0.5 / 60, 1e-9);
        const std::uint64_t hash = game.state().hash();
        game.seek(0);
        game.seek(29);
        QCOMPARE(game.state().hash(), hash);
    }

    void withNoRiffsAnyKeyCountsAndOffBeatsNeedACombo() {
        const Project project = level("'lead_in': 1");
        QCOMPARE(play(project, {{24, 1}, {36, 2}, {48, 3}}), "pmp");
        QCOMPARE(play(project, {{24, 1}, {48, 2}, {72, 3}, {96, 4}, {108, 1}, {114, 2}}), "pppppp");
    }

    void combosMultiplyTheScore() {
        Game game(chart("'1...2...3...4...1...2...'",
                        "'combo_step': 2, 'score_variable': 's', 'combo_variable': 'c',"));
        press(game, {{24, 1}, {48, 2}, {74, 3}, {96, 4}, {144, 2}});
        game.seek(100);
        QCOMPARE(variableOf(game, "c"), 4.0);
        game.seek(150);
        QCOMPARE(variableOf(game, "s"), 100 + 100 + 2 * 50 + 2 * 100 + 100.0);
        QCOMPARE(variableOf(game, "c"), 1.0);
    }

    void repeatingTheOpponentEarnsTheBonus() {
        const Project project = chart("'1...2...', 'taught': true");
        QCOMPARE(play(project, {{30, 3}, {72, 1}, {96, 2}}), "ddppb");
        QCOMPARE(play(project, {{96, 2}}), "ddmp");
        QCOMPARE(play(project, {{72, 1}, {84, 4}, {96, 2}}), "ddpmp");
    }

    void calibrationMeasuresWhatJudgingTakesOff() {
        Game game(level("'calibrates': true, 'latency_variable': 'lag'"));
        press(game, {{30, 1}, {53.4, 1}, {85, 2}, {102.6, 1}, {126, 4}});
        game.seek(140);
        QCOMPARE(variableOf(game, "lag"), 100.0); // The median is 6 ticks.
        Project project = chart("'1.......'", "'latency': 0.05, 'latency_variable': 'lag',");
        project.settings.variables = {{.name = "lag", .start = 100}};
        QCOMPARE(play(project, {{33, 1}}), "p");
        QCOMPARE(play(project, {{24, 1}}), "m");
    }

    void withNoSongItGoesByTheLevelsTempo() {
        Project project = chart("'1...2...'");
        project.songs.clear();
        QCOMPARE(play(project, {{30, 1}, {62, 2}}), "pg");
    }

    void rulesHearBeatsJudgementsAndTheEnd() {
        const auto counting = [](const QString& when, const QString& variable) {
            return "{" + when + ", 'actions': [{'kind': 'add_to_variable', 'variable': '" +
                   variable + "'}]}";
        };
        Game game(
            level("'lead_in': 1, 'riffs': [{'notes': '1...2...'}]",
                  Scenario().rules(counting("'when': 'beat', 'beats': 2", "bars") + "," +
                                   counting("'when': 'judgement', 'lane': 2", "hits") + "," +
                                   counting("'when': 'judgement', 'verdict': 'miss'", "misses") +
                                   "," + counting("'when': 'song_end'", "laps"))));
        press(game, {{24, 1}, {50, 2}});
        game.seek(110);
        QCOMPARE(game.state().session.variables,
                 (Variables{{"bars", 3}, {"hits", 1}, {"laps", 1}, {"misses", 2}}));
    }

    void palettesSequencesAndEmittersFollowARisingTempo() {
        Project project = level(
            "'shown': false", Scenario().add("e", {}, {1, 1},
                                             "'sprite': {'name': 'art'}, 'emitters': "
                                             "[{'spawn_rate': 0, 'burst': 5, 'burst_beats': 1}]"));
        addTestSprite(project, "art", 2, 2, 2);
        project.sprites["art"].edit().sequences = {
            {.name = "a",
             .beats = 2,
             .steps = {{.frame = 0, .duration = 3}, {.frame = 1, .duration = 3}}}};
        project.songs["s"].edit().order.push_back(
            {.tempo = 225}); // 16 ticks to a beat, from tick 96.
        const Palette palette{
            .colors = {white, Color()},
            .animations = {{.interval = 1, .clock = ColorClock::Beats, .indices = {0, 1}}}};
        Game game(project);
        for (int tick = 1; tick < 160; tick += 2) {
            game.seek(tick);
            const int beat = tick < 96 ? tick / 24 : 4 + (tick - 96) / 16;
            QCOMPARE(project.sprites["art"]->sequences[0].frameAt(stateOf(game, "e").sequenceTicks),
                     std::size_t(beat % 2));
            QCOMPARE(game.effects().sources().at("e").pools[0].spawned(),
                     5U * std::uint64_t(beat + 1));
            QCOMPARE(palette.colorsAt(paletteTimeOf(game.cast(), game.state()))[0],
                     palette.colors[std::size_t(beat % 2)]);
        }
    }

    void dancersMoveAndGoBackToTheirOwnSequence() {
        const Project project = loadSample("dance");
        Game game(project);
        game.setInputs(*project.replays.at("win"));
        const auto moveOf = [&](const char* id, double beat) {
            game.seek(std::llround(beat * 60 / 108 * ticksPerSecond));
            return project.sprites.at("robot")
                ->sequences[std::size_t(stateOf(game, id).sequence)]
                .name;
        };
        QCOMPARE(moveOf("player", 8.5), "move_d");
        QCOMPARE(moveOf("player", 9.5), "idle");
        QCOMPARE(moveOf("rival", 26.5), "move_k");
        QCOMPARE(moveOf("player", 26.6), "idle");
    }

    void danceIsWonOnTheBeatAndLostOffIt() {
        const Project project = loadSample("dance");
        for (const int shift : {0, -9, 7, 16}) {
            Replay replay = *project.replays.at("win");
            for (InputChange& change : replay.inputs)
                change.tick += shift;
            Game game(project);
            game.setInputs(replay);
            while (game.state().session.outcome == Outcome::Playing && game.tick() < 5000)
                game.step();
            QCOMPARE(game.cast().levelName(), shift == 0 ? "won" : "lost");
            QCOMPARE(variableOf(game, "rival_charge"), shift == 0 ? 0.0 : 8.0);
        }
    }

    void whileItIsEditedItPlaysItself() {
        Game game(chart("'1...2...'"));
        game.setInput({Input::staying});
        game.seek(90);
        QCOMPARE(game.state().levelState.beat.rhythm.combo, 2);
    }

    void theLanesShowANoteOnItsWay() {
        // 68 pixels of lanes stand in the middle of 320. The line is 107 pixels, or 4 beats, down.
        Game game(chart("'.... 3...'"));
        const Canvas& canvas = game.draw();
        QCOMPARE(canvas.row(180 - 4 - 128 + 54)[126 + 2 * 17 + 8], standardLanes()[2].color.argb());
    }

    void aStrayCharacterIsWarnedOf() {
        VERIFY_CONTAINS(checkProject(chart("'1.5.'")).at(0).text(), "riffs.0.notes: character 3");
    }
};

DABBLE_SUITE(RhythmTest);

} // namespace dabble::test

#include "rhythm_test.moc"
