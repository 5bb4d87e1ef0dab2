#include "core/game/analysis/playtest/situation.h"

namespace dabble::playtest {
namespace {

std::uint64_t hashOfValue(const VariableValue& value) {
    StateHasher hasher;
    hasher(value);
    return hasher.result();
}

/// Past the numbers that it is compared with, more of a variable changes nothing.
VariableValue clampedToComparisons(VariableValue value, const RuleAnalysis::VariableUse& use) {
    if (use.isReadWhole || use.comparisons.empty())
        return value;
    Range range(0);
    for (const Comparison& comparison : use.comparisons)
        range = {std::min(range.min, comparison.value - 1),
                 std::max(range.max, comparison.value + 1)};
    value.number = std::clamp(value.number, range.min, range.max);
    return value;
}

} // namespace

std::uint64_t SituationReader::read(const Sim& sim, const LevelGuide& guide) {
    m_features.clear();
    m_sum = RandomKey().with(guide.name).bits();
    for (const auto& [name, value] : sim.state().session.variables)
        if (const auto& use = m_analysis.projectVariable(name); use.role >= VariableRole::Clock)
            addVariable(RandomKey().with(name), {}, value, use);
    addEntityVariables(sim);
    for (const std::string& tag : m_analysis.countedTags())
        addFeature({RandomKey().with(1).with(tag).bits(), sim.cast().withTag(tag).size()});
    addWorld(sim, guide);
    for (const Feature& feature : m_features)
        m_sum += scramble(feature.id + scramble(feature.value));
    return m_sum;
}

void SituationReader::addFeature(Feature feature) {
    if (m_noise.contains(feature.id))
        return;
    const auto same = std::find_if(m_features.begin(), m_features.end(),
                                   [&](const Feature& known) { return known.id == feature.id; });
    if (same == m_features.end())
        m_features.push_back(feature);
    else
        *same = {feature.id, same->value + feature.value,
                 same->isFractional || feature.isFractional};
}

void SituationReader::addVariable(RandomKey id, RandomKey owner, const VariableValue& value,
                                  const RuleAnalysis::VariableUse& use) {
    if (use.role == VariableRole::Progress && !m_noise.contains(id.bits())) {
        addFeature({id.bits(), owner.with(hashOfValue(clampedToComparisons(value, use))).bits(),
                    value.number != std::floor(value.number)});
        return;
    }
    for (std::size_t i = 0; i < use.comparisons.size(); ++i)
        if (compares(value.number, use.comparisons[i].is, use.comparisons[i].value))
            m_sum += id.with(owner.bits()).with(i).bits();
}

void SituationReader::addEntityVariables(const Sim& sim) {
    const Cast& cast = sim.cast();
    const std::vector<EntityMemory>& memories = sim.state().memories.byEntity;
    for (std::size_t index = 0; index < memories.size() && index < cast.size(); ++index)
        for (const auto& [name, value] : memories[index].variables)
            if (const auto& use = m_analysis.entityVariable(name); use.role >= VariableRole::Clock)
                addVariable(RandomKey().with(2).with(name),
                            RandomKey().with(cast.ruleOwnerOf(index)), value, use);
}

void SituationReader::addWorld(const Sim& sim, const LevelGuide& guide) {
    const Cast& cast = sim.cast();
    const LevelState& level = sim.state().levelState;
    for (const auto& [rule, log] : level.log)
        if (log.firedAt && guide.lastingRules.contains(rule))
            m_sum += RandomKey().with(rule.entity).with(rule.number).bits();
    for (const std::string& id : level.overrides.removed)
        if (guide.missedIfRemoved.contains(id))
            m_sum += RandomKey().with(3).with(id).bits();
    for (const std::size_t index : cast.damageable) {
        const double damage = sim.state().entities[index].damage;
        if (damage == 0 || cast.componentsOf(index).player)
            continue;
        const auto target = guide.targetsById.find(cast.idOf(index));
        if (target != guide.targetsById.end() || m_analysis.isCounted(cast[index]))
            m_sum += RandomKey()
                         .with(cast.ruleOwnerOf(index))
                         .with(static_cast<std::uint64_t>(std::ceil(damage)))
                         .bits();
    }
    if (!m_tiles) {
        StateHasher hasher;
        hasher(level.overrides.tiles);
        m_tiles = hasher.result();
    }
    addFeature({4, *m_tiles});
}

double SituationReader::resourcesSpent(const Sim& sim) const {
    double spent = 0;
    for (const Variable& variable : sim.cast().project().settings.variables) {
        if (m_analysis.projectVariable(variable.name).role != VariableRole::Resource)
            continue;
        // What starts above 0 runs out, as lives do. Anything else adds up, as misses do.
        const double gain = valueOf(sim.state().session.variables, variable.name) - variable.start;
        spent += variable.start.number > 0 ? -gain : gain;
    }
    return spent;
}

std::string SituationReader::describe(const SimState& state) const {
    constexpr int mostShown = 4;
    std::string text;
    int shown = 0;
    for (const auto& [name, value] : state.session.variables)
        if (m_analysis.projectVariable(name).role == VariableRole::Progress &&
            !m_noise.contains(RandomKey().with(name).bits()) && ++shown <= mostShown)
            text += (text.empty() ? "" : ", ") + name + " = " + value.shown();
    return text;
}

} // namespace dabble::playtest
