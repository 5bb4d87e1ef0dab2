#include "core/bundle/live_update.h"
#include "core/model/assets/prefab.h"
#include "editor/document/content/templates.h"
#include "editor/formats/export/games/bundle_export.h"
#include "tests/support/suite.h"
#include "tests/support/test_host.h"

namespace dabble::test {

class LiveUpdateTest : public QObject {
    Q_OBJECT

private slots:
    void messagesTurnAnyProjectIntoAnyOther() {
        LiveUpdateReader reader;
        Project received = hostedProject();
        std::optional<Project> sent;
        for (const QString& name : sampleNames()) {
            const Project project = shippedPartOf(loadSample(name));
            reader.receive(writeLiveUpdate(project, sent ? &*sent : nullptr), received);
            QVERIFY2(received == project, qPrintable(name));
            QVERIFY(writeLiveUpdate(project, &received).empty());
            sent = project;
        }
    }

    void aLevelSendsOnlyWhatChangedInIt() {
        Project before = hostedProject();
        Level& large = before.levels["main"].edit();
        large.layers = {Layer{.name = "ground", .tilesets = {"a", "b"}}};
        for (int i = 0; i < 200 * 200; ++i)
            large.layers[0].edit().grid.set(i % 200 - 100, i / 200 - 100, Cell(i % 7, i % 2));
        for (int i = 0; i < 300; ++i)
            large.entities.emplace_back(
                Entity{.id = "thing_" + std::to_string(i), .light = Light()});
        const std::size_t whole = writeLiveUpdate(before, nullptr).size();
        const std::vector<std::function<void(Level&)>> edits = {
            [](Level& level) { level.entities.back().edit().light->radius = 9; },
            [](Level& level) { level.gravity = {1, 2}; },
            [](Level& level) { level.entities.insert(level.entities.begin(), Entity{.id = "a"}); },
            [](Level& level) { level.entities.erase(level.entities.begin() + 20); },
            [](Level& level) { std::reverse(level.entities.begin(), level.entities.end()); },
            [](Level& level) { level.layers[0].edit().opacity = 0.5; },
            [](Level& level) { level.layers[0].edit().grid.set(-33, 5, Cell()); },
            [](Level& level) {
                level.layers[0].edit().grid.set(-maxCellIndex, maxCellIndex, Cell(1));
            },
            [](Level& level) { level.layers[0].edit().grid = {}; },
            [](Level& level) { level.layers = {Layer{.name = "ground"}, Layer{.name = "new"}}; }};
        for (const auto& edit : edits) {
            Project after = before;
            edit(after.levels["main"].edit());
            const std::string message = writeLiveUpdate(after, &before);
            QVERIFY(message.size() < whole / 10);
            Project received = before;
            LiveUpdateReader().receive(message, received);
            QVERIFY(received == after);
        }
    }

    void numbersPixelsPalettesAndNewAssetsShowAtOnce() {
        Project project = hostedProject();
        const TestHost host(project);
        host.follow(project, nullptr);
        const dabble_entity sign = host.start("sign");
        const dabble_entity torch = host.start("torch", {4, 0});
        host.call(dabble_entity_move, sign, 1.0, 0.0);
        Project sent = project;
        const auto change = [&](const std::function<void()>& edit) {
            const HostPixels shown = host.pixels();
            edit();
            host.follow(project, &sent);
            sent = project;
            return host.pixels() != shown;
        };
        QVERIFY(change([&] { project.palettes["art"].edit().colors[1] = Color(0x123456ff); }));
        QVERIFY(
            change([&] { project.sprites["art"].edit().image.edit().indices()[7 * 8 + 6] = 0; }));
        QVERIFY(change([&] {
            addTestSprite(project, "fresh", 4, 4, 1);
            editPrefab(project, "sign", [](Prefab& prefab) {
                prefab.parts[0].edit().sprite->name = "fresh";
                prefab.parts[0].edit().transform.rotation = 1;
            });
        }));
        QCOMPARE(host.pose(sign).x, 1);
        change([&] { project = withValue(project, "torch", "emitters.0.spawn_rate", "77"); });
        QCOMPARE(host.get(torch, "emitters.0.spawn_rate"), "77");
    }

    void anInstanceGainsANewPartAndKeepsWhatTheHostGaveIt() {
        const Project before = hostedProject();
        const TestHost host(before);
        const dabble_entity crate = host.start("crate");
        host.call(dabble_entity_move, crate, 3.0, 0.0);
        host.call(dabble_set, crate, "mass.kg", "8");
        Project after = before;
        after.prefabs["crate"].edit().parts.emplace_back(Entity{.id = "lid", .parent = "root"});
        host.follow(after, &before);
        host.step(10);
        QCOMPARE(host.pose(host.ask<dabble_entity>(dabble_entity_find, crate, "lid")).x, 3);
        QCOMPARE(host.pose(crate).y, 0);
        QCOMPARE(host.get(crate, "mass.kg"), "8");
    }

    void aHalfSentOrDamagedChangeChangesNothing() {
        const Project before = hostedProject();
        Project after = withValue(before, "torch", "light.radius", "9");
        after.settings.name = "Changed";
        const std::string message = writeLiveUpdate(after, &before);
        const TestHost host(before, TestHost::Kind::Game);
        const std::string radius = host.get(0, "torch.light.radius");
        const auto reconnect = [&] {
            std::int32_t port = 0;
            const char* key = nullptr;
            TestHost::require(dabble_link_open(host.bundle, &port, &key));
        };
        TestHost::require(dabble_link_receive(host.bundle, message.data(), message.size() - 1));
        QCOMPARE(host.get(0, "torch.light.radius"), radius);
        reconnect();
        std::string damaged = message;
        damaged[damaged.rfind('}')] = '?';
        QCOMPARE(dabble_link_receive(host.bundle, damaged.data(), damaged.size()), DABBLE_BAD_DATA);
        VERIFY_CONTAINS(dabble_error(), "project.dabble: line");
        QCOMPARE(host.get(0, "torch.light.radius"), radius);
        reconnect();
        for (const char byte : message)
            TestHost::require(dabble_link_receive(host.bundle, &byte, 1));
        QCOMPARE(host.get(0, "torch.light.radius"), "9");
    }
};

DABBLE_SUITE(LiveUpdateTest);

} // namespace dabble::test

#include "live_update_test.moc"
