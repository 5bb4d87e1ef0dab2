#include "editor/document/document.h"
#include "editor/document/storage/git_setup.h"
#include "editor/document/storage/project_folder.h"
#include "tests/app/scratch.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/systems.h"

#include <QDir>
#include <QProcess>

#define NEED_LINKS() SKIP_ON_WINDOWS("Making a link takes a privilege, which Wine lacks")

namespace dabble::test {

/// A stranger's project must not read or write outside its folder unasked.
class LinksTest : public QObject {
    Q_OBJECT

    static void addPreset(const Scratch& scratch, const std::string& name, ExportFormat format,
                          const std::string& path) {
        scratch.edit([&](Draft& draft) {
            draft.project.settings.exports.push_back(
                {.name = name, .format = format, .path = path});
        });
    }

private slots:
    void aLinkedStagingFolderIsNeverFollowed_data() {
        QTest::addColumn<QString>("link");
        for (const char* link : {".dabble-commit", ".dabble-staging", ".dabble-commit/sprites",
                                 ".dabble-staging/sprites"})
            QTest::newRow(link) << link;
    }

    void aLinkedStagingFolderIsNeverFollowed() {
        NEED_LINKS();
        QFETCH(QString, link);
        const Scratch scratch;
        for (const char* name : {"mine/notes.txt", "mine/a.json", "mine/sprites/b.json"})
            scratch.write(name, "precious");
        const auto before = filesIn(scratch.path("mine"));
        scratch.link("game/" + link, "mine");
        scratch.draw("hero.png", pureRed);
        QCOMPARE(scratch.call("check @/game"), "0 ");
        QCOMPARE(scratch.call("import @/game @/hero.png"), "0 sprite hero\npalette hero\n");
        QVERIFY(filesIn(scratch.path("mine")) == before);
        QCOMPARE(scratch.load().names(Refers::Sprite), std::vector<std::string>{"hero"});
    }

    void aLinkedAssetFolderIsNotWrittenThrough() {
        NEED_LINKS();
        const Scratch scratch;
        scratch.write("mine/notes.txt", "precious");
        scratch.link("game/sprites", "mine");
        scratch.draw("hero.png", pureRed);
        for (const char* options : {"", " --trust"}) {
            const std::string said = scratch.call(QString("import @/game @/hero.png") + options);
            QVERIFY(said.starts_with("1 "));
            VERIFY_CONTAINS(said, "sprites is a link that leads out of the project");
        }
        // A half-done save that came with the project is not finished through the link either.
        scratch.write("game/.dabble-commit/sprites/notes.json", "{}");
        Document().open(scratch.path("game"));
        QCOMPARE(filesIn(scratch.path("mine")).size(), 1U);
    }

    void aLinkedFileIsReplacedAndNotWrittenThrough() {
        NEED_LINKS();
        const Scratch scratch;
        QVERIFY(QFile::rename(scratch.path("game/levels/main.json"), scratch.path("main.json")));
        scratch.link("game/levels/main.json", "main.json");
        const std::string before = scratch.read("main.json");
        scratch.edit([](Draft& draft) { draft.level().tempo = 90; });
        QCOMPARE(scratch.load().levels.at("main")->tempo, 90.0);
        QCOMPARE(scratch.read("main.json"), before);

        QCOMPARE(QProcess::execute("git", {"init", "-q", scratch.path("game")}), 0);
        scratch.link("game/.gitattributes", "main.json");
        VERIFY_CONTAINS(errorOf([&] { setUpGitMerging(scratch.path("game"), "dabble"); }),
                        "is a link");
        QCOMPARE(scratch.read("main.json"), before);
    }

    void saveAsDoesNotCopyWhatALinkLeadsTo() {
        NEED_LINKS();
        const Scratch scratch;
        scratch.write("secret", "a private key");
        scratch.link("game/sprites/key.json", "secret");
        Document document;
        document.open(scratch.path("game"));
        document.saveTo(scratch.path("copy"));
        QVERIFY(!QFile::exists(scratch.path("copy/sprites/key.json")));
    }

    void noExportLeavesThroughALink() {
        NEED_LINKS();
        const Scratch scratch;
        scratch.write("mine/game.zip", "precious");
        scratch.link("game/export", "mine");
        scratch.link("game/out.zip", "mine/new.zip");
        scratch.link("game/.atlas.dabble-new", "mine");
        scratch.link("game/tiled/.dabble-new", "mine");
        addPreset(scratch, "bundle", ExportFormat::Bundle, "");
        VERIFY_CONTAINS(scratch.call("export @/game --all --trust"),
                        "export is a link that leads out");
        for (const char* place : {"export/game.zip", "out.zip"})
            QVERIFY(scratch.call(QString("export @/game --format bundle -o @/game/") + place)
                        .starts_with("1 "));
        QCOMPARE(scratch.call("export @/game --format atlas -o @/game/atlas"), "0 ");
        QCOMPARE(scratch.call("export @/game --format tiled -o @/game/tiled"), "0 ");
        QVERIFY((filesIn(scratch.path("mine")) ==
                 std::map<std::string, std::string>{{"game.zip", "precious"}}));
    }

    void aProjectThatIsReachedThroughALinkWorks() {
        NEED_LINKS();
        const Scratch scratch;
        scratch.link("far/away/alias", "game");
        scratch.draw("art/hero.png", pureRed);
        addPreset(scratch, "bundle", ExportFormat::Bundle, "");
        QVERIFY(scratch.call("import @/far/away/alias @/art/hero.png").starts_with("0 "));
        QCOMPARE(scratch.load().sprites.at("hero")->source->file, "../art/hero.png");
        scratch.draw("art/hero.png", pureBlue);
        QCOMPARE(scratch.call("reload @/far/away/alias"), "0 sprite hero\npalette hero\n");
        QCOMPARE(scratch.call("export @/far/away/alias --all"), "0 ");
        QVERIFY(QFile::exists(scratch.path("game/export/game.zip")));
    }

    void aPresetWritesOutsideOnlyOnceTrusted() {
        const Scratch scratch;
        scratch.write("notes.txt", "precious");
        addPreset(scratch, "far", ExportFormat::Bundle, "../notes.txt");
        addPreset(scratch, "near", ExportFormat::Bundle, "out/game.zip");
        const std::string said = scratch.call("export @/game --all");
        QVERIFY(said.starts_with("0 "));
        VERIFY_CONTAINS(said, "exports.far: warning: " + scratch.path("notes.txt").toStdString());
        QVERIFY(QFile::exists(scratch.path("game/out/game.zip")));
        QVERIFY(scratch.call("export @/game --preset far").starts_with("1 "));
        VERIFY_CONTAINS(scratch.call("check @/game"), "lies outside the project");
        QCOMPARE(scratch.read("notes.txt"), "precious");

        QCOMPARE(scratch.call("export @/game --all --trust"), "0 ");
        QVERIFY(scratch.read("notes.txt").starts_with("PK"));
        // The flag is not remembered, but a path that the user types is.
        QVERIFY(scratch.call("export @/game --preset far").starts_with("1 "));
        QCOMPARE(scratch.call("export @/game --format bundle -o @/notes.txt"), "0 ");
        QCOMPARE(scratch.call("export @/game --preset far"), "0 ");
    }

    void aSourceOutsideIsReadOnlyOnceTrusted() {
        const Scratch scratch;
        scratch.draw("hero.png", pureRed);
        scratch.call("import @/game @/hero.png");
        QCOMPARE(scratch.call("check @/game"), "0 ");
        // Choosing a file to read does not let a preset write there.
        addPreset(scratch, "over", ExportFormat::Bundle, "../hero.png");
        QVERIFY(scratch.call("export @/game --preset over").starts_with("1 "));

        scratch.forgetTrust();
        scratch.draw("hero.png", pureBlue);
        for (const char* command : {"check", "reload"}) {
            const std::string said = scratch.call(QString(command) + " @/game");
            QVERIFY(said.starts_with("0 "));
            VERIFY_CONTAINS(said, "hero.png lies outside the project");
        }
        QCOMPARE(framePixels(scratch.load(), "hero", 0).front(), pureRed);
        QVERIFY(scratch.call("simulate @/game --ticks 1 --trust").starts_with("0 {"));
        QCOMPARE(scratch.call("reload @/game --trust"), "0 sprite hero\npalette hero\n");
        QCOMPARE(framePixels(scratch.load(), "hero", 0).front(), pureBlue);
    }

    void aSourceInsideCannotLeadOutside() {
        NEED_LINKS();
        const Scratch scratch;
        scratch.draw("private.png", pureBlue);
        scratch.draw("game/art/a.png", pureRed);
        scratch.draw("game/art/b.png", pureRed);
        scratch.write(
            "game/art/m.tmx",
            R"(<map orientation="orthogonal" width="1" height="1" tilewidth="1" tileheight="1">
            <imagelayer id="1" name="sky"><image source="b.png"/></imagelayer></map>)");
        QVERIFY(scratch.call("import @/game @/game/art/a.png @/game/art/m.tmx").starts_with("0 "));
        const Project before = scratch.load();
        QVERIFY(QFile::remove(scratch.path("game/art/a.png")));
        scratch.link("game/art/a.png", "private.png");
        scratch.change("game/art/m.tmx", "b.png", "../../private.png");
        const std::string said = scratch.call("reload @/game");
        VERIFY_CONTAINS(said, "a.png lies outside");
        VERIFY_CONTAINS(said, "private.png lies outside");
        QVERIFY(scratch.load() == before);
    }
};

DABBLE_SUITE(LinksTest);

} // namespace dabble::test

#include "links_test.moc"
