#include "tests/support/suite.h"
#include "tests/support/test_host.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace dabble::test {

class HostEntitiesTest : public QObject {
    Q_OBJECT

private slots:
    void anInstanceMovesTurnsAndFlipsWithItsParts() {
        const TestHost host;
        const dabble_entity block = host.start("block", {1, 1});
        const auto tip = host.ask<dabble_entity>(dabble_entity_find, block, "tip");
        host.call(dabble_entity_move, block, 5.0, 2.0);
        QCOMPARE(host.pose(tip).x, 7); // Before any tick.
        host.call(dabble_entity_turn, block, pi / 2);
        host.step();
        COMPARE_NEAR(host.pose(tip).x, 5, 1e-9);
        COMPARE_NEAR(host.pose(tip).y, 4, 1e-9);
        host.call(dabble_entity_flip, block, 1);
        COMPARE_NEAR(host.pose(tip).y, 0, 1e-9);
        QCOMPARE(dabble_entity_move(host.world, tip, 0, 0), DABBLE_BAD_ARGUMENT);
        host.call(dabble_entity_remove, block);
        QCOMPARE(dabble_entity_remove(host.world, tip), DABBLE_BAD_HANDLE);
    }

    void aMovedEntityHasTheHostsVelocityAtAnyFrameRate() {
        for (const int rate : {20, 60, 144}) {
            const TestHost host;
            const dabble_entity crate = host.start("crate");
            for (int frame = 1; frame <= rate; ++frame) {
                host.call(dabble_entity_move, crate, 3.0 * frame / rate, 0.0);
                host.call(dabble_world_update, 1.0 / rate);
                if (frame > 3)
                    COMPARE_NEAR(host.pose(crate).vx, 3, 1e-9);
                QCOMPARE(host.pose(crate).x, 3.0 * frame / rate);
            }
            host.call(dabble_entity_release, crate, 0.0, 10.0);
            host.step(6);
            COMPARE_NEAR(host.pose(crate).vy, 10 - 30 * 0.1, 1e-6);
        }
    }

    void whatIsPlacedGoesOnFromThere() {
        const TestHost host;
        for (const char* name : {"lift", "crate", "fountain"}) {
            const dabble_entity entity = host.start(name);
            host.step(30);
            host.call(dabble_entity_place, entity, 100.0, 50.0);
            COMPARE_NEAR(host.pose(entity).x, 100, 1e-9);
            host.step(6);
            const dabble_pose pose = host.pose(entity);
            QCOMPARE(pose.x != 100 || pose.y != 50, pose.moves_itself == 1);
            COMPARE_NEAR(pose.x + pose.y, 150, 1);
        }
    }

    void emittersBurstStopAndLiveOutTheirTime() {
        const TestHost host;
        const dabble_entity puff = host.start("puff");
        host.step();
        QCOMPARE(host.pose(puff).particles, 7);
        host.call(dabble_entity_burst, puff, 0);
        host.call(dabble_entity_burst, puff, 100);
        host.step();
        QCOMPARE(host.pose(puff).particles, 7 + 7 + 100);
        host.call(dabble_entity_remove, puff);
        host.call(dabble_set, 0U, "ambient", "\"808080\"");
        host.step();
        QCOMPARE(host.ask<dabble_info>(dabble_world_info).particles, 114);

        const dabble_entity fountain = host.start("fountain");
        for (const int stopped : {0, 1, 0}) {
            host.call(dabble_entity_stop, fountain, stopped);
            host.step(40);
            COMPARE_NEAR(host.pose(fountain).particles, stopped == 1 ? 0 : 600 * 0.5,
                         stopped == 1 ? 0 : 70);
        }
    }

    void anInstanceWithALifetimeSaysWhenItGoes() {
        const TestHost host;
        const auto puff =
            host.ask<dabble_entity>(dabble_entity_start, "puff", nullptr, 0.0, 0.0, 0.5);
        host.step(30);
        QVERIFY(host.events(DABBLE_EVENT_REMOVED).empty());
        host.step();
        QCOMPARE(host.events(DABBLE_EVENT_REMOVED).at(0).entity, puff);
    }

    void aLevelsEntityStartsLikeAPrefab() {
        const TestHost host;
        for (const char* name : {"torch", "main/torch"}) {
            const dabble_entity torch = host.start(name, {-2, 0});
            QCOMPARE(host.pose(host.ask<dabble_entity>(dabble_entity_find, torch, "halo")).x, -1);
        }
        const char* names = nullptr;
        TestHost::require(dabble_bundle_names(host.bundle, "effects", &names));
        VERIFY_CONTAINS(names, "\"torch\"");
    }

    void aPrefabThatWasPlacedUnderItsOwnNameStartsAsItIsTunedThere() {
        Project project = hostedProject();
        Entity placed = *project.prefabs.at("fountain")->parts.front();
        placed.id = placed.prefab = "fountain";
        placed.emitters[0].spawnRate = 111;
        project.levels["main"].edit().entities.emplace_back(placed);
        const TestHost host(project);
        const dabble_entity tuned = host.start("fountain");
        const dabble_entity bare = host.start("prefabs/fountain");
        const Project dragged = withValue(project, "fountain", "emitters.0.spawn_rate", "222");
        host.follow(dragged, &project);
        QCOMPARE(host.get(tuned, "emitters.0.spawn_rate"), "222");
        QCOMPARE(host.get(tuned, "tags.names.0"), "\"fountain\"");
        QCOMPARE(std::stod(host.get(bare, "emitters.0.spawn_rate")),
                 project.prefabs.at("fountain")->parts.front()->emitters[0].spawnRate);
    }

    void everyListedPropertyTakesItsOwnValue() {
        const TestHost host;
        const auto listOf = [&](const char* name) {
            const char* json = nullptr;
            TestHost::require(dabble_bundle_properties(host.bundle, name, &json));
            return json;
        };
        for (const char* name : {"fountain", "torch", "crate"}) {
            const dabble_entity entity = host.start(name);
            const std::string before = host.get(entity, "");
            const QJsonArray rows = QJsonDocument::fromJson(listOf(name)).array();
            QVERIFY(rows.size() > 5);
            for (const auto& row : rows) {
                const QByteArray list = QJsonDocument(QJsonArray{row.toObject()["value"]}).toJson();
                host.call(dabble_set, entity, qPrintable(row.toObject()["path"].toString()),
                          list.trimmed().sliced(1).chopped(1).constData());
            }
            QCOMPARE(host.get(entity, ""), before);
        }
        const dabble_entity fountain = host.start("fountain");
        VERIFY_CONTAINS(
            listOf("fountain"),
            R"("path":"emitters.0.opacity","kind":"range","value":[1,1],"min":0,"max":1,)");
        QCOMPARE(dabble_set(host.world, fountain, "emitters.0.opacity", "5"), DABBLE_BAD_DATA);
        VERIFY_CONTAINS(dabble_error(), "emitters.0.opacity: expected");
    }

    void anyPropertyIsReadAndSetByItsPath() {
        const TestHost host(hostedProject(), TestHost::Kind::Game);
        const dabble_entity own = host.start("fountain"), other = host.start("fountain");
        const auto set = [&](dabble_entity entity, const char* path, const char* json) {
            host.call(dabble_set, entity, path, json);
            return host.get(entity, path);
        };
        QCOMPARE(set(own, "emitters.0.spawn_rate", "0"), "0");
        QCOMPARE(set(own, "emitters.0.speed.1", "9"), "9");
        QCOMPARE(host.get(own, "emitters.0.speed"), "[2, 9]");
        QCOMPARE(host.get(own, "light"), "null");
        QCOMPARE(set(own, "light.radius", "3"), "3");
        QCOMPARE(set(0, "torch.emitters", "[]"), "[]");
        QCOMPARE(set(0, "gravity.1", "-6"), "-6");
        host.call(dabble_set, other, "mass", "{}");
        host.step(30);
        QCOMPARE(host.pose(own).particles, 0);
        QCOMPARE(host.pose(other).particles, host.ask<dabble_info>(dabble_world_info).particles);
        COMPARE_NEAR(host.pose(other).vy, -6 * 0.5, 1e-6);
        COMPARE_NEAR(std::stod(host.get(other, "transform.position.1")), host.pose(other).y, 1e-9);
        QCOMPARE(set(own, "transform.position", "[3, 4]"), "[3, 4]");

        TestHost::require(
            dabble_bundle_set(host.bundle, "prefabs/fountain", "parts.0.emitters.0.duration", "2"));
        QCOMPARE(host.get(own, "emitters.0.duration"), "2");
        QCOMPARE(host.get(own, "emitters.0.spawn_rate"), "0");
    }

    void legsWalkOnEveryKindOfHostGround() {
        const std::array<double, 8> corners = {-9, 0, -9, -1, 9, -1, 9, 0};
        const std::vector<std::uint8_t> cells(18, DABBLE_TILE_SOLID);
        const double standing = 2 + Legs().height - Legs().hips.y;
        for (int kind = 0; kind < 3; ++kind) {
            const TestHost host;
            if (kind == 0)
                host.ask<dabble_entity>(dabble_solid_add_box, 0.0, 1.5, 18.0, 1.0, 0U);
            else if (kind == 1)
                host.ask<dabble_entity>(dabble_solid_add_polygon, 0.0, 2.0, corners.data(), 4, 0U);
            else
                host.call(dabble_tiles_set,
                          host.ask<dabble_tiles>(dabble_tiles_create, 0.0, 2.0, 1.0, 1.0), -9, 0,
                          18, 1, cells.data());
            const dabble_entity walker = host.start("walker", {0, 3});
            host.step(120);
            COMPARE_NEAR(host.pose(walker).y, standing, 0.15);
            COMPARE_NEAR(host.pose(walker).x, 2 * 2, 0.5);
            host.step(600);
            COMPARE_NEAR(host.pose(walker).y, standing, 0.15); // It turned at the edges.
        }
    }

    void aMovedSolidCarriesAndARemovedOneDrops() {
        const TestHost host;
        const auto lift = host.ask<dabble_entity>(dabble_solid_add_box, 0.0, -0.5, 4.0, 1.0, 0U);
        const dabble_entity crate = host.start("crate", {0, 0.52});
        host.step(90);
        for (int tick = 1; tick <= 60; ++tick) {
            host.call(dabble_entity_move, lift, tick / 30.0, -0.5 + tick / 60.0);
            host.step();
        }
        COMPARE_NEAR(host.pose(crate).x, 2, 0.1);
        COMPARE_NEAR(host.pose(crate).y, 1.5, 0.05);
        host.call(dabble_entity_remove, lift);
        host.step(30);
        QVERIFY(host.pose(crate).y < 0);
    }

    void creaturesChaseAndHurtTheHostsPlayer() {
        const TestHost host(hostedProject(), TestHost::Kind::Game);
        const auto player = host.ask<dabble_entity>(dabble_body_add, nullptr, -8.0, 1.0, 1.0, 2.0,
                                                    std::uint32_t{DABBLE_BODY_PLAYER});
        const dabble_entity hunter = host.start("hunter", {-2, 1});
        host.step(180);
        COMPARE_NEAR(host.pose(hunter).x, -8, 0.5);
        QCOMPARE(host.events(DABBLE_EVENT_HURT).at(0).entity, player);
        QVERIFY(host.pose(player).x == -8 && host.pose(player).y == 1);
    }

    void theHostsBodySplashesAndFindsTheLiquid() {
        const TestHost host;
        const dabble_entity water = host.start("water", {0, -5});
        const auto body = host.ask<dabble_entity>(dabble_body_add, nullptr, 3.0, 2.0, 1.0, 1.0, 0U);
        const HostPixels calm = host.pixels();
        for (int tick = 1; tick <= 20; ++tick) {
            host.call(dabble_entity_move, body, 3.0, 2 - tick * 0.15);
            host.step();
        }
        const std::vector<dabble_event> splashes = host.events(DABBLE_EVENT_SPLASH);
        QVERIFY(splashes.size() == 1 && splashes[0].entity == body && splashes[0].x == 3 &&
                splashes[0].y == 0);
        COMPARE_NEAR(splashes[0].value, 0.15 * 60, 1e-9);
        QVERIFY(host.pixels() != calm);

        const auto liquid = host.ask<dabble_liquid>(dabble_liquid_at, 1.0, -2.5);
        QVERIFY(liquid.entity == water && liquid.depth == 2.5 && liquid.surface == 0 &&
                liquid.flow_x == 0.5);
        QCOMPARE(host.ask<dabble_liquid>(dabble_liquid_at, 1.0, 0.1).entity, 0U);
        host.start("water", {0, 5});
        QCOMPARE(host.ask<dabble_liquid>(dabble_liquid_at, 1.0, -2.5).depth, 12.5);
    }

    void theHostsBodySwimsAsDabblesOwnPlayerDoes() {
        const TestHost host;
        host.start("water", {0, -5});
        const dabble_entity own = host.start("diver", {0, -8});
        const auto body =
            host.ask<dabble_entity>(dabble_body_add, "diver", 0.0, -8.0, 0.75, 1.5, 0U);
        Vec2 place(0, -8);
        dabble_swim swim{};
        for (int tick = 0; tick < 600; ++tick) {
            const bool strokes = tick >= 20 && tick < 80;
            host.call(dabble_world_hold, "right", strokes);
            swim = host.ask<dabble_swim>(dabble_body_swim, body, swim.vx, swim.vy,
                                         strokes ? 1.0 : 0.0, 0.0, 0, secondsPerTick);
            place += Vec2(swim.vx, swim.vy) * secondsPerTick;
            host.call(dabble_entity_move, body, place.x, place.y);
            host.step();
            COMPARE_NEAR(length(place - Vec2(host.pose(own).x, host.pose(own).y)), 0, 1e-6);
        }
        // It floats with the tuned share of its height above the surface.
        COMPARE_NEAR(place.y, 1.5 * (Buoyancy().waterline - 0.5), 0.01);
        QVERIFY(swim.swimming && swim.at_surface);
        swim =
            host.ask<dabble_swim>(dabble_body_swim, body, 0.0, 12.0, 0.0, 0.0, 0, secondsPerTick);
        QVERIFY(!swim.swimming && swim.vy == 12);
    }

    void swimmingAgainstTheHostsWallIsNoPushAway() {
        const TestHost host;
        host.call(dabble_set, host.start("water", {0, -5}), "liquid.direction_of_flow", "[0, 0]");
        const auto body =
            host.ask<dabble_entity>(dabble_body_add, nullptr, 0.0, -5.0, 1.0, 1.0, 0U);
        dabble_swim swim{};
        for (int tick = 0; tick <= 60; ++tick) {
            swim = host.ask<dabble_swim>(dabble_body_swim, body, 0.0, swim.vy,
                                         tick < 60 ? 1.0 : 0.0, 0.0, 0, secondsPerTick);
            host.step();
        }
        QCOMPARE(swim.vx, 0);
    }
};

DABBLE_SUITE(HostEntitiesTest);

} // namespace dabble::test

#include "host_entities_test.moc"
