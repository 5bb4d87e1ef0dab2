#include "core/model/queries/links.h"
#include "tests/support/scenarios.h"
#include "tests/support/seeded.h"
#include "tests/support/suite.h"

namespace dabble::test {

class PointerTest : public QObject {
    Q_OBJECT

    /// A rule for each trigger, which counts its firings in a variable of that name.
    static QString counting(const QStringList& triggers, const QString& prefix = {}) {
        QStringList rules;
        for (const QString& when : triggers)
            rules +=
                QString(
                    "{'when': '%1', 'actions': [{'kind': 'add_to_variable', 'variable': '%2%1'}]}")
                    .arg(when, prefix);
        return "'rules': [" + rules.join(',') + "]";
    }

    static void point(Game& game, Vec2 place, PointerButton button, int ticks = 1) {
        game.point({place, button});
        run(game, ticks);
    }

    static Project card() {
        return Scenario()
            .add("card", {2, 0}, {2, 2},
                 "'rules': [{'when': 'dragged', 'actions': [{'kind': 'set_position', 'position': "
                 "['=self.x + pointer.dx', '=self.y + pointer.dy']}]},"
                 "{'when': 'dropped', 'actions': [{'kind': 'add_to_variable', 'variable': "
                 "'drops'}]}]")
            .project();
    }

private slots:
    void aClickIsThePointerGoingDownOnTheEntity() {
        Game game(Scenario()
                      .add("b", {2, 0}, {2, 2},
                           counting({"click", "pointer_pressed", "pointer_released"}))
                      .project());
        point(game, {0.9, 0}, PointerButton::Down, 3);
        point(game, {2, 0}, PointerButton::Down, 3);
        point(game, {2, 0}, PointerButton::Up);
        QCOMPARE(variableOf(game, "click"), 0.0);
        point(game, {1.1, 0.9}, PointerButton::Down, 3);
        point(game, {1.1, 0.9}, PointerButton::Up);
        game.click({2, 0});
        run(game, 3);
        QCOMPARE(variableOf(game, "click"), 2.0);
        QCOMPARE(variableOf(game, "pointer_pressed"), 3.0);
        QCOMPARE(variableOf(game, "pointer_released"), 3.0);
    }

    void aLiftedFingerIsOverNothing() {
        Game game(
            Scenario().add("b", {}, {2, 2}, counting({"pointer_over", "pointer_away"})).project());
        run(game, 3);
        QCOMPARE(variableOf(game, "pointer_over") + variableOf(game, "pointer_away"), 0.0);
        point(game, {}, PointerButton::Up, 3);
        point(game, {5, 0}, PointerButton::Up, 3);
        point(game, {}, PointerButton::Down, 3);
        point(game, {}, PointerButton::Away, 3);
        QVERIFY(variableOf(game, "pointer_over") == 2 && variableOf(game, "pointer_away") == 2);
    }

    void aDragHoldsOnHoweverFastThePointerGoes() {
        Game game(card());
        point(game, {9, 9}, PointerButton::Up);
        point(game, {2.5, 0.5}, PointerButton::Down);
        point(game, {12.5, -3.5}, PointerButton::Down, 2);
        point(game, {12.5, -3.5}, PointerButton::Up);
        point(game, {}, PointerButton::Up, 2);
        QCOMPARE(stateOf(game, "card").position, Vec2(12, -4));
        QCOMPARE(variableOf(game, "drops"), 1.0);
    }

    void aDragGoesTheWayThatThePointerWentAsItCameUp() {
        for (const bool isInOneStep : {false, true}) {
            Game game(card());
            game.click({2.5, 0.5});
            if (!isInOneStep)
                point(game, {2.5, 0.5}, PointerButton::Down);
            point(game, {5.5, 0.5}, isInOneStep ? PointerButton::Away : PointerButton::Up);
            QCOMPARE(variableOf(game, "drops"), 0.0);
            point(game, {9, 9}, PointerButton::Up, 3);
            QCOMPARE(stateOf(game, "card").position, Vec2(5, 0));
            QCOMPARE(variableOf(game, "drops"), 1.0);
        }
    }

    void onlyTheFrontmostIsDragged() {
        Project project = Scenario()
                              .add("a", {}, {2, 2}, counting({"dragged"}, "a_"))
                              .add("b", {}, {2, 2}, counting({"dragged"}, "b_"))
                              .project();
        Game game(withValue(project, "a", "transform.z", "1"));
        point(game, {}, PointerButton::Down, 4);
        QVERIFY(variableOf(game, "a_dragged") == 4 && variableOf(game, "b_dragged") == 0);
    }

    void thePointerIsRecordedAndReplayed() {
        const Project project = card();
        Game game(project);
        Seeded random(3);
        for (int i = 0; i < 300; ++i)
            point(game, stateOf(game, "card").position + random.point(1.2),
                  static_cast<PointerButton>(random.below(3)), 1 + int(random.below(2)));
        QVERIFY(variableOf(game, "drops") > 10);
        const SimState played = game.state();
        Game replayed(project);
        replayed.setInputs(
            {.inputs = *game.history().inputsBefore(game.tick(), project.settings.actions)});
        replayed.seek(played.tick);
        QCOMPARE(replayed.state().hash(), played.hash());
        game.seek(130);
        game.seek(played.tick);
        QVERIFY(game.state() == played);
    }

    void aProjectSaysWhetherItReadsThePointer() {
        QVERIFY(readsPointer(card()));
        QVERIFY(readsPointer(
            Scenario().scripted("function tick(self) self.x = pointer.x end").project()));
        QVERIFY(
            !readsPointer(Scenario()
                              .scripted("-- no pointer here\nfunction tick(self) self.x = 1 end")
                              .project()));
    }
};

DABBLE_SUITE(PointerTest);

} // namespace dabble::test

#include "pointer_test.moc"
