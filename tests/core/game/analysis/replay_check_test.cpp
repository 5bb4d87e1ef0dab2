#include "core/game/analysis/replay_check.h"
#include "editor/document/content/templates.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class ReplayCheckTest : public QObject {
    Q_OBJECT

    /// The player holds Right for five seconds, at 6 u/s.
    static TestResult::Outcome outcomeOf(Scenario scenario, const QString& expectation) {
        const Project project =
            scenario.floor()
                .player({})
                .file("replays/r.json",
                      "{'ticks': 300, 'inputs': [{'tick': 0, 'hold': ['right']}], 'expect': [" +
                          expectation + "]}")
                .project();
        return testReplay(project, *project.replays.at("r")).outcomes.at(0);
    }

    static Scenario withFlag(const QString& components = {}) {
        return Scenario().add("flag", {12.875, 1}, {1, 2}, components);
    }

private slots:
    void reachingInTime() {
        const auto outcome =
            outcomeOf(withFlag(), "{'kind': 'reaches', 'target': 'flag', 'by': 2.1}");
        QVERIFY(outcome.met);
        COMPARE_NEAR(double(outcome.tick), 12.0 / 6 * 60, 1);
    }

    void reachingLate() {
        const auto outcome =
            outcomeOf(withFlag(), "{'kind': 'reaches', 'target': 'flag', 'by': 1.5}");
        QVERIFY(!outcome.met);
        VERIFY_CONTAINS(outcome.text, "and not by 1.5 s");
    }

    void aMissGivesTheNearestApproach() {
        const auto outcome = outcomeOf(withFlag().solid("wall", {6.875, 2}, {1, 4}),
                                       "{'kind': 'reaches', 'target': 'flag'}");
        QVERIFY(!outcome.met);
        COMPARE_NEAR(double(outcome.tick), 6.0 / 6 * 60, 2);
        VERIFY_CONTAINS(outcome.text, "within 6");
        VERIFY_CONTAINS(outcomeOf({}, "{'kind': 'reaches', 'target': 'flag'}").text,
                        "there is no \"flag\" in \"main\"");
    }

    void aDeathIsFoundAtItsTick() {
        QVERIFY(outcomeOf(withFlag(), "{'kind': 'never_dies'}").met);
        const auto outcome =
            outcomeOf(withFlag("'hazard': {'inset': 0}"), "{'kind': 'never_dies'}");
        QVERIFY(!outcome.met);
        COMPARE_NEAR(double(outcome.tick), 121, 1);
    }

    void winsLevelsAndVariables() {
        const auto doing = [](const char* action) {
            return withFlag(QString("'rules': [{'when': 'enter', 'actions': [%1]}]").arg(action))
                .file("levels/next.json", "{'entities': []}");
        };
        for (const auto& [action, expectation] :
             {std::pair("{'kind': 'win'}", "{'kind': 'wins'}"),
              {"{'kind': 'lose'}", "{'kind': 'loses'}"},
              {"{'kind': 'change_level', 'level': 'next'}",
               "{'kind': 'enters_level', 'level': 'next'}"},
              {"{'kind': 'add_to_variable', 'variable': 'n'}",
               "{'kind': 'variable', 'condition': {'variable': 'n'}}"}}) {
            QVERIFY2(outcomeOf(doing(action), expectation).met, expectation);
            QVERIFY2(!outcomeOf(doing(""), expectation).met, expectation);
        }
    }

    void theSamplesPassTheirTests() {
        for (const QString& sample : sampleNames() + templateNames()) {
            const Project project = loadSample(sample);
            for (const auto& [name, replay] : project.replays) {
                const TestResult testResult = testReplay(project, *replay);
                QVERIFY2(!testResult.outcomes.empty(), qPrintable(sample + ' ' + name.c_str()));
                QVERIFY2(!testResult.failure(),
                         testResult.failure() ? testResult.failure()->text.c_str() : "");
            }
        }
    }
};

DABBLE_SUITE(ReplayCheckTest);

} // namespace dabble::test

#include "replay_check_test.moc"
