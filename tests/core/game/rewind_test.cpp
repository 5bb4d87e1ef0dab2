#include "core/game/analysis/trace.h"
#include "editor/document/content/templates.h"
#include "editor/document/tunable_parameters.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class RewindTest : public QObject {
    Q_OBJECT

    /// The user's actions at one tick.
    struct Moment {
        Input input;
        std::optional<Vec2> click;
        std::optional<Project> edit;
    };
    using InputScript = std::vector<Moment>;
    using Sights = std::map<int, std::pair<std::uint64_t, Canvas>>;

    int below(std::size_t end) { return int((m_key = m_key.with(1)).bits() % end); }

    Project withAnyEdit(Project project, const std::string& level) {
        const auto& entities = project.levels.at(level)->entities;
        std::vector<std::string> ids;
        for (const Shared<Entity>& entity : entities)
            if (movesItself(*entity))
                ids.push_back(entity->id);
        const std::vector<NamedTunableParameter> parameters = tunableParametersOf(
            project, level,
            {ids.empty() ? "" : ids[below(ids.size())], entities[below(entities.size())]->id});
        const TunableParameter& parameter = parameters[below(parameters.size())].parameter;
        parameter.set(project, *parameter.value(project) * 1.2 + 0.1);
        for (Shared<Entity>& entity : project.levels.at(level).edit().entities)
            if (!entity->emitters.empty() && below(4) == 0)
                entity.edit().emitters[0].duration = Range(0.5 + below(3));
        return project;
    }

    /// Replaces `script` with random actions from tick `first` on.
    void improvise(InputScript& script, int first, const Project& start) {
        Project project = start;
        for (int tick = 0; tick < std::ssize(script); ++tick) {
            Moment& moment = script[tick];
            if (tick >= first) {
                moment = {tick == 0 || below(20) == 0 ? Input{std::uint64_t(below(64))}
                                                      : script[tick - 1].input};
                if (below(100) == 0)
                    moment.click = Vec2(below(8) - 4, below(4) - 2);
                if (below(100) == 0 && tick > first)
                    moment.edit = withAnyEdit(project, project.startLevel());
            }
            project = moment.edit.value_or(project);
        }
    }

    /// Plays from the game's tick to the end. Stores the hash and pixels for each tick that is a
    /// key of `sights`.
    static void play(Game& game, const InputScript& script, Sights& sights) {
        for (; game.tick() < std::ssize(script); game.step()) {
            const Moment& moment = script[game.tick()];
            if (moment.edit)
                game.edit(*moment.edit);
            if (sights.contains(int(game.tick())))
                sights[int(game.tick())] = {game.state().hash(), game.draw()};
            game.setInput(moment.input);
            if (moment.click)
                game.click(*moment.click);
        }
    }

    /// Compares with a game that has only ever played forwards.
    void verifySeeks(Game& game, const Project& project, const InputScript& script) {
        std::vector<int> ticks(5);
        Sights straight;
        for (int& tick : ticks)
            straight[tick = below(script.size())] = {};
        Game fresh(project);
        play(fresh, script, straight);
        for (const int tick : ticks) {
            game.seek(tick);
            QCOMPARE(game.state().hash(), straight[tick].first);
            QVERIFY2(game.draw() == straight[tick].second,
                     qPrintable(QString("tick %1").arg(tick)));
        }
    }

    static QString kindsOf(const std::vector<Marker>& marks) {
        QStringList kinds;
        for (const Marker& mark : marks)
            kinds +=
                std::array{"jump", "splash", "trigger", "arrival", "death", "edit"}[int(mark.kind)];
        return kinds.join(' ');
    }

    RandomKey m_key;

private slots:
    void anyTickIsAsItWasPlayed_data() {
        QTest::addColumn<QString>("sample");
        for (const QString& sample : sampleNames())
            QTest::newRow(qPrintable(sample)) << sample;
    }

    void anyTickIsAsItWasPlayed() {
        QFETCH(QString, sample);
        m_key = RandomKey()
                    .with(sample.toStdString())
                    .with(qEnvironmentVariableIntValue("DABBLE_SEED"));
        const Project project = loadSample(sample);
        InputScript script(700);
        Sights none;
        improvise(script, 0, project);
        Game game(project);
        play(game, script, none);
        verifySeeks(game, project, script);

        int resumed = 100 + below(400);
        while (script[resumed].edit || script[resumed].click)
            ++resumed;
        improvise(script, resumed, project);
        game.seek(resumed);
        play(game, script, none);
        verifySeeks(game, project, script);

        int retuned = 1 + below(500);
        while (script[retuned].edit)
            ++retuned;
        for (int tick = retuned; tick < std::ssize(script); ++tick)
            script[tick].edit.reset();
        game.seek(retuned);
        script[retuned].edit = withAnyEdit(game.cast().snapshot(), project.startLevel());
        History changed = game.history();
        changed.retune(retuned, *script[retuned].edit);
        game.adopt(std::make_unique<Run>(changed, 0));
        verifySeeks(game, project, script);
    }

    void marksAreAtTheirMoments() {
        const Project project = Scenario()
                                    .solid("floor", {0, -0.5}, {20, 1})
                                    .add("pool", {20, -6}, {20, 10}, "'liquid': {}")
                                    .add("bell", {6, 1}, {1, 2}, "'rules': [{'when': 'enter'}]")
                                    .add("eel", {18, -2}, {1, 8}, "'hazard': {}")
                                    .player({})
                                    .project();
        Game game(project);
        run(game, 30);
        run(game, 60, {Action::Jump});
        game.edit(withValue(project, "pool", "transform.z", "1"));
        while (!playerOf(game).isDead() && game.tick() < 2000)
            run(game, 1, {Action::Right});
        const std::vector<Marker> marks = game.history().marksIn(0, game.tick());
        QCOMPARE(kindsOf(marks), "jump edit trigger splash death");
        QCOMPARE(marks[0].tick, 31);
        QCOMPARE(marks[1].tick, 90);
        QCOMPARE(marks[2].name, "bell");
        COMPARE_NEAR(double(marks[2].tick), 90 + (5.5 - 0.375) / 6 * 60, 2);
        game.seek(40);
        game.seek(marks.back().tick);
        QVERIFY(game.history().marksIn(0, game.tick()) == marks);
        game.seek(40);
        run(game, 1);
        QCOMPARE(kindsOf(game.history().marksIn(0, 9999)), "jump");
        QCOMPARE(game.history().lastTick(), 41);
    }

    void aTrailIsTheRecordedInputUnderOtherValues() {
        const Project project = Scenario().floor().player({}, "'agility': {}").project();
        Game game(project);
        run(game, 130);
        run(game, 60, {Action::Right});
        run(game, 60);
        const auto endUnder = [&](const Project& changed) {
            const Trace trace = traceUnder(changed, game.history(), {120, 300}, "main", {"p"});
            return trace.at(trace.trails[0].poses, 300)->position;
        };
        QVERIFY(endUnder(project).x == playerOf(game).position.x);
        COMPARE_NEAR(endUnder(withValue(project, "p", "agility.foot_speed", "9")).x, 9, 0.15);
    }

    void puttingAValueBackLeavesNoEdit() {
        const Project project = Scenario().floor().player({}).project();
        Game game(project);
        run(game, 300, {Action::Right});
        History history = game.history();
        for (const char* friction : {"0.1", "0.2"})
            history.retune(120, withValue(project, "floor", "collider.friction", friction));
        QCOMPARE(history.editsAt(120).size(), 1U);
        history.retune(120, project);
        QVERIFY(history.editsAt(120).empty());
        QCOMPARE(history.lastTick(), 300);
    }

    void aTrailStartsWhereABodyWasPutDown() {
        const Project project = Scenario().floor().player({}).project();
        Game game(project);
        run(game, 500);
        QVERIFY((tickRangeAround(game.history(), 500, 600) == TickRange{240, 840}));
        game.edit(withValue(project, "floor", "transform.position.0", "1"));
        QCOMPARE(tickRangeAround(game.history(), 500, 600).first, 240);
        game.edit(withValue(project, "p", "transform.position.0", "1"));
        QCOMPARE(tickRangeAround(game.history(), 500, 600).first, 500);
    }

    void aSavedRunPlaysTheSame() {
        const Project project = ledgeTooHigh().project();
        Game game(std::make_unique<Run>(project, "main", Variables(), Vec2(12, 6)));
        game.history().setBudget(1); // The game soon drops its checkpoints.
        for (int i = 0; i < 40; ++i) {
            game.setInput({std::uint64_t(below(64))});
            game.click({double(i), 0});
            for (int ticks = below(30); ticks >= 0; --ticks)
                game.step();
        }
        const Replay replay{
            .level = "main",
            .start = Vec2(12, 6),
            .inputs = *game.history().inputsBefore(game.tick(), project.settings.actions)};
        Game again(std::make_unique<Run>(project, replay));
        QVERIFY(playerOf(again).position == Vec2(12, 6));
        QVERIFY(again.state().levelState.camera.centre == Vec2(12, 6));
        QCOMPARE(again.history().clicksAt(0).size(), 1U);
        again.seek(game.tick());
        QCOMPARE(again.state().hash(), game.state().hash());
    }
};

DABBLE_SUITE(RewindTest);

} // namespace dabble::test

#include "rewind_test.moc"
