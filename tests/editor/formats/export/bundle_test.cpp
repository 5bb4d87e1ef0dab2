#include "core/bundle/bundle.h"
#include "editor/document/content/templates.h"
#include "editor/formats/export/games/bundle_export.h"
#include "editor/formats/export/unused_assets.h"
#include "editor/formats/export/zip_archive.h"
#include "tests/editor/formats/unzip.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace dabble::test {

class BundleTest : public QObject {
    Q_OBJECT

private slots:
    void everySampleComesBackWhole() {
        for (const QString& name : sampleNames()) {
            const Project project = loadSample(name);
            const std::string bytes = writeBundle(project);
            QVERIFY2(readBundle(bytes) == shippedPartOf(project), qPrintable(name));
            QVERIFY(bytes == writeBundle(loadSample(name)));
        }
    }

    void pixelsArePackedIntoAtlasesOnce() {
        // The write-up's packing: 1, 2, 3, 4, 5, 6, 7, 0 at three bits.
        Project project = projectWith("");
        addTestSprite(project, "a", 8, 1, 1);
        const std::span<std::uint8_t> indices = project.sprites["a"].edit().image.edit().indices();
        for (std::size_t i = 0; i < indices.size(); ++i)
            indices[i] = static_cast<std::uint8_t>((i + 1) % 8);
        project.sprites["twin"] = project.sprites["a"];
        const Files files = unzipped(writeBundle(project));
        QVERIFY(files.at("atlases/0.bin") == "\x29\xcb\xb8");
        QVERIFY(!files.contains("atlases/1.bin") && !files.contains("sprites/a.bin"));
        const QJsonDocument manifest = QJsonDocument::fromJson(files.at("bundle.json").c_str());
        QCOMPARE(manifest["atlases"][0]["sprites"].toArray().size(), 2);
        QCOMPARE(std::size_t(manifest["files"].toArray().size()), files.size() - 1);
        QCOMPARE(manifest["files"][0]["crc32"].toString(), "25699146"); // From Python's zlib.
    }

    void damageIsNamed() {
        const Files whole = unzipped(writeBundle(loadSample("cove")));
        const auto refusal = [&](const std::function<void(Files&)>& damage) {
            Files files = whole;
            damage(files);
            return errorOf([&] { readBundle(writeZip(files)); });
        };
        QCOMPARE(refusal([](Files& f) { f["readme.txt"] = "Extras do no harm."; }), "no error");
        VERIFY_CONTAINS(refusal([](Files& f) { f["atlases/0.bin"][7] ^= 1; }),
                        "atlases/0.bin: the bundle is damaged: this file does not match");
        VERIFY_CONTAINS(refusal([](Files& f) { f.erase(f.lower_bound("levels/")); }), "is missing");
        VERIFY_CONTAINS(refusal([](Files& f) { f.erase("bundle.json"); }),
                        "bundle.json: is missing");
        for (const std::string file : {"bundle.json", "project.dabble"})
            VERIFY_CONTAINS(
                refusal([&](Files& f) { f[file].replace(f[file].find(": 2"), 3, ": 3"); }),
                file + ": format: format 3 needs a newer Dabble");
        VERIFY_CONTAINS(refusal([](Files& f) {
                            std::string& text = f["bundle.json"];
                            text.replace(text.find("\"x\": 0"), 6, "\"x\": 8000");
                        }),
                        "reaches outside this atlas");
    }

    void onlyUnusedAssetsAreLeftOut() {
        Project project =
            Scenario()
                .add("spare", {}, {1, 1}, "'sprite': {'name': 'shown'}")
                .rules("{'when': 'start', 'actions': [{'kind': 'spawn', 'prefab': 'later'}]}")
                .add("note", {}, {1, 1}, "'properties': [{'name': 'icon', 'text': 'named'}]")
                .file("prefabs/later.json", "{'parts': [{'id': 'a', 'sprite': {'name': 'deep'}}]}")
                .file("prefabs/never.json", "{'parts': [{'id': 'a', 'sprite': {'name': 'spare'}}]}")
                .project();
        for (const char* name : {"shown", "deep", "named", "spare"})
            addTestSprite(project, name, 2, 2, 1);
        const Project kept = withoutUnusedAssets(project);
        const std::vector<std::string> used = {"deep", "named", "shown"};
        QVERIFY(kept.names(Refers::Sprite) == used && kept.names(Refers::Palette) == used);
        QVERIFY(kept.prefabs.size() == 1 && kept.prefabs.contains("later"));
    }

    void samplesLookTheSameWithoutThem() {
        for (const QString& name : sampleNames()) {
            const Project project = loadSample(name);
            const Replay replay =
                project.replays.empty() ? Replay() : *project.replays.begin()->second;
            Game whole(std::make_unique<Run>(project, replay));
            Game lean(std::make_unique<Run>(readBundle(writeBundle(withoutUnusedAssets(project))),
                                            replay));
            for (int tick = 0; tick <= 300; tick += 100) {
                whole.seek(tick);
                lean.seek(tick);
                QVERIFY2(whole.draw() == lean.draw(), qPrintable(name));
            }
        }
    }
};

DABBLE_SUITE(BundleTest);

} // namespace dabble::test

#include "bundle_test.moc"
