#include "core/sim/animation/animation.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRect>

namespace dabble::test {

class AnimatorTest : public QObject {
    Q_OBJECT

    static Project withSequences(Project project, const QStringList& names) {
        addTestSprite(project, "s", 8, 8, 1);
        auto& sequences = project.sprites["s"].edit().sequences = {};
        for (const QString& name : names)
            sequences.push_back({.name = name.toStdString(), .steps = {{.duration = 10}}});
        return project;
    }

    static Project hero(const std::string& rules) {
        return withSequences(projectWith(R"(
            {"id": "floor", "collider": {}, "transform": {"position": [0, -1], "size": [200, 1]}},
            {"id": "hero", "sprite": {"name": "s"}, "collider": {}, "mass": {}, "player": {},
             "animator": {"rules": [)" + rules +
                                         "]}}"),
                             {"idle", "walk", "jump", "land"});
    }

    static std::string playing(const Game& game, const std::string& id = "hero") {
        return playingSequence(*game.cast().project().sprites.at("s"), stateOf(game, id))->name;
    }

private slots:
    void theFirstRuleThatHoldsFires() {
        Game game(hero(R"({"grounded": "no", "sequence": "jump"},
                          {"previous": "jump", "sequence": "land"},
                          {"previous": "land", "until": 0.25, "sequence": "land"},
                          {"course": "sideways", "sequence": "walk", "speed": 0.5, "movement": 0.25},
                          {"sequence": "idle"})"));
        run(game, 60);
        QCOMPARE(playing(game), "idle");
        run(game, 20, {Action::Right});
        QCOMPARE(stateOf(game, "hero").rule, 3);
        const double clock = stateOf(game, "hero").sequenceTicks;
        run(game, 10, {Action::Right});
        COMPARE_NEAR(stateOf(game, "hero").sequenceTicks - clock, 10 * (0.5 + 0.25 * 6), 0.01);
        run(game, 5, {Action::Jump});
        QCOMPARE(playing(game), "jump");
        int landing = 0;
        for (int i = 0; i < 120; ++i) {
            run(game, 1);
            landing += playing(game) == "land" ? 1 : 0;
        }
        QCOMPARE(landing, 15);
        QCOMPARE(playing(game), "idle");
    }

    void rulesThatCanNeverFireSayWhy() {
        const Project project = hero(R"({"grounded": "yes", "sequence": "idle"},
                          {"grounded": "yes", "course": "left", "sequence": "walk"},
                          {"climbing": "yes", "suspended": "yes", "sequence": "walk"},
                          {"grounded": "no", "sequence": "gone"},
                          {"from": 2, "until": 1, "sequence": "walk"},
                          {"grounded": "no", "sequence": "jump"},
                          {"sequence": "land"})");
        std::string flagged;
        for (const std::string& why :
             whyRulesNeverFire(*project.levels.at("main")->find("hero"), *project.sprites.at("s")))
            flagged += why.empty() ? '.' : 'x';
        QCOMPARE(flagged, ".xxxx.x");
    }

    void directionsArePickedByHeading() {
        const QStringList names = {"go_e", "go_ne", "go_n", "go_nw",
                                   "go_w", "go_sw", "go_s", "go_se"};
        for (const auto& [directions, every] :
             {std::pair(Directions::Eight, 1), {Directions::Four, 2}, {Directions::Two, 4}}) {
            for (int i = 0; i < 8; i += every) {
                QStringList drawn;
                for (int n = 0; n < 8; n += every)
                    drawn += names[n];
                Project project = withSequences(
                    projectWith(R"({"id": "duck", "sprite": {"name": "s"}, "path": {}})"), drawn);
                project.sprites["s"].edit().directions = directions;
                project.levels["main"].edit().edit("duck")->path->points = {
                    {}, rotated({9, 0}, i * tau / 8 + 0.3)};
                Game game(project);
                run(game, 5);
                QCOMPARE(playing(game, "duck"), names[i].toStdString());
            }
        }
    }

    void scaleOffsetAndPivotMoveThePictureAlone() {
        Project project = projectWith(R"({"id": "a", "collider": {},
            "sprite": {"name": "s", "fit": "natural", "scale": [2, 3], "offset": [1, 0]}})");
        addTestSprite(project, "s", 8, 8, 1);
        project.sprites["s"].edit().frames[0].pivot = Vec2(0, 8);
        Game game(project);
        const Canvas& canvas = game.draw();
        QRect drawn;
        for (int y = 0; y < canvas.height(); ++y)
            for (int x = 0; x < canvas.width(); ++x)
                if (canvas.row(y)[x] != canvas.row(0)[0])
                    drawn |= QRect(x, y, 1, 1);
        QCOMPARE(drawn, QRect(160 + 16, 90 - 24, 16, 24));
        QVERIFY(game.cast().box(0, game.state()).size == Vec2(1, 1));
    }
};

DABBLE_SUITE(AnimatorTest);

} // namespace dabble::test

#include "animator_test.moc"
