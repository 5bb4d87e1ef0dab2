#include "editor/formats/maps/ldtk/ldtk_rules.h"

#include <nlohmann/json.hpp>
#include <set>

namespace dabble {
namespace {

constexpr int highestLdtkId = 2'000'000'000;

Vec2 ldtkPair(const MapNode& rule, const char* x, const char* y, int min, int max,
              int fallback = 0) {
    const auto one = [&](const char* key) {
        return std::round(std::clamp<double>(rule[key].number(fallback), min, max));
    };
    return {one(x), one(y)};
}

std::vector<std::vector<int>> ldtkChoices(const MapNode& rule, int columns) {
    const auto idsOf = [&](const MapNode& list) {
        std::vector<int> ids;
        for (const MapNode& item : list.items()) {
            const int number = item.whole(0, maxTileId);
            ids.push_back(std::min(maxTileId, number / columns * tileIdsPerRow + number % columns));
        }
        return ids;
    };
    std::vector<std::vector<int>> choices;
    for (const MapNode& rectangle : rule["tileRectsIds"].items())
        choices.push_back(idsOf(rectangle));
    // Before LDtk 1.5, a rule had single tiles or one stamp.
    const std::vector<int> ids = rule["tileRectsIds"] ? std::vector<int>() : idsOf(rule["tileIds"]);
    if (rule["tileMode"].text() == "Stamp" && !ids.empty())
        return {ids};
    for (const int id : ids)
        choices.push_back({id});
    return choices;
}

TileRule readLdtkRule(const MapNode& source, int columns) {
    const auto share = [&](const char* key, double fallback) {
        return std::clamp(source[key].number(fallback), 0.0, 1.0);
    };
    const std::string checker = source["checker"].text();
    TileRule rule{.id = source["uid"].whole(0, highestLdtkId, 0),
                  .active = source["active"].flag(true),
                  .tiles = ldtkChoices(source, columns),
                  .chance = share("chance", 1),
                  .flipX = source["flipX"].flag(),
                  .flipY = source["flipY"].flag(),
                  .stops = source["breakOnMatch"].flag(true),
                  .outside = source["outOfBoundsValue"].whole(0, maxRuleValue, -1),
                  .opacity = share("alpha", 1),
                  .modulo = ldtkPair(source, "xModulo", "yModulo", 1, 1000, 1),
                  .phase = ldtkPair(source, "xOffset", "yOffset", -1000, 1000),
                  .checker = checker == "Horizontal" ? Checker::Horizontal
                             : checker == "Vertical" ? Checker::Vertical
                                                     : Checker::None,
                  .pivot = {share("pivotX", 0), share("pivotY", 0)},
                  .offset = ldtkPair(source, "tileXOffset", "tileYOffset", -1024, 1024),
                  .scatterFrom = ldtkPair(source, "tileRandomXMin", "tileRandomYMin", -1024, 1024),
                  .scatterTo = ldtkPair(source, "tileRandomXMax", "tileRandomYMax", -1024, 1024),
                  .noise = source["perlinActive"].flag(),
                  .noiseScale = std::clamp(source["perlinScale"].number(0.2), 0.0, 100.0),
                  .noiseOctaves =
                      static_cast<int>(std::clamp(source["perlinOctaves"].number(2), 1.0, 8.0)),
                  .noiseSeed = source["perlinSeed"].whole(0, highestLdtkId, 0)};
    for (const MapNode& code : source["pattern"].items())
        rule.pattern.push_back(code.whole(-anyRuleValue, anyRuleValue, 0));
    return rule;
}

/// Whether the level's biome field has the values that a group asks for.
bool suitsBiome(const MapNode& level, const MapNode& definition, const MapNode& group) {
    std::set<std::string> biomes;
    for (const MapNode& field : level["fieldInstances"].items())
        if (definition["biomeFieldUid"] &&
            field["defUid"].number() == definition["biomeFieldUid"].number())
            for (const MapNode& value : field["__value"].json().is_array()
                                            ? field["__value"].items()
                                            : std::vector{field["__value"]})
                biomes.insert(value.text());
    const std::vector<MapNode> wanted = group["requiredBiomeValues"].items();
    const auto found = std::ranges::count_if(
        wanted, [&](const MapNode& value) { return biomes.contains(value.text()); });
    return found > 0 &&
           (group["biomeRequirementMode"].number() == 0 || found == std::ssize(wanted));
}

} // namespace

TileRuleSet readLdtkRules(const MapNode& definition, int columns) {
    TileRuleSet set{.name = definition["identifier"].text()};
    for (const MapNode& source : definition["autoRuleGroups"].items()) {
        const bool needsBiome =
            definition["biomeFieldUid"] && !source["requiredBiomeValues"].items().empty();
        TileRuleGroup& group = set.groups.emplace_back(TileRuleGroup{
            .id = source["uid"].whole(0, highestLdtkId, 0),
            .name = source["name"].text(),
            .active = source["active"].flag(true) && !source["isOptional"].flag() && !needsBiome});
        for (const MapNode& rule : source["rules"].items())
            group.rules.push_back(readLdtkRule(rule, columns));
    }
    return set;
}

AutoLayer readLdtkAutoLayer(const MapNode& level, const MapNode& layer, const MapNode& definition) {
    AutoLayer rules{.ruleSet = definition["identifier"].text(),
                    .seed = layer["seed"].whole(0, highestLdtkId, 0)};
    for (const MapNode& uid : layer["optionalRules"].items())
        rules.groups.push_back(uid.whole(0, highestLdtkId));
    for (const MapNode& group : definition["autoRuleGroups"].items())
        if (group["active"].flag(true) && suitsBiome(level, definition, group))
            rules.groups.push_back(group["uid"].whole(0, highestLdtkId, 0));
    return rules;
}

} // namespace dabble
