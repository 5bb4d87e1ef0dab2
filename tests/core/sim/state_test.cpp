#include "core/sim/sim.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace dabble::test {

class StateTest : public QObject {
    Q_OBJECT

    /// A state that the sim's own code knows nothing of.
    struct LampState {
        static constexpr std::string_view component = "light";

        int flickers = 0;
        std::vector<double> levels;

        bool operator==(const LampState&) const = default;
    };

private slots:
    void fieldsAreCountedWhateverTheirTypes() {
        struct Mixed {
            int number = 0;
            std::optional<Vec2> place;
            std::string name;
            Box box;
            Shared<Entity> entity;
        };
        QCOMPARE(fieldCount<Mixed>(), 5U);
    }

    void aChangeAnywhereChangesTheHash() {
        const std::vector<std::function<void(SimState&)>> changes = {
            [](SimState&) {},
            [](SimState& s) { s.controls.bits = 1; },
            [](SimState& s) { s.taps.clicks.emplace_back(); },
            [](SimState& s) { s.entities[0].moved = true; },
            [](SimState& s) { s.entities[0].player.onLedge = true; },
            [](SimState& s) { s.entities[0].player.respawnPosition = Vec2(); },
            [](SimState& s) { s.session.song.place.row = 1; },
            [](SimState& s) { s.levelState.overrides.spawns.entries = {{.expiresAt = 1}}; },
            [](SimState& s) { s.levelState.overrides.spawns.entries = {{.expiresAt = 2}}; },
            [](SimState& s) { s.levelState.fired.insert({"a", 0}); },
            [](SimState& s) { s.levelState.fired.insert({"b", 0}); },
            [](SimState& s) { s.levelState.camera.shake = 1; },
            [](SimState& s) { s.levelState.beat.rhythm.hits = {1}; },
            [](SimState& s) { s.components.of<LampState>()["a"]; },
            [](SimState& s) { s.components.of<LampState>()["a"].levels = {1}; }};
        std::set<std::uint64_t> hashes;
        for (const auto& change : changes) {
            SimState state;
            state.entities.resize(1);
            change(state);
            hashes.insert(state.hash());
        }
        QCOMPARE(hashes.size(), changes.size());
    }

    void aComponentsStateIsCopiedComparedAndCounted() {
        const SimState empty;
        SimState state;
        state.components.of<LampState>();
        QVERIFY(state == empty && state.hash() == empty.hash());
        state.components.of<LampState>()["a"].levels.resize(1000);
        QVERIFY(state != empty && empty != state);
        QCOMPARE(state.byteSize() - empty.byteSize(),
                 sizeof(std::pair<std::string, LampState>) + 1 + 1000 * sizeof(double));
        SimState copy = state;
        QVERIFY(copy == state);
        ++copy.components.of<LampState>()["a"].flickers;
        QVERIFY(copy != state);
    }

    void aComponentsStateEndsWithItsComponent() {
        Project project = projectWith(R"({"id": "a", "light": {}}, {"id": "b", "light": {}})");
        Sim sim(Cast(project, "main"));
        SimState state = sim.state();
        state.components.of<LampState>() = {{"a", {}}, {"b", {}}};
        sim.restore(project, state);
        project.levels.at("main").edit().edit("a")->light.reset();
        sim.edit(project, {});
        QVERIFY(!sim.state().components.of<LampState>().contains("a"));
        QVERIFY(sim.state().components.of<LampState>().contains("b"));
    }
};

DABBLE_SUITE(StateTest);

} // namespace dabble::test

#include "state_test.moc"
