#pragma once

#include "core/sim/physics.h"

namespace dabble {

/// Where a step is to go before it moves anything.
struct Departure {
    enum class Way : std::uint8_t { Level, Restart, NewGame, Pause, Resume };

    Way way = Way::Level;
    std::string level{};
    std::string arrival{};
};

/// The part of one step that is not motion: hazards, doors, checkpoints and rules. It goes by the
/// poses that the last step left. The sim then carries out what it asks for.
class Director {
public:
    Director(const Cast& cast, Physics& physics, SimState& state, Events& events)
        : m_cast(cast), m_physics(physics), m_state(state), m_scene(state.scene),
          m_story(state.story), m_events(events) {}

    void run();

    bool altered = false;  ///< The scene's alterations have changed.
    bool reshaped = false; ///< A player has died or returned, so the world needs rebuilding.
    std::map<std::string, std::pair<Vec2, bool>>
        launches; ///< By id: a velocity, and whether it is mirrored.
    std::optional<Departure> departure;

private:
    // director.cpp
    void readDialogue();
    void senseTriggers(std::size_t owner);
    void senseMeetings(std::size_t owner, std::size_t number);
    std::vector<std::size_t> visitorsOf(std::size_t owner, const Rule& rule) const;
    void fireAll(Trigger trigger, const std::string& name);
    void fireOwn(std::size_t owner, Trigger trigger);
    void fire(std::size_t owner, std::size_t number, const std::string& other = {});
    void runScripts();
    void stop(const RuleId& rule);
    bool isStopped(std::size_t owner, std::size_t number) const;

    // deeds.cpp
    void perform(const Deed& deed, Script& script);
    void show(const Deed& deed, Script& script);
    void leave(const Deed& deed, const Script& script);
    std::optional<std::size_t> targetOf(const Deed& deed, const Script& script) const;
    void setVariable(const std::string& name, double value);
    void spawn(const Deed& deed, const Script& script);
    void remove(std::size_t index);
    void finish(Outcome outcome);
    void depart(Departure to);

    // beat_rules.cpp
    void heedBeat();
    void heedRhythm(const Rhythm& rhythm, const std::vector<Judgement>& judgements);

    // perils.cpp
    void visitFixtures(std::size_t player);
    void applyHazard(std::size_t index);
    void strike(std::size_t hazard, std::size_t victim);
    /// Returns whether it was felt.
    bool hurt(std::size_t index, double damage, Demise cause);
    void kill(std::size_t index, Demise cause);
    void tendMortal(std::size_t index);
    bool meet(std::size_t a, std::size_t b, double inset = 0) const;
    bool isGone(std::size_t index) const;

    const Cast& m_cast;
    Physics& m_physics;
    SimState& m_state;
    SceneState& m_scene;
    Story& m_story;
    Events& m_events;
    std::set<std::string> m_changed; ///< Variables that rules have not yet heard of.
    std::set<std::size_t> m_removed;
    std::map<RuleId, int> m_firings;
};

/// Stands a body on the foot of `place`, at rest.
void standAt(const Entity& entity, EntityState& body, const Box& place);

/// Keeps the saved ones of `before`.
Variables startingVariables(const Settings& settings, const Variables& before);

} // namespace dabble
