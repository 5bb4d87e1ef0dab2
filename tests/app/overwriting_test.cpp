#include "editor/document/storage/project_folder.h"
#include "tests/app/scratch.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/systems.h"

#include <QDir>

namespace dabble::test {

/// Imports and exports replace only their own work, or what the user names.
class OverwritingTest : public QObject {
    Q_OBJECT

    /// The command fails, names `file`, and changes no file.
    static void requireRefused(const Scratch& scratch, const QString& command,
                               const std::string& file) {
        const auto before = filesIn(scratch.path(""));
        const std::string said = scratch.call(command);
        QVERIFY2(said.starts_with("1 "), said.c_str());
        VERIFY_CONTAINS(said, file);
        QVERIFY(filesIn(scratch.path("")) == before);
    }

    static void importMapAndSprite(const Scratch& scratch) {
        scratch.draw("art/hero.png", pureRed);
        scratch.write(
            "art/cave.tmx",
            R"(<map orientation="orthogonal" width="1" height="1" tilewidth="1" tileheight="1">
            <tileset firstgid="1" source="t.tsx"/></map>)");
        scratch.write(
            "art/t.tsx",
            R"(<tileset name="t" tilewidth="1" tileheight="1"><image source="hero.png"/></tileset>)");
        QVERIFY(scratch.call("import @/game @/art/cave.tmx").starts_with("0 "));
    }

private slots:
    void noCommandWritesOverTheProjectOrItsSources() {
        const Scratch scratch;
        importMapAndSprite(scratch);
        scratch.edit([](Draft& draft) { draft.project.sounds["beep"] = Sound(); });
        // Windows gets another spelling in place of a link.
        const QString alias = isWindows ? "GAME/Project.Dabble" : "alias.png";
        if (!isWindows)
            scratch.link(alias, "game/project.dabble");
        for (const QString command :
             {"render @/game", "render @/game --sprite hero", "render @/game --sound beep",
              "export @/game --format bundle", "export @/game --format bundle --replace",
              "export @/game --format zzfx --sound beep"})
            for (const QString& file :
                 QStringList{"game/project.dabble", "game/levels/main.json", "game/.git/config",
                             alias, "art/hero.png", "art/cave.tmx", "art/t.tsx"})
                requireRefused(scratch, command + " -o @/" + file, file.toStdString());
        requireRefused(scratch, "reference -o @/game/project.dabble", "project.dabble");
        requireRefused(scratch, "bake @/game --sprite hero -o @/art/hero.png", "hero.png");
        requireRefused(scratch, "export @/game --format tiled --level cave -o @/art/cave.tmx",
                       "cave.tmx");
        requireRefused(scratch, "export @/game --format tiled -o @/art", "cave.tmx");
        QCOMPARE(scratch.call("export @/game --format bundle -o @/game.zip"), "0 ");
        requireRefused(scratch, "render @/game.zip -o @/game.zip", "game.zip");
    }

    void aLevelThatRemembersNoSourceSparesTheMapOfItsName() {
        const Scratch scratch;
        importMapAndSprite(scratch);
        scratch.edit([](Draft& draft) { draft.level().source.reset(); }, "cave");
        requireRefused(scratch, "export @/game --format tiled --level cave -o @/art/cave.tmx",
                       "cave.tmx");
    }

    void aFileThatTheUserNamesIsReplaced() {
        const Scratch scratch;
        for (const QString command : {"export @/game --format bundle", "render @/game"}) {
            scratch.write("out.bin", "old");
            QCOMPARE(scratch.call(command + " -o @/out.bin"), "0 ");
            QVERIFY(scratch.read("out.bin") != "old");
        }
    }

    void filesBesideAnExportAreNotReplaced() {
        const Scratch scratch;
        importMapAndSprite(scratch);
        scratch.write("out/palettes.png", "mine");
        scratch.write("out/fx.json", "mine");
        requireRefused(scratch, "export @/game --format atlas -o @/out", "palettes.png");
        requireRefused(scratch, "export @/game --format atlas -o @/out/sheet.png", "palettes.png");
        requireRefused(scratch, "bake @/game --sprite hero -o @/out/fx.png", "fx.json");
        QCOMPARE(scratch.call("export @/game --format atlas -o @/out --replace"), "0 ");
        QCOMPARE(scratch.read("out/fx.json"), "mine");
    }

    void exportingAgainIsOneStep() {
        const Scratch scratch;
        importMapAndSprite(scratch);
        scratch.edit([](Draft& draft) {
            for (const ExportFormat format :
                 {ExportFormat::Bundle, ExportFormat::Js, ExportFormat::Atlas, ExportFormat::Tiled})
                draft.project.settings.exports.push_back(
                    {.name = choicesOf(format)[std::size_t(format)], .format = format});
        });
        for (const QRgb color : {pureGreen, pureBlue}) {
            scratch.draw("art/hero.png", color);
            scratch.call("reload @/game");
            for (const char* command :
                 {"export @/game --all", "export @/game --format atlas -o @/a/sheet.png",
                  "export @/game --format tiled --level cave -o @/a/map.tmx",
                  "bake @/game --sprite hero -o @/a/fx.png",
                  "bake @/game --sprite hero -o @/frames"})
                QVERIFY2(scratch.call(command).starts_with("0 "), scratch.call(command).c_str());
            QCOMPARE(QImage(scratch.path("a/sheet.png")).pixel(0, 0), color);
            QCOMPARE(QImage(scratch.path("game/export/game-atlas/atlas.png")).pixel(0, 0), color);
        }
    }

    void anExportedFileThatWasEditedIsKept() {
        const Scratch scratch;
        importMapAndSprite(scratch);
        QVERIFY(scratch.call("export @/game --format tiled -o @/out").starts_with("0 "));
        // Git's conversion of line endings does not count as an edit.
        scratch.write("out/main.tmx", QByteArray::fromStdString(scratch.read("out/main.tmx"))
                                          .replace("\n", "\r\n")
                                          .toStdString());
        QVERIFY(scratch.call("export @/game --format tiled -o @/out").starts_with("0 "));
        scratch.write("out/cave.tmx", "painted on");
        requireRefused(scratch, "export @/game --format tiled -o @/out", "cave.tmx");
        scratch.edit([](Draft& draft) { draft.project.levels.erase("cave"); });
        QVERIFY(scratch.call("export @/game --format tiled -o @/out").starts_with("0 "));
        QCOMPARE(scratch.read("out/cave.tmx"), "painted on");
        QVERIFY(!QFile::exists(scratch.path("out/cave.json")));
    }

    void twoPresetsCannotShareAFolder() {
        for (const ExportFormat second : {ExportFormat::Atlas, ExportFormat::Tiled}) {
            const Scratch scratch;
            importMapAndSprite(scratch);
            scratch.edit([=](Draft& draft) {
                draft.project.settings.exports = {
                    {.name = "a", .format = ExportFormat::Atlas, .path = "out"},
                    {.name = "b", .format = second, .path = "out/", .indexed = true}};
            });
            QCOMPARE(scratch.call("export @/game --preset a"), "0 ");
            requireRefused(scratch, "export @/game --preset b", "game/out/");
            requireRefused(scratch, "export @/game --format tiled -o @/game/out", "atlas.json");
        }
    }

    void aPresetDoesNotReplaceAFileInTheProjectThatItDidNotWrite() {
        const Scratch scratch;
        scratch.write("game/notes.txt", "mine");
        scratch.edit([](Draft& draft) {
            draft.project.settings.exports = {{.name = "a", .path = "notes.txt"}};
        });
        requireRefused(scratch, "export @/game --all --trust", "notes.txt");
    }

    void aListingCannotHaveOtherFilesRemoved() {
        const Scratch scratch;
        scratch.write("game/out/notes.txt", "mine");
        scratch.write("game/out/.dabble-export",
                      "notes.txt\nnotes.txt\tabc\ttiled\tfolder\n../project.dabble\n");
        QCOMPARE(scratch.call("export @/game --format tiled -o @/game/out"), "0 ");
        QCOMPARE(scratch.read("game/out/notes.txt"), "mine");
    }

    void aFileFromElsewhereReplacesAnAssetOnlyWhenTold_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("asset");
        const QString map =
            R"(<map orientation="orthogonal" width="%1" height="1" tilewidth="8" tileheight="8"/>)";
        QTest::newRow("palette") << "x.hex" << "ff0000" << "00ff00" << "palettes";
        QTest::newRow("sound") << "x.zzfx" << "[1,0,440]" << "[1,0,880]" << "sounds";
        QTest::newRow("song") << "x.zzfxm" << "[[[1,0,440]],[[[0,0,1]]],[0],100]"
                              << "[[[1,0,440]],[[[0,0,2]]],[0],100]" << "songs";
        QTest::newRow("level") << "x.tmx" << map.arg(1) << map.arg(2) << "levels";
    }

    void aFileFromElsewhereReplacesAnAssetOnlyWhenTold() {
        QFETCH(QString, file);
        QFETCH(QString, first);
        QFETCH(QString, second);
        QFETCH(QString, asset);
        const Scratch scratch;
        scratch.write("a/" + file, first.toStdString());
        scratch.write("b/" + file, second.toStdString());
        QVERIFY(scratch.call("import @/game @/a/" + file).starts_with("0 "));
        const QString stored = "game/" + asset + "/x.json";
        const std::string before = scratch.read(stored);
        requireRefused(scratch, "import @/game @/b/" + file, "--replace");
        QVERIFY(scratch.call("import @/game --replace @/b/" + file).starts_with("0 "));
        VERIFY_CONTAINS(scratch.read(stored), "../b/x.");
        VERIFY_CONTAINS(scratch.call("import @/game --keep-both @/a/" + file), " x_2\n");
        VERIFY_CONTAINS(scratch.call("import @/game @/a/" + file), " x_2\n");
        QVERIFY(scratch.read(stored) != before);
    }

    void namesThatWouldBeOneFileElsewhereNeverMeet() {
        const Scratch scratch;
        const QStringList files = {"a/Caf\u00e9.png", "b/Caf\u00e9.png", "c/CAF\u00c9.png",
                                   "a/Cafe\u0301.png"};
        for (const QString& file : files)
            scratch.draw(file, qRgb(int(files.indexOf(file)), 0, 0));
        QVERIFY(scratch.call("import @/game @/" + files[0]).starts_with("0 "));
        for (const QString& file : files.mid(1))
            requireRefused(scratch, "import @/game @/" + file, "--replace");
        QVERIFY(scratch.call("import @/game @/" + files.join(" @/")).starts_with("0 "));
        const Project project = scratch.load();
        QCOMPARE(
            project.names(Refers::Sprite),
            (std::vector<std::string>{"CAF\u00c9_3", "Cafe\u0301_4", "Caf\u00e9", "Caf\u00e9_2"}));
        QCOMPARE(framePixels(project, "Caf\u00e9", 0).front(), qRgb(0, 0, 0));
        QCOMPARE(scratch.call("check @/game"), "0 ");
        if (isWindows) // It cannot hold the two files.
            return;
        QVERIFY(QFile::copy(scratch.path("game/levels/main.json"),
                            scratch.path("game/levels/MAIN.json")));
        VERIFY_CONTAINS(scratch.call("check @/game"), "the same file as levels/MAIN.json");
    }
};

DABBLE_SUITE(OverwritingTest);

} // namespace dabble::test

#include "overwriting_test.moc"
