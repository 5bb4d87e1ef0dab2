#include "editor/document/edits/entity_edits.h"
#include "editor/formats/export/games/engine_export.h"
#include "tests/app/scratch.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace dabble::test {

class EngineExportTest : public QObject {
    Q_OBJECT

private slots:
    void anEmptyFolderGetsAStarterAndAProjectOnlyTheAdapter() {
        const Scratch scratch;
        scratch.write("player/adapter/libdabble.so", "library");
        scratch.write("player/starter/main.lua", "starter");
        scratch.write("player/starter/.hidden", "starter");
        const auto exportTo = [&](const QString& folder, const std::string& bundle) {
            const Output output = engineOutput(ExportFormat::Love, scratch.path(folder), bundle,
                                               scratch.path("player"));
            writeExport(output, {});
            Files files = filesIn(scratch.path(folder));
            files.erase("dabble/.dabble-export");
            return files;
        };
        const Files adapter = {{"dabble/libdabble.so", "library"}, {"dabble/game.zip", "one"}};
        const auto with = [&](Files more) {
            more.insert(adapter.begin(), adapter.end());
            return more;
        };
        QVERIFY(exportTo("new", "one") == with({{"main.lua", "starter"}, {".hidden", "starter"}}));
        scratch.write("new/main.lua", "mine");
        QVERIFY(exportTo("new", "two") ==
                with({{"main.lua", "mine"}, {".hidden", "starter"}, {"dabble/game.zip", "two"}}));
        scratch.write("old/conf.lua", "mine");
        QVERIFY(exportTo("old", "one") == with({{"conf.lua", "mine"}}));
        scratch.write("cloned/.hidden", "mine");
        QVERIFY(exportTo("cloned", "one") == with({{"main.lua", "starter"}, {".hidden", "mine"}}));
    }

    void aGodotExportRefusesAFolderThatIsNoProject() {
        const Scratch scratch;
        scratch.write("player/adapter/libdabble_godot.so", "library");
        scratch.write("mine/project.godot", "");
        scratch.write("mine/addons/other/plugin.cfg", "");
        const auto outputFor = [&](const QString& folder) {
            return engineOutput(ExportFormat::Godot, scratch.path(folder), "",
                                scratch.path("player"));
        };
        VERIFY_CONTAINS(errorOf([&] { outputFor("mine/addons"); }), "has no project.godot");
        QCOMPARE(outputFor("mine").folder, scratch.path("mine/addons/dabble"));
    }

    void aMissingPlayerIsNamed() {
        const Scratch scratch;
        const auto output = [&] {
            return engineOutput(ExportFormat::Godot, scratch.path("out"), "",
                                scratch.path("player"));
        };
        VERIFY_CONTAINS(errorOf(output), "run ./dev players linux windows");
        scratch.write("player/adapter/libdabble_godot.so", "library");
        VERIFY_CONTAINS(output().notes.at(0), "run ./dev players windows");
    }

    void aBakeIsKeptAsAPresetAndFollowsTheProject() {
        const Scratch scratch;
        scratch.edit([](Draft& draft) {
            draft.project.levels["main"].edit().entities.emplace_back(
                Entity{.id = "spray", .emitters = {Emitter()}});
        });
        const QString bake = "bake @/game --seconds 0.2 --fps 15 --entity ";
        QCOMPARE(scratch.call(bake + "spray -o @/game/out/spray.gif --preset spray").substr(0, 2),
                 "0 ");
        const std::string first = scratch.read("game/out/spray.gif");
        QVERIFY(scratch.load().settings.exports.at(0).onSave);
        QCOMPARE(scratch.load().settings.exports.at(0).path, "out/spray.gif");

        scratch.edit([](Draft& draft) {
            draft.project = withValue(draft.project, "spray", "emitters.0.color", "\"ff0000\"");
            renameEntity(draft, "spray", "mist");
        });
        scratch.forgetTrust();
        QCOMPARE(scratch.call("export @/game --all").substr(0, 2), "0 ");
        QCOMPARE(scratch.call(bake + "mist -o @/direct.gif").substr(0, 2), "0 ");
        QVERIFY(scratch.read("game/out/spray.gif") == scratch.read("direct.gif"));
        QVERIFY(scratch.read("direct.gif") != first);

        scratch.edit([](Draft& draft) { draft.project.levels["main"].edit().entities.pop_back(); });
        VERIFY_CONTAINS(scratch.call("export @/game --preset spray"),
                        "\"spray\" bakes is no longer");
        VERIFY_CONTAINS(scratch.call("check @/game"), "\"spray\" bakes is no longer");
    }
};

DABBLE_SUITE(EngineExportTest);

} // namespace dabble::test

#include "engine_export_test.moc"
