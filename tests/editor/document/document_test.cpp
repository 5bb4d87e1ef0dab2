#include "core/model/checks/check.h"
#include "core/model/io/project_files.h"
#include "editor/document/content/starters.h"
#include "editor/document/content/templates.h"
#include "editor/document/document.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/project_folder.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <rapidcheck.h>

namespace dabble::test {

class DocumentTest : public QObject {
    Q_OBJECT

    static void editAtRandom(Draft& draft) {
        const auto pick = [](const auto& items) {
            return *rc::gen::resize(100, rc::gen::elementOf(items));
        };
        const auto& entities = draft.level().entities;
        if (!entities.empty())
            draft.select(
                {entities[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, entities.size()))]
                     ->id});
        const Refers kind = pick(std::vector{Refers::Sprite, Refers::Palette, Refers::Level});
        const std::vector<std::string> names = draft.project.names(kind);
        const std::vector<Change> changes = {
            [](Draft& d) { addEntities(d, {starters()[2].entity}); },
            [](Draft& d) { duplicateSelected(d, {1, 0}); },
            removeSelected,
            [](Draft& d) { editSelected(d, [](Entity& e) { moveBy(e, {0.1, 0.2}); }); },
            [](Draft& d) { editSelected(d, [](Entity& e) { addComponent(e, "emitters"); }); },
            [&](Draft& d) { renameEntity(d, d.selection.entities.at(0), "a.b"); },
            [&](Draft& d) { renameAsset(d, {kind, pick(names)}, "a/b"); },
            [&](Draft& d) { duplicateAsset(d, {kind, pick(names)}); },
            [](Draft& d) { removeAsset(d, {Refers::Sound, "splash"}); }};
        changes[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, changes.size()))](draft);
    }

private slots:
    void undoingRandomEditsGivesTheSameBytesBack() {
        const Project sample = loadSample("cove");
        const Files original = writeProject(sample).written;
        QVERIFY(rc::check([&] {
            Document document;
            document.reset(sample);
            for (int i = 0; i < 12; ++i)
                document.edit("", editAtRandom);
            const Project edited = document.project();
            RC_ASSERT(readProject(writeProject(edited).written) == edited);
            while (document.canUndo())
                document.undo();
            RC_ASSERT(writeProject(document.project()).written == original);
            while (document.undoHistory().canRedo())
                document.redo();
            RC_ASSERT(document.project() == edited);
        }));
    }

    void aGestureThatEndsWhereItBeganIsNoStep() {
        Document document;
        Gesture gesture(document, "");
        gesture.update([](Draft& draft) { draft.level().gravity.y = 1; });
        gesture.extend([](Draft& draft) { draft.level().gravity.y = -30; });
        gesture.commit();
        QVERIFY(!document.canUndo());
    }

    void aGestureMayOutliveItsDocument() {
        std::optional<Document> document(std::in_place);
        Gesture gesture(*document, "");
        QVERIFY(gesture.isActive());
        document.reset();
        QVERIFY(!gesture.isActive());
    }

    void renamingUpdatesEveryReference() {
        Draft draft{loadSample("cove"), {"cove"}};
        renameAsset(draft, {Refers::Sprite, "bubble"}, "CRAB");
        renameAsset(draft, {Refers::Palette, "cove"}, "海");
        renameAsset(draft, {Refers::Level, "cove"}, "bay");
        QVERIFY(draft.project.sprites.contains("CRAB_2"));
        QCOMPARE(draft.project.replays.at("lap")->level, "bay");
        QVERIFY(checkProject(draft.project).empty());
    }

    void aSaveRewritesOnlyWhatChanged() {
        const QTemporaryDir folder;
        writeWholeFile(folder.filePath("project.dabble"), "{ \"id\" :\"odd\" }");
        for (const char* name : {"levels/a.json", "levels/b.JSON", "sounds/c.json"})
            writeWholeFile(folder.filePath(name), "{ }");
        Document document;
        document.open(folder.filePath("project.dabble"));
        document.edit("", [](Draft& draft) {
            draft.project.levels.at("b").edit().gravity = {};
            removeAsset(draft, {Refers::Sound, "c"});
        });
        document.saveTo(document.folder());
        QCOMPARE(filesIn(folder.path()),
                 (Files{{"project.dabble", "{ \"id\" :\"odd\" }"},
                        {"levels/a.json", "{ }"},
                        {"levels/b.JSON",
                         "{\n  \"format\": 2,\n  \"gravity\": [0, 0],\n  \"entities\": []\n}\n"}}));
    }

    void aSaveCutShortLeavesTheOldProjectOrTheNew() {
        const QTemporaryDir folder;
        const QDir root(folder.path());
        const Project before = loadSample("cove");
        Draft after{before, {"cove"}};
        renameAsset(after, {Refers::Sprite, "crab"}, "lobster");
        saveProject(folder.path(), before, nullptr);

        commitSave(folder.path(), after.project, &before);
        QVERIFY(loadProject(folder.path()) == after.project);
        QVERIFY(QDir(root).rename(".dabble-commit", ".dabble-staging"));
        QVERIFY(loadProject(folder.path()) == before);

        commitSave(folder.path(), after.project, &before);
        QVERIFY(QDir(root).rename(".dabble-commit/sprites/lobster.json", "sprites/lobster.json"));
        QVERIFY(loadProject(folder.path()) == after.project);
        saveProject(folder.path(), after.project, &after.project);
        QCOMPARE(filesIn(folder.path()), writeProject(after.project).written);
    }

    void aFailedSaveOrOpenChangesNothing() {
        const QTemporaryDir folder;
        Document document;
        document.saveTo(folder.filePath("a"));
        document.edit("", [](Draft& draft) { draft.project.settings.name = "new"; });
        writeWholeFile(folder.filePath("a/.dabble-staging"), "in the way");
        const Files files = filesIn(folder.path());
        VERIFY_CONTAINS(errorOf([&] { document.saveTo(document.folder()); }), "nothing was saved");
        QCOMPARE(filesIn(folder.path()), files);

        writeWholeFile(folder.filePath("b/project.dabble"), "{\n\n  name");
        VERIFY_CONTAINS(errorOf([&] { document.open(folder.filePath("b")); }),
                        "b/project.dabble: line 3");
        VERIFY_CONTAINS(errorOf([&] { document.saveTo(folder.filePath("b")); }), "another project");
        QVERIFY(document.isModified());
        QCOMPARE(document.project().settings.name, "new");
    }

    void samplesAreSoundAndAsASaveWritesThem() {
        QVERIFY(sampleNames().contains(firstSample));
        for (const QString& name : sampleNames() + templateNames()) {
            QVERIFY(checkProject(loadSample(name)).empty());
            QVERIFY(filesIn(sampleFolder(name)) == writeProject(loadSample(name)).written);
        }
    }
};

DABBLE_SUITE(DocumentTest);

} // namespace dabble::test

#include "document_test.moc"
