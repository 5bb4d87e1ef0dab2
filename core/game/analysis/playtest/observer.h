#pragma once

#include "core/game/analysis/playtest/lock_watch.h"
#include "core/game/analysis/replay_check.h"

namespace dabble::playtest {

/// Watches one rollout, and writes its samples and incidents into the result.
class Observer {
public:
    Observer(const Sim& sim, const Setup& setup, const NoisyFeatures& noise,
             const RolloutPlan& plan, RolloutResult& result);

    // Call `begin` at the first tick to watch, and `look` after each step. Both return false once
    // there is no point in going on.
    bool begin();
    bool look();
    /// Whether the player is dead, falling out of the level or being spoken to, so that the
    /// rollout should go on past its length.
    bool isInSuspense() const;

private:
    /// How one feature has behaved in this rollout.
    struct FeatureWatch {
        std::uint64_t value = 0;
        int changesInRow = 0;
        int idleChanges = 0;
    };

    const LevelGuide& guide() const { return m_setup.levels[m_level]; }
    void note(Incident::Kind kind, std::string entity = {});
    void arrive();
    void takeCheckpoint();
    bool checkExpectations();
    bool checkLife();
    bool checkBounds();
    void touch(std::size_t target);
    void noteTouches();
    void readSituation();
    void watchFeatures();
    SituationFacts factsOfSituation();
    std::uint64_t stanceKey() const;
    std::vector<std::uint64_t> surroundings() const;
    double cost() const;
    void takeSample(bool isRegular);

    const Sim& m_sim;
    const Setup& m_setup;
    const RolloutPlan& m_plan;
    RolloutResult& m_result;
    SituationReader m_reader;
    ScriptMachine m_machine;
    LockWatch m_locks{m_machine};
    std::vector<ExpectationProbe> m_probes;
    RouteMemory m_memory;
    std::shared_ptr<const Checkpoint> m_checkpoint;
    std::size_t m_checkpointBytes = 0; ///< Of all that it has taken.
    std::map<std::uint64_t, FeatureWatch> m_features;
    std::vector<bool> m_touched; ///< By target, since the situation last changed.
    std::size_t m_level = 0;
    std::optional<std::size_t> m_subject;
    Vec2 m_position;
    Vec2 m_lastInside; ///< The last position within the level's bounds.
    std::pair<GridPlace, Stance> m_sampled;
    std::int64_t m_surroundingsAt = 0; ///< The tick at which they were last read.
    bool m_outlivesDeath;
    bool m_isDead = false;
    bool m_isOutside = false;
    bool m_followsOn = false;
};

} // namespace dabble::playtest
