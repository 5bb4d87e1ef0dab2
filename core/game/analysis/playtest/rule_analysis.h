#pragma once

#include "core/model/queries/variables.h"

#include <set>

namespace dabble::playtest {

/// What a variable is to the search.
enum class VariableRole : std::uint8_t {
    Noise,    ///< Nothing that matters reads it, as with a score.
    Resource, ///< It only decides when the game is lost, as lives do.
    Clock,    ///< It matters, but counts by itself.
    Progress,
};

/// How much a rule changes. Each includes the ones before it.
enum class Consequence : std::uint8_t {
    None,    ///< Sounds, words, particles, and variables that nothing reads.
    Passing, ///< It moves a player, sends a message or sets a variable that matters.
    Lasting, ///< It changes the world, leaves the level or wins.
};

/// Whether an action of that kind is among `actions`, or inside one of them.
bool hasAction(const std::vector<RuleAction>& actions, std::string_view name);

/// What can be told from a project's rules and scripts without playing it.
class RuleAnalysis {
public:
    struct VariableUse {
        VariableRole role = VariableRole::Noise;
        /// The conditions that compare it with a number. Only their truth matters to rules.
        std::vector<Comparison> comparisons{};
        bool isReadWhole = false; ///< By Lua, or in a sum.
    };

    /// What `expectations` read counts as mattering.
    RuleAnalysis(const Project& project, const std::vector<Expectation>& expectations);

    const VariableUse& projectVariable(std::string_view name) const { return useOf(name); }
    /// All entities' variables of one name count as one.
    const VariableUse& entityVariable(std::string_view name) const;
    /// `entities` are the level's, or the prefab's parts.
    Consequence consequenceOf(const Rule& rule, const Entity& owner,
                              const std::vector<Shared<Entity>>& entities) const;
    /// The tags and ids that Lua looks for, and may count.
    const std::set<std::string>& countedTags() const { return m_countedTags; }
    bool isCounted(const Entity& entity) const;
    /// Whether any rule or script can win the game.
    bool hasWin() const { return m_hasWin; }

private:
    struct Owner {
        const Entity& entity;
        const std::vector<Shared<Entity>>& entities;
    };

    template <class Visit> void forEachOwner(const Visit& visit) const;
    std::string keyOf(std::string_view variable) const;
    const VariableUse& useOf(std::string_view key) const;
    Consequence consequenceOf(const std::vector<RuleAction>& actions, const Owner& owner) const;
    Consequence consequenceOf(const RuleAction& action, const Owner& owner) const;
    bool isSubstantial(const Entity& entity) const;

    void noteNames(const std::string& lua);
    void noteReads(const Owner& owner);
    void noteReads(const std::vector<Comparison>& conditions, VariableRole role);
    void noteReads(const std::string& lua, VariableRole role);
    VariableUse& noteRead(const std::string& key, VariableRole role);
    void noteWrites(const Owner& owner);

    const Project& m_project;
    /// An entity's variable is keyed by a dot and its name.
    std::map<std::string, VariableUse, std::less<>> m_variables;
    VariableUse m_otherVariables;
    std::set<std::string> m_countedTags;
    bool m_hasWin = false;
};

} // namespace dabble::playtest
