#include "editor/document/edits/art/palette_edits.h"
#include "editor/document/storage/project_folder.h"
#include "editor/formats/sounds/wav_export.h"
#include "tests/app/scratch.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace dabble::test {

class ReloadCommandTest : public QObject {
    Q_OBJECT

private slots:
    void aSpritesOwnSourceMerges() {
        const Scratch scratch;
        scratch.draw("hero.png", pureRed, 4, 2);
        scratch.call("import @/game @/hero.png --grid 2x2");
        const Sequence wave{.name = "wave", .steps = {{.frame = 1, .duration = 0.7}}};
        scratch.edit([&](Draft& draft) {
            draft.project.sprites.at("hero").edit().sequences.push_back(wave);
        });
        scratch.draw("hero.png", pureBlue, 6, 2);
        QVERIFY(scratch.call("import @/game @/hero.png").starts_with("0 "));
        const Project project = scratch.load();
        QCOMPARE(project.sprites.at("hero")->frames.size(), 3U);
        QCOMPARE(framePixels(project, "hero", 2).front(), pureBlue);
        QVERIFY(project.sprites.at("hero")->sequences.back() == wave);
    }

    void checkAndExportsSayThatASourceIsNewer() {
        const Scratch scratch;
        scratch.draw("hero.png", pureRed);
        scratch.call("import @/game @/hero.png");
        scratch.draw("hero.png", pureRed);
        QCOMPARE(scratch.call("check @/game"), "0 ");
        scratch.draw("hero.png", pureBlue);
        for (const char* command :
             {"check @/game", "export @/game --format bundle -o @/a.zip",
              "export @/game --format atlas -o @/a", "bake @/game --sprite hero -o @/a.gif"}) {
            const std::string said = scratch.call(command);
            QVERIFY(said.starts_with("0 "));
            VERIFY_CONTAINS(said, "sprites/hero.json: source: warning: ");
            VERIFY_CONTAINS(said, "hero.png is newer");
        }
        QCOMPARE(
            scratch.call("reload @/game --json"),
            "0 "
            "{\"kind\":\"sprite\",\"name\":\"hero\"}\n{\"kind\":\"palette\",\"name\":\"hero\"}\n");
        QCOMPARE(scratch.call("check @/game"), "0 ");
        QCOMPARE(scratch.call("reload @/game"), "0 ");
    }

    void aDamagedOrMissingSourceKeepsNoOtherOut() {
        const Scratch scratch;
        for (const char* name : {"a.png", "b.png", "c.png"})
            scratch.draw(name, pureRed);
        scratch.call("import @/game @/a.png @/b.png @/c.png");
        scratch.write("a.png", "\x89PNG");
        QVERIFY(QFile::remove(scratch.path("b.png")));
        scratch.draw("c.png", pureBlue);
        const std::string said = scratch.call("reload @/game");
        QVERIFY(said.starts_with("1 "));
        VERIFY_CONTAINS(said, "sprites/a.json: source: error");
        VERIFY_CONTAINS(said, "b.png is missing");
        QCOMPARE(framePixels(scratch.load(), "a", 0).front(), pureRed);
        QCOMPARE(framePixels(scratch.load(), "c", 0).front(), pureBlue);
    }

    void aPaletteKeepsItsOrderAndItsEdits() {
        const Scratch scratch;
        scratch.write("p.hex", "110000\n220000\n330000\n440000\n");
        scratch.call("import @/game @/p.hex");
        scratch.edit([](Draft& draft) {
            moveColors(draft.project, "p", {1}, 0);
            draft.project.palettes.at("p").edit().colors[2] = Color(0x333333ff);
            draft.project.palettes.at("p").edit().colors[3] = Color(0x444444ff);
        });
        scratch.write("p.hex", "\xef\xbb\xbf"
                               "1100ff\r\n220000\r\n330000\r\n4400ff\r\n550000\r\n");
        VERIFY_CONTAINS(scratch.call("reload @/game"), "clash: palettes/p.json: colors.3");
        QVERIFY((scratch.load().palettes.at("p")->colors ==
                 std::vector{Color(0x220000ff), Color(0x1100ffff), Color(0x333333ff),
                             Color(0x444444ff), Color(0x550000ff)}));
    }

    void aRecordingKeepsItsVolumeAndTrim() {
        const Scratch scratch;
        scratch.write("hit.wav", writeWav(std::vector(4410, 0.5F), 1));
        scratch.call("import @/game @/hit.wav");
        scratch.edit([](Draft& draft) {
            Sound& sound = draft.project.sounds.at("hit").edit();
            sound.volume = 0.3;
            sound.recording->start = 0.01;
        });
        scratch.write("hit.wav", writeWav(std::vector(std::size_t{2} * 8820, 0.25F), 2));
        QCOMPARE(scratch.call("reload @/game"), "0 sound hit\n");
        const Sound sound = *scratch.load().sounds.at("hit");
        QCOMPARE(sound.volume, 0.3);
        QCOMPARE(sound.recording->start, 0.01);
        QCOMPARE(sound.recording->channels, 2);
        QCOMPARE(sound.recording->frames(), 8820);
    }

    void aScriptsSoundsAreKnownByTheirNames() {
        const Scratch scratch;
        scratch.write("fx.js", "const hop = [1,0,440];\nconst hit = [1,0,100];");
        scratch.call("import @/game @/fx.js --dialect zzfxm");
        scratch.edit([](Draft& draft) { draft.project.sounds.at("hop").edit().volume = 0.3; });
        scratch.write("fx.js", "const hit = [1,0,100];\nconst hop = [1,0,660];");
        QVERIFY(scratch.call("reload @/game").starts_with("0 "));
        const Project project = scratch.load();
        QCOMPARE(project.sounds.at("hop")->frequency, 660.0);
        QCOMPARE(project.sounds.at("hop")->volume, 0.3);
        QCOMPARE(project.sounds.at("hop")->dialect, Dialect::Zzfxm);
        QCOMPARE(project.sounds.at("hit")->frequency, 100.0);
    }
};

DABBLE_SUITE(ReloadCommandTest);

} // namespace dabble::test

#include "reload_command_test.moc"
