#include "core/bundle/bundle.h"
#include "core/model/check.h"
#include "core/model/project_files.h"
#include "core/model/schema.h"
#include "editor/document/file_io.h"
#include "editor/document/project_folder.h"
#include "editor/formats/bundle_export.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace dabble::test {

/// Every later Dabble must open the fixtures, so never overwrite them. A new format version gets a
/// new folder.
class FixturesTest : public QObject {
    Q_OBJECT

    static QString pathOf(const QString& name) {
        return DABBLE_SOURCE_DIR "/tests/fixtures/format-1/" + name;
    }

private slots:
    void theProjectOpensWholeAndPlays() {
        const Project project = loadProject(pathOf("project"));
        QCOMPARE(errorOf([&] { requireNoErrors(checkProject(project)); }), "no error");
        QVERIFY(writeProject(project).written == filesIn(pathOf("project")));
        Game game(project);
        run(game, 300, {Action::Right});
        QVERIFY(game.tick() > 0);
    }

    void itUsesEveryComponentAndKindOfAssetAndNoKeyIsUnknown() {
        const Project project = loadProject(pathOf("project"));
        forEachAssetKind([&](const AssetKind& kind, auto member) {
            QVERIFY2(!(project.*member).empty(), kind.folder);
        });
        std::set<std::string> used;
        for (const Shared<Entity>& entity : project.levels.at("hall")->entities)
            View::of(*entity).walk({}, [&](const std::string& path, const View& view) {
                if (!view.isDefault())
                    used.insert(path);
                if (view.type->shape == Type::Shape::Record)
                    QVERIFY2(view.type->unknown(view.data).empty(), path.c_str());
            });
        for (const Property& component : typeOf<Entity>().properties)
            QVERIFY2(used.contains(component.key) || component.hints.editorOnly,
                     component.key.c_str());
    }

    void theBundleHoldsTheSameGame() {
        const Files expected = writeProject(shippedPartOf(loadProject(pathOf("project")))).written;
        QVERIFY(writeProject(readBundle(readWholeFile(pathOf("packed.zip")))).written == expected);
    }
};

DABBLE_SUITE(FixturesTest);

} // namespace dabble::test

#include "fixtures_test.moc"
