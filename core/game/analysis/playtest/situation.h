#pragma once

#include "core/game/analysis/playtest/bots/level_guide.h"

namespace dabble::playtest {

/// One thing about a game's state that may be progress: a variable, or a count of entities.
struct Feature {
    std::uint64_t id = 0;
    std::uint64_t value = 0; ///< A hash.
    bool isFractional = false;
};

/// The ids of the features that play has shown to be noise.
using NoisyFeatures = std::set<std::uint64_t>;

/// Reads a game's *situation*: its level, and all progress that has been made. States in one
/// situation differ only in where things are, and in noise.
class SituationReader {
public:
    SituationReader(const RuleAnalysis& analysis, const NoisyFeatures& noise)
        : m_analysis(analysis), m_noise(noise) {}

    /// Call after each step that set tiles or changed the level.
    void forgetTiles() { m_tiles.reset(); }
    /// A hash of the situation.
    std::uint64_t read(const Sim& sim, const LevelGuide& guide);
    /// Those that the last `read` found.
    const std::vector<Feature>& features() const { return m_features; }

    /// How much of their lives and the like the players have used up.
    double resourcesSpent(const Sim& sim) const;
    /// The project's variables that are progress, such as "keys = 1, pearls = 2".
    std::string describe(const SimState& state) const;

private:
    void addVariable(RandomKey id, RandomKey owner, const VariableValue& value,
                     const RuleAnalysis::VariableUse& use);
    void addFeature(Feature feature);
    void addEntityVariables(const Sim& sim);
    void addWorld(const Sim& sim, const LevelGuide& guide);

    const RuleAnalysis& m_analysis;
    const NoisyFeatures& m_noise;
    std::vector<Feature> m_features;
    std::uint64_t m_sum = 0; ///< Of the hashes of its parts, whose order then does not matter.
    std::optional<std::uint64_t> m_tiles;
};

} // namespace dabble::playtest
