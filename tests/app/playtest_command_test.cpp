#include "tests/app/scratch.h"
#include "tests/core/game/analysis/playtests.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace dabble::test {

class PlaytestCommandTest : public QObject {
    Q_OBJECT

    /// A goal on a ledge, and a gem that no jump reaches.
    static void build(const Scratch& scratch, double ledge) {
        scratch.edit([&](Draft& draft) {
            draft.project.levels = walledRoom(8)
                                       .player({-6, 0})
                                       .solid("ledge", {6, ledge / 2}, {4, ledge})
                                       .add("goal", {7, ledge + 1}, {1, 2}, winsOnEnter)
                                       .add("gem", {-4, 12}, {1, 1}, noticesEnter)
                                       .project()
                                       .levels;
        });
    }

    static QJsonObject objectIn(const std::string& output) {
        const QByteArray text = QByteArray::fromStdString(output);
        return QJsonDocument::fromJson(
                   text.mid(text.indexOf('{'), text.lastIndexOf('}') - text.indexOf('{') + 1))
            .object();
    }

private slots:
    void jsonSaysWhatWasReachedWhateverTheThreads() {
        const Scratch scratch;
        build(scratch, 2);
        const std::string output = scratch.call("playtest @/game --ticks 30000 --threads 1 --json");
        QVERIFY(output.starts_with("0 "));
        const QJsonObject result = objectIn(output);
        QCOMPARE(result["won"], true);
        QCOMPARE(result["levels"], QJsonArray{"main"});
        QCOMPARE(result["unreached"],
                 (QJsonArray{QJsonObject{{"level", "main"}, {"entity", "gem"}}}));
        COMPARE_NEAR(result["ticks"].toDouble(), 30'000, 1000);
        QCOMPARE(objectIn(scratch.call("playtest @/game --ticks 30000 --threads 3 --json")),
                 result);
    }

    void aWinIsSavedAsATestThatPasses() {
        const Scratch scratch;
        build(scratch, 2);
        const std::string output = scratch.call("playtest @/game --ticks 30000 --save found");
        VERIFY_CONTAINS(output, "The game can be won.");
        VERIFY_CONTAINS(output, "main (-4, 12): \"gem\" was not reached.");
        VERIFY_CONTAINS(output, "It looked for ");
        QCOMPARE(scratch.load().replays.at("found")->expect.at(0).kind, Expected::Wins);
        VERIFY_CONTAINS(scratch.call("test @/game"), "1 passed, 0 failed");

        const std::string saved = scratch.read("game/replays/found.json");
        QVERIFY(
            scratch.call("playtest @/game --ticks 30000 --seed 2 --save found").starts_with("1 "));
        QCOMPARE(scratch.read("game/replays/found.json"), saved);
        QVERIFY(scratch.call("playtest @/game --ticks 30000 --seed 2 --save found --replace")
                    .starts_with("0 "));
        QVERIFY(scratch.read("game/replays/found.json") != saved);
    }

    void withNoWinNothingIsSaved() {
        const Scratch scratch;
        build(scratch, 3);
        const std::string output = scratch.call("playtest @/game --ticks 20000 --save found");
        QVERIFY(output.starts_with("1 "));
        VERIFY_CONTAINS(output, "no win was found");
        QVERIFY(scratch.load().replays.empty());
    }

    void badOptionsAreRefused() {
        const Scratch scratch;
        for (const char* options :
             {"--seconds 1 --ticks 1", "--seconds 0", "--threads 0", "--save ../up"})
            QVERIFY2(scratch.call(QString("playtest @/game ") + options).starts_with("2 "),
                     options);
        VERIFY_CONTAINS(scratch.call("playtest @/game --level nowhere"),
                        "there is no \"nowhere\" among [main]");
    }
};

DABBLE_SUITE(PlaytestCommandTest);

} // namespace dabble::test

#include "playtest_command_test.moc"
