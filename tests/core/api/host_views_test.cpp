#include "editor/document/content/templates.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/test_host.h"

namespace dabble::test {

namespace {

int channelOf(std::uint32_t pixel, int number) {
    return int(pixel >> 8 * number & 0xff);
}

} // namespace

class HostViewsTest : public QObject {
    Q_OBJECT

private slots:
    void viewsDrawnOverEachOtherMakeTheWholePicture() {
        for (const QString& name : sampleNames()) {
            const Project project = loadSample(name);
            const TestHost host(project, TestHost::Kind::Game);
            host.call(dabble_world_click, 0.0, 0.0);
            host.step(50);
            std::vector<std::pair<std::string, double>> cuts;
            for (const Shared<Layer>& layer : project.levels.at(project.startLevel())->layers)
                cuts.insert(cuts.end(), {{layer->name, -1e9}, {layer->name, 0.5}});
            cuts.insert(cuts.end(), {{"", -0.5}, {"", 0}, {"", 0.5}, {"", 3}});
            const auto view = host.ask<dabble_view>(dabble_view_create);
            std::optional<HostPixels> under;
            for (const auto& [layer, z] : cuts) {
                host.call(dabble_view_set_front, view, layer.c_str(), z);
                under = pixelsOf(host.draw(view, under ? &*under : nullptr));
                host.call(dabble_view_set_back, view, layer.c_str(), z);
            }
            host.call(dabble_view_set_front, view, nullptr, 0.0);
            QVERIFY2(pixelsOf(host.draw(view, &*under)) == host.pixels(), qPrintable(name));
        }
    }

    void aKeysLabelShowsWithNoStep() {
        const auto saying = [](const std::string& words) {
            return projectWith(R"({"id": "sign", "text": {"text": ")" + words + R"("}})");
        };
        const TestHost host(saying("{key:W}"), TestHost::Kind::Game);
        QVERIFY(host.pixels() == TestHost(saying("W"), TestHost::Kind::Game).pixels());
        host.call(dabble_world_label_key, "w", "z");
        QVERIFY(host.pixels() == TestHost(saying("Z"), TestHost::Kind::Game).pixels());
    }

    void aRangeCutsThroughOneEmittersParticles() {
        const TestHost host;
        host.start("fountain");
        host.step(30);
        const auto view = host.ask<dabble_view>(dabble_view_create);
        host.call(dabble_view_set_front, view, "", 0.0);
        const HostPixels back = pixelsOf(host.draw(view));
        host.call(dabble_view_set_front, view, nullptr, 0.0);
        host.call(dabble_view_set_back, view, "", 0.0);
        QVERIFY(back != host.pixels() && pixelsOf(host.draw(view)) != host.pixels());
        QVERIFY(pixelsOf(host.draw(view, &back)) == host.pixels());
    }

    void lightReachesTheHostsSpritesAsItsMapSays() {
        const TestHost host;
        QVERIFY(host.ask<dabble_picture>(dabble_view_map, host.view, DABBLE_MAP_LIGHT).is_blank);
        host.call(dabble_set, 0U, "ambient", "\"402010\"");
        const HostPixels sprites(std::size_t{320} * 180, 0xffffffff);
        QCOMPARE(pixelsOf(host.draw(host.view, nullptr, &sprites)).front(), 0xff102040U);
        host.call(dabble_set, host.start("lamp"), "light.glow", "0");
        const HostPixels lit = pixelsOf(host.draw(host.view, nullptr, &sprites));
        QVERIFY(lit.front() == 0xff102040U && channelOf(lit[90 * 320 + 160], 2) > 100);
        QVERIFY(lit ==
                pixelsOf(host.ask<dabble_picture>(dabble_view_map, host.view, DABBLE_MAP_LIGHT)));
    }

    void refractionReachesWhatIsUnderAsItsMapSays() {
        const TestHost host;
        const dabble_entity pool = host.start("pool");
        for (const char* path : {"ripples.color", "ripples.crest_color", "ripples.trough_color"})
            host.call(dabble_set, pool, path, "\"00000000\"");
        host.step(40);
        HostPixels under(std::size_t{320} * 180);
        for (std::uint32_t i = 0; i < under.size(); ++i)
            under[i] = 0xff000000 | i;
        const HostPixels seen = pixelsOf(host.draw(host.view, &under));
        const HostPixels map =
            pixelsOf(host.ask<dabble_picture>(dabble_view_map, host.view, DABBLE_MAP_REFRACTION));
        QVERIFY(seen != under);
        for (int i = 0; i < 320 * 180; ++i)
            QCOMPARE(seen[i],
                     under.at(i + channelOf(map[i], 0) - 128 + 320 * (channelOf(map[i], 1) - 128)));
    }

    void theHostsSolidsAreShores() {
        const TestHost host;
        host.start("pool");
        QVERIFY(host.pixels()[90 * 320 + 160] != 0);
        const auto island = host.ask<dabble_entity>(dabble_solid_add_box, 0.0, 0.0, 2.0, 2.0, 0U);
        QCOMPARE(host.pixels()[90 * 320 + 160], 0U);
        host.call(dabble_entity_remove, island);
        QVERIFY(host.pixels()[90 * 320 + 160] != 0);
    }

    void aTintMultipliesAnInstanceAndNoOther() {
        const TestHost host;
        host.start("block", {-5, 0});
        const dabble_entity block = host.start("block");
        host.call(dabble_entity_tint, block, 0xff0080ffU);
        const HostPixels pixels = host.pixels();
        const std::uint32_t plain = pixels[90 * 320 + 80];
        for (const int x : {160, 192}) { // Its root and its part.
            QCOMPARE(channelOf(pixels[90 * 320 + x], 0), channelOf(plain, 0));
            QCOMPARE(channelOf(pixels[90 * 320 + x], 1), 0);
            COMPARE_NEAR(channelOf(pixels[90 * 320 + x], 2), channelOf(plain, 2) * 128 / 255.0,
                         0.5);
        }
        const dabble_entity fountain = host.start("fountain", {5, 0});
        host.call(dabble_entity_tint, fountain, 0U);
        host.step(5);
        host.call(dabble_entity_remove, fountain);
        QVERIFY(host.pixels() == pixels);
    }

    void anInstanceWithAViewOfItsOwnLeavesTheOthers() {
        const TestHost host;
        const dabble_entity fountain = host.start("fountain", {2, 1});
        host.step(20);
        const HostPixels whole = host.pixels();
        const auto view = host.ask<dabble_view>(dabble_view_create);
        host.call(dabble_view_set_entity, view, fountain);
        QVERIFY(host.draw(host.view).is_blank);
        host.call(dabble_view_set_size, view, 40, 20);
        const dabble_picture around = host.draw(view);
        QVERIFY(around.left == 32 - 20 && around.top == -16 - 10 && !around.is_blank);
        host.call(dabble_view_set_size, view, 0, 0);
        host.call(dabble_view_set_camera, view, 0.0, 0.0);
        QVERIFY(pixelsOf(host.draw(view)) == whole);
        host.call(dabble_view_destroy, view);
        QVERIFY(host.pixels() == whole);
    }

    void changesAreTheLeastRectanglesThatHoldEveryDifference() {
        const TestHost host;
        QCOMPARE(host.draw(host.view).change_count, 6); // All of 180 rows.
        host.step();
        QCOMPARE(host.draw(host.view).change_count, 0);
        const dabble_entity block = host.start("crate", {0, 1});
        const dabble_picture one = host.draw(host.view);
        QVERIFY(one.change_count == 1 && one.changes->x == 152 && one.changes->y == 66 &&
                one.changes->width == 16 && one.changes->height == 16);
        host.call(dabble_entity_remove, block);
        host.start("fountain");
        HostPixels uploaded = pixelsOf(one);
        for (int tick = 0; tick < 30; ++tick) {
            host.step();
            const dabble_picture picture = host.draw(host.view);
            const HostPixels now = pixelsOf(picture);
            for (const dabble_rect& change :
                 std::span(picture.changes, std::size_t(picture.change_count)))
                for (int y = change.y; y < change.y + change.height; ++y)
                    std::copy_n(&now[y * 320 + change.x], change.width,
                                &uploaded[y * 320 + change.x]);
            QVERIFY(uploaded == now);
        }
    }
};

DABBLE_SUITE(HostViewsTest);

} // namespace dabble::test

#include "host_views_test.moc"
