#include "app/commands/commands.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/project_folder.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <sstream>

namespace dabble::test {

class ExportCommandTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_scratch.filePath(name); }

    /// Runs a command. Returns its exit code, then its output. `@` is the scratch folder.
    std::string call(const QString& line) const {
        std::ostringstream said;
        const int code =
            runCommand(line.split(' ').replaceInStrings("@", m_scratch.path()), {said, said});
        return std::to_string(code) + " " + said.str();
    }

    QTemporaryDir m_scratch;

private slots:
    void initTestCase() { QCOMPARE(call("new @/game --template cove"), "0 "); }

    void anErrorAboutAPlaceOutsideTheProjectNamesOnlyThatPlace() {
        // It is about the folder, which is no Godot project, or else about the missing adapter.
        for (const QString folder : {"@", "."}) {
            const std::string said = call("export @/game --format godot -o " + folder);
            QVERIFY2(said.starts_with("1 ") && said.find("game/") == std::string::npos,
                     said.c_str());
        }
    }

    void everyFormatRepeatsByteForByte() {
        saveProject(path("elsewhere"), loadProject(path("game")), nullptr);
        for (const QString format : {"bundle", "atlas", "tiled"}) {
            QVERIFY(
                call("export @/game --format " + format + " -o @/a/" + format).starts_with("0 "));
            QVERIFY(call("export @/elsewhere --format " + format + " -o @/b/" + format)
                        .starts_with("0 "));
        }
        QVERIFY(filesIn(path("a")).size() > 5);
        QVERIFY(filesIn(path("a")) == filesIn(path("b")));
    }

    void aFolderLosesOnlyWhatTheLastExportWrote() {
        for (const bool isShared : {false, true}) {
            QCOMPARE(call("export @/game --format atlas --page-size 32 -o @/out"), "0 ");
            QVERIFY(QFile::exists(path("out/atlas-2.png")));
            if (isShared)
                writeWholeFile(path("out/sounds/mine.txt"), "mine");
            QCOMPARE(call("export @/game --format atlas -o @/out"), "0 ");
            QVERIFY(!QFile::exists(path("out/atlas-2.png")) &&
                    QFile::exists(path("out/atlas.png")));
        }
        QCOMPARE(readWholeFile(path("out/sounds/mine.txt")), "mine");
        QVERIFY(QDir(path("")).entryList({".*new"}, QDir::Dirs | QDir::Hidden).isEmpty());
        QCOMPARE(call("export @/game --format atlas -o @/named/art.json"), "0 ");
        QVERIFY(QFile::exists(path("named/art.png")));
    }

    void aFailureLeavesTheOldOutput() {
        QCOMPARE(call("new @/broken --template cove"), "0 ");
        const Project whole = loadProject(path("broken"));
        Project broken = whole;
        broken.sprites.clear();
        saveProject(path("broken"), broken, &whole);
        writeWholeFile(path("old"), "old");
        for (const QString format : {"bundle", "atlas", "tiled", "js", "web"})
            VERIFY_CONTAINS(call("export @/broken -o @/old --format " + format),
                            "1 " + path("broken/").toStdString());
        VERIFY_CONTAINS(call("export @/game --format bundle -o @/old --budget 100"),
                        "over the budget of 100");
        QCOMPARE(readWholeFile(path("old")), "old");
        const auto before = filesIn(path("game"));
        VERIFY_CONTAINS(call("export @/game --format tiled -o @/game/levels"),
                        "a project's own files");
        QVERIFY(filesIn(path("game")) == before);
    }

    void presetsRunByName() {
        VERIFY_CONTAINS(call("export @/game --all"), "there are no presets");
        const Project before = loadProject(path("game"));
        Project project = before;
        project.settings.exports = {{.name = "ship", .path = "../ship.zip"},
                                    {.name = "art", .format = ExportFormat::Atlas}};
        saveProject(path("game"), project, &before);
        QCOMPARE(call("export @/game --preset ship --trust"), "0 ");
        QVERIFY(readWholeFile(path("ship.zip")) == readWholeFile(path("a/bundle")));
        QCOMPARE(call("export @/game --all --trust"), "0 ");
        QVERIFY(QFile::exists(path("game/export/Cove-atlas/atlas.png")));
        VERIFY_CONTAINS(call("export @/game --preset x"), "[ship, art]");
    }

    void wrongUsageExitsWithTwo() {
        for (const QString words :
             {"export @/game -o @/x", "export @/game --format gif -o @/x",
              "export @/game --format bundle", "export @/game --format bundle -o @/x --padding 2",
              "export @/game --format js -o @/x --budget lots", "bake @/game -o @/x",
              "bake @/game --entity a", "bake @/game --entity a -o @/x --directions 3"})
            QVERIFY2(call(words).starts_with("2 "), qPrintable(words));
    }

    void bakesToFilesAndIntoTheProject() {
        QCOMPARE(call("new @/pond --template pond"), "0 ");
        QCOMPARE(call("bake @/pond --entity duckling --directions 4 -o @/duck.gif").front(), '0');
        QCOMPARE(QDir(path("")).entryList({"*.gif"}),
                 QStringList({"duck_e.gif", "duck_n.gif", "duck_s.gif", "duck_w.gif"}));
        QCOMPARE(call("bake @/pond --entity water --seconds 1 --fps 10 --into waves").front(), '0');
        QCOMPARE(loadProject(path("pond")).sprites.at("waves")->frames.size(), 10U);
        QCOMPARE(call("check @/pond"), "0 ");
    }
};

DABBLE_SUITE(ExportCommandTest);

} // namespace dabble::test

#include "export_command_test.moc"
