#include "editor/document/content/templates.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "tests/support/test_host.h"

#include <QJsonDocument>
#include <atomic>
#include <thread>

namespace dabble::test {

class HostWorldTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeGameIsTheGameItself() {
        for (const QString& name : sampleNames()) {
            const Project project = loadSample(name);
            Game game(project);
            const TestHost host(project, TestHost::Kind::Game);
            host.call(dabble_world_hold, "right", 1);
            host.step(130);
            run(game, 130, {Action::Right});
            QVERIFY2(host.hash() == game.state().hashText(), qPrintable(name));
            QVERIFY2(host.pixels() == pixelsOf(game.draw()), qPrintable(name));
            std::vector<float> heard(2000), expected(2000);
            host.call(dabble_sound_mix, heard.data(), 1000, 48'000);
            game.mixer().mix(expected, 48'000);
            QVERIFY2(heard == expected, qPrintable(name));
        }
    }

    void theHostsPointerAndValuesReachRules() {
        const TestHost host(
            Scenario()
                .file("project.dabble", "{'variables': [{'name': 'word'}, {'name': 'x'}]}")
                .add("button", {5, 0}, {2, 2},
                     "'rules': [{'when': 'click', 'actions': [{'kind': 'set_variable', 'variable': "
                     "'word', 'amount': '=vars.word .. `!`'}, "
                     "{'kind': 'set_variable', 'variable': 'x', 'amount': '=pointer.x'}]}]")
                .project(),
            TestHost::Kind::Game);
        host.call(dabble_world_set_value, "word", "\"Go\"");
        // The view is 320 pixels wide, at 16 to the unit.
        host.call(dabble_world_point, host.view, 160.0 + 16 * 4.5, 90.0, DABBLE_POINTER_DOWN);
        host.step(3);
        QCOMPARE(host.ask<const char*>(dabble_world_get_value, "word"), "\"Go!\"");
        COMPARE_NEAR(host.ask<double>(dabble_world_get_variable, "x"), 4.5, 1e-9);
        QVERIFY(dabble_world_set_value(host.world, "word", "[1]") != DABBLE_OK);
    }

    void anyFrameRateGivesSixtyTicksASecond() {
        for (const int rate : {10, 24, 30, 50, 60, 75, 144, 1000}) {
            const TestHost host;
            for (int frame = 0; frame < 2 * rate; ++frame)
                host.call(dabble_world_update, 1.0 / rate);
            QCOMPARE(host.ask<dabble_info>(dabble_world_info).tick, 120);
        }
    }

    void unevenFramesAtSixtyTakeOneTickEach() {
        const TestHost host;
        for (int frame = 1; frame <= 100; ++frame) {
            host.call(dabble_world_update, (frame % 2 == 0 ? 0.7 : 1.3) / 60);
            QCOMPARE(host.ask<dabble_info>(dabble_world_info).tick, frame);
        }
        host.call(dabble_world_update, 3600.0);
        QCOMPARE(host.ask<dabble_info>(dabble_world_info).tick, 100 + 15);
    }

    void aTapBetweenTicksCounts() {
        const TestHost host(Scenario().floor().player({}).project(), TestHost::Kind::Game);
        host.step(10);
        host.call(dabble_world_hold, "jump", 1);
        host.call(dabble_world_hold, "jump", 0);
        host.step();
        QVERIFY(host.pose(host.ask<dabble_entity>(dabble_entity_find, 0U, "p")).vy > 1);
    }

    void variablesAndTriggersReachRulesAndComeBackAsEvents() {
        const TestHost host(hostedProject(), TestHost::Kind::Game);
        const auto valueOf = [&](const char* name) {
            return host.ask<double>(dabble_world_get_variable, name);
        };
        host.call(dabble_world_trigger, "ping");
        host.step(3);
        QCOMPARE(valueOf("heard"), 1);
        const auto event = host.ask<dabble_event>(dabble_world_poll);
        QVERIFY(event.kind == DABBLE_EVENT_VARIABLE && event.value == 1);
        QCOMPARE(event.name, "heard");

        host.call(dabble_world_set_variable, "score", 5.0);
        host.step(3);
        host.call(dabble_world_set_progress, R"([["score", 9], ["heard", 9]])");
        host.step(3);
        QCOMPARE(valueOf("changes"), 1);
        QCOMPARE(valueOf("score"), 9);
        QCOMPARE(valueOf("heard"), 1); // It is not saved.
        QCOMPARE(QJsonDocument::fromJson(host.ask<const char*>(dabble_world_get_progress))[0][1],
                 9);
    }

    void handlesOutlastAPauseButNotTheLevel() {
        const TestHost host(hostedProject(), TestHost::Kind::Game);
        const dabble_entity crate = host.start("crate", {0, 0.5});
        dabble_pose pose{};
        for (const dabble_result expected : {DABBLE_BAD_HANDLE, DABBLE_OK}) {
            host.step(3);
            host.call(dabble_world_hold, "pause", 1);
            host.call(dabble_world_hold, "pause", 0);
            host.step();
            QCOMPARE(dabble_entity_pose(host.world, crate, &pose), expected);
        }
        QVERIFY(host.events(DABBLE_EVENT_REMOVED).empty());
        host.call(dabble_world_trigger, "again");
        host.step();
        QCOMPARE(host.events(DABBLE_EVENT_REMOVED).at(0).entity, crate);
        host.start("crate"); // It has the id that the first had.
        QCOMPARE(dabble_entity_pose(host.world, crate, &pose), DABBLE_BAD_HANDLE);
    }

    void aRestoredStatePlaysOnAsIfNothingHadHappened() {
        // A heap of crates, whose contacts Box2D remembers, and a body that the host pushes into
        // it.
        const auto frame = [](const TestHost& host, dabble_entity body, int tick) {
            if (tick % 9 == 0)
                host.start(tick % 45 == 0 ? "puff" : "crate", {0.1 * (tick % 7), 4});
            host.call(dabble_entity_move, body, -6 + tick * 0.03, 0.6);
            host.step();
        };
        const TestHost plain(hostedProject(), TestHost::Kind::Game);
        const TestHost rolled(hostedProject(), TestHost::Kind::Game);
        const auto bodyIn = [](const TestHost& host) {
            return host.ask<dabble_entity>(dabble_body_add, nullptr, -6.0, 0.6, 1.0, 1.0,
                                           std::uint32_t{DABBLE_BODY_PUSHES});
        };
        const dabble_entity plainBody = bodyIn(plain);
        const dabble_entity rolledBody = bodyIn(rolled);
        for (int tick = 0; tick < 260; ++tick) {
            frame(plain, plainBody, tick);
            if (tick % 13 == 5) { // A wrong guess, and its rollback.
                const auto state = rolled.ask<dabble_state>(dabble_state_save);
                const dabble_entity guessed = rolled.start("crate", {0, 0.7});
                rolled.call(dabble_entity_remove, rolledBody);
                rolled.step(8);
                rolled.call(dabble_state_restore, state);
                rolled.call(dabble_state_destroy, state);
                QCOMPARE(dabble_entity_remove(rolled.world, guessed), DABBLE_BAD_HANDLE);
            }
            frame(rolled, rolledBody, tick);
            QCOMPARE(rolled.hash(), plain.hash());
        }
        QVERIFY(rolled.pixels() == plain.pixels());
    }

    void aSilentStepStartsNoSound() {
        const Project project =
            Scenario()
                .rules("{'when': 'start', 'actions': [{'kind': 'play_sound', 'sound': 'beep'}]}")
                .file("sounds/beep.json", "{}")
                .project();
        for (const int silent : {0, 1}) {
            const TestHost host(project, TestHost::Kind::Game);
            host.call(dabble_world_step, silent);
            std::vector<float> samples(4000);
            host.call(dabble_sound_mix, samples.data(), 2000, 48'000);
            QCOMPARE(samples == std::vector<float>(4000), silent == 1);
        }
    }

    void mistakesAreErrorsThatSayWhat() {
        const TestHost host, other;
        const dabble_entity crate = host.start("crate");
        const std::string before = host.hash();
        dabble_entity made = 0;
        const auto said = [](dabble_result result) {
            return std::to_string(result) + " " + dabble_error();
        };
        QCOMPARE(said(dabble_entity_start(host.world, "crat", nullptr, 0, 0, 0, &made)),
                 "3 dabble_entity_start: there is no prefab or entity \"crat\"");
        QCOMPARE(said(dabble_entity_start(host.world, "crate", nullptr, 0, 0, 0, nullptr)),
                 "2 dabble_entity_start: entity is null");
        VERIFY_CONTAINS(said(dabble_entity_move(host.world, crate, 0, std::nan(""))),
                        "2 dabble_entity_move: y must be from");
        VERIFY_CONTAINS(said(dabble_set(host.world, crate, "mass.kg", "\"heavy\"")),
                        "4 dabble_set: mass.kg: expected a number");
        VERIFY_CONTAINS(said(dabble_set(host.world, crate, "mass.pounds", "1")),
                        "no property \"mass.pounds\"");
        QCOMPARE(dabble_set(host.world, crate, "id", "\"mine\""), DABBLE_BAD_ARGUMENT);
        QCOMPARE(dabble_set(host.world, 0, "entities", "[]"), DABBLE_BAD_ARGUMENT);
        QCOMPARE(dabble_entity_remove(other.world, crate), DABBLE_BAD_HANDLE);
        QCOMPARE(dabble_entity_remove(host.world, host.view), DABBLE_BAD_HANDLE);
        QCOMPARE(dabble_world_step(host.bundle, 0), DABBLE_BAD_HANDLE);
        QCOMPARE(dabble_bundle_set(host.bundle, "sprites/art", "frames.0.width", "4000"),
                 DABBLE_BAD_DATA);
        QCOMPARE(host.hash(), before);
        VERIFY_CONTAINS(said(dabble_bundle_load("PK", 2, &made)),
                        "4 dabble_bundle_load: damaged, or not a bundle");
        QCOMPARE(made, 0U);
        QCOMPARE(dabble_version(), DABBLE_VERSION_MAJOR * 1000 + DABBLE_VERSION_MINOR);
    }

    void aWorldOutlivesItsBundleAndIsSharedByThreads() {
        const TestHost host;
        host.start("fountain");
        TestHost::require(dabble_bundle_destroy(host.bundle));
        std::atomic<int> mixed = 0;
        std::thread sound([&] {
            std::array<float, 128> samples{};
            while (dabble_sound_mix(host.world, samples.data(), 64, 48'000) == DABBLE_OK) {
                ++mixed;
                std::this_thread::yield();
            }
        });
        while (mixed < 20)
            host.step();
        host.step();
        const int particles = host.ask<dabble_info>(dabble_world_info).particles;
        host.call(dabble_world_destroy);
        sound.join();
        QVERIFY(particles > 0);
    }
};

DABBLE_SUITE(HostWorldTest);

} // namespace dabble::test

#include "host_world_test.moc"
