#include "core/model/io/migrations.h"

#include "core/model/io/project_files.h"
#include "core/model/schema/problem.h"

#include <bitset>
#include <nlohmann/json.hpp>

namespace dabble {
namespace {

/// Removes a whole number from 0 to `max` from an object, and returns it. Anything else stays,
/// to be reported as an unknown key, and gives 0.
int takeWhole(nlohmann::json& object, const char* key, int max) {
    const auto found = object.find(key);
    if (found == object.end() || !found->is_number() || *found < 0 || *found > max)
        return 0;
    const auto value = found->get<int>();
    object.erase(found);
    return value;
}

/// Format 2 has a terrain set of one terrain for each number in the tiles' `autotile`.
void autotilesToTerrains(nlohmann::json& json, std::string_view path) {
    const auto tiles = json.find("tiles");
    if (!path.starts_with("tilesets/") || tiles == json.end() || !tiles->is_array())
        return;
    std::map<std::pair<int, double>, std::pair<int, nlohmann::json*>> members; // By set and id.
    for (nlohmann::json& tile : *tiles) {
        const int number = takeWhole(tile, "autotile", 99);
        const int joins = takeWhole(tile, "joins", 255);
        if (number != 0 && tile["id"].is_number())
            members[{number, tile["id"].get<double>()}] = {joins, &tile};
    }
    std::bitset<256> seen;
    int last = 0;
    for (const auto& [key, member] : members) {
        nlohmann::json& sets = json["terrain_sets"];
        if (last == 0)
            sets = nlohmann::json::array();
        if (std::exchange(last, key.first) != key.first) {
            nlohmann::json& added = sets.emplace_back();
            added["terrains"][0]["name"] = added["name"] = "set_" + std::to_string(last);
            added["kind"] = "edge";
            seen.reset();
        }
        // A corner only counted if both sides beside it joined.
        const int sides = member.first & 0x55;
        const int joins = sides | (member.first & sides << 1 & (sides >> 1 | sides << 7));
        if (joins != sides)
            sets.back()["kind"] = "mixed";
        nlohmann::json& marked = sets.back()["tiles"].emplace_back();
        marked["id"] = (*member.second)["id"];
        marked["centre"] = 1;
        for (int bit = 0; bit < 8; ++bit)
            marked["marks"].push_back(joins >> bit & 1);
        // Of tiles that joined alike, only the first was ever chosen.
        if (seen[static_cast<std::size_t>(joins)])
            (*member.second)["probability"] = 0;
        seen.set(static_cast<std::size_t>(joins));
    }
}

} // namespace

std::span<const Migration> migrations() {
    static constexpr std::array<Migration, 1> all = {autotilesToTerrains};
    static_assert(all.size() + 1 == formatVersion, "each new format needs a migration");
    return all;
}

void upgradeFile(nlohmann::json& json, std::string_view path, std::span<const Migration> steps) {
    const std::size_t newest = steps.size() + 1;
    if (!json.is_object())
        throw Error("", "", translate("core", "expected a JSON object"));
    const nlohmann::json format = json.value("format", nlohmann::json(1));
    if (!format.is_number() || format < 1)
        throw Error("", "format", translate("core", "expected a version number"));
    if (format > newest)
        throw Error("", "format",
                    translate("core", "format %1 needs a newer Dabble; this one reads up to %2")
                        .arg(format.dump())
                        .count(newest));
    json.erase("format");
    for (const Migration step : steps.subspan(format.get<std::size_t>() - 1))
        step(json, path);
}

} // namespace dabble
