#include "editor/formats/maps/tiled/tiled_terrains.h"

#include "editor/document/text.h"
#include "editor/formats/maps/map_names.h"

#include <QStringList>
#include <nlohmann/json.hpp>

namespace dabble {
namespace {

/// Tiled's tiles have no centres, so this property of a set keeps them, as `NUMBER:TERRAIN` between
/// spaces.
constexpr const char* centresProperty = "dabble_centres";

using TileIdOf = std::function<int(const MapNode&)>;

/// A list of JSON, or numbers between commas, where a gap is `missing`.
std::vector<int> terrainNumbers(const MapNode& node, int missing) {
    std::vector<int> numbers;
    if (node.json().is_array())
        for (const MapNode& item : node.items())
            numbers.push_back(item.whole(-1, maxTerrains));
    else if (const QString text = qt(node.text());
             text.startsWith("0x")) // Before Tiled 1.5, a digit for each.
        for (int shift = 0; shift < 32; shift += 4)
            numbers.push_back(static_cast<int>(text.toUInt(nullptr, 16) >> shift & 0xf));
    else
        for (const QString& part : text.split(','))
            numbers.push_back(part.isEmpty() ? missing : std::clamp(part.toInt(), -1, maxTerrains));
    return numbers;
}

void addTerrainTypes(const MapNode& list, const TileIdOf& idOf, TerrainSet& set) {
    for (const MapNode& source : list.items())
        set.terrains.push_back(
            {.color = source["color"].color(TerrainType().color),
             .name = source["name"].text(),
             .probability = std::clamp(source["probability"].number(1), 0.0, 1e6),
             .tile = source["tile"].number(-1) < 0 ? -1 : idOf(source["tile"])});
}

void addTerrainTile(TerrainSet& set, int id, std::vector<int> marks, const MapNode& place) {
    if (marks.size() != 8 || std::ranges::min(marks) < 0 ||
        std::ranges::max(marks) > std::min<std::ptrdiff_t>(maxTerrains, std::ssize(set.terrains)))
        place.refuse(
            translate("formats", "expected a terrain of this set for each corner and side"));
    set.tiles.push_back({.id = id, .marks = std::move(marks)});
}

/// What Tiled called terrain before 1.5: four corners for each tile.
TerrainSet readOldTerrains(const MapNode& tileset, const TileIdOf& idOf) {
    TerrainSet set{.name = "terrains", .kind = TerrainKind::Corner};
    addTerrainTypes(tileset["terrains"], idOf, set);
    for (const MapNode& tile : tileset["tiles"].items()) {
        if (!tile["terrain"])
            continue;
        std::vector<int> corners = terrainNumbers(tile["terrain"], -1);
        corners.resize(4, -1);
        addTerrainTile(set, idOf(tile["id"]),
                       {0, corners[1] + 1, 0, corners[3] + 1, 0, corners[2] + 1, 0, corners[0] + 1},
                       tile["terrain"]);
    }
    return set;
}

void addCentres(const MapNode& source, TerrainSet& set,
                const std::map<int, std::size_t>& byNumber) {
    for (const MapNode& property : source["properties"].items())
        for (const QString& pair : property["name"].text() == centresProperty
                                       ? qt(property["value"].text()).split(' ')
                                       : QStringList())
            if (const auto found = byNumber.find(pair.section(':', 0, 0).toInt());
                found != byNumber.end())
                set.tiles[found->second].centre =
                    std::clamp(pair.section(':', 1).toInt(), 0, maxTerrains);
}

TerrainSet readWangSet(const MapNode& source, const TileIdOf& idOf) {
    TerrainSet set;
    // Before Tiled 1.5, sides and corners had terrains of their own.
    addTerrainTypes(source["edgecolors"], idOf, set);
    const auto ofSides = static_cast<int>(set.terrains.size());
    addTerrainTypes(source["cornercolors"], idOf, set);
    const std::string old = set.terrains.empty()                  ? ""
                            : ofSides == 0                        ? "corner"
                            : ofSides == std::ssize(set.terrains) ? "edge"
                                                                  : "";
    addTerrainTypes(source["colors"], idOf, set);
    const std::string type = source["type"].text(old);
    set.kind = type == "corner" ? TerrainKind::Corner
               : type == "edge" ? TerrainKind::Edge
                                : TerrainKind::Mixed;
    std::map<int, std::size_t> byNumber;
    for (const MapNode& tile : source["wangtiles"].items()) {
        if (tile["hflip"].flag() || tile["vflip"].flag() || tile["dflip"].flag() ||
            !byNumber.emplace(tile["tileid"].whole(0, maxTileId), set.tiles.size()).second)
            continue;
        std::vector<int> marks = terrainNumbers(tile["wangid"], 0);
        for (std::size_t i = 1; i < marks.size(); i += 2)
            marks[i] += marks[i] > 0 ? ofSides : 0;
        addTerrainTile(set, idOf(tile["tileid"]), std::move(marks), tile["wangid"]);
    }
    addCentres(source, set, byNumber);
    return set;
}

} // namespace

std::vector<TerrainSet> readTiledTerrains(const MapNode& tileset, const TileIdOf& idOf) {
    std::vector<TerrainSet> sets;
    NamePool names;
    if (!tileset["terrains"].items().empty())
        names.take(sets.emplace_back(readOldTerrains(tileset, idOf)).name);
    for (const MapNode& source : tileset["wangsets"].items())
        sets.emplace_back(readWangSet(source, idOf)).name = names.take(source["name"].text());
    const MapNode allowed = tileset["transformations"];
    for (TerrainSet& set : sets) {
        set.flipX = allowed["hflip"].flag();
        set.flipY = allowed["vflip"].flag();
        set.turns = allowed["rotate"].flag();
        set.prefersUnturned = allowed["preferuntransformed"].flag();
    }
    return sets;
}

void writeTiledTerrains(const std::vector<TerrainSet>& sets,
                        const std::function<std::optional<int>(int)>& numberOf,
                        nlohmann::json& tileset) {
    for (const TerrainSet& set : sets) {
        nlohmann::json json = {{"name", set.name},
                               {"type", choicesOf(set.kind)[static_cast<std::size_t>(set.kind)]},
                               {"tile", -1},
                               {"colors", nlohmann::json::array()},
                               {"wangtiles", nlohmann::json::array()}};
        for (const TerrainType& terrain : set.terrains)
            json["colors"].push_back(
                {{"name", terrain.name},
                 {"color", "#" + terrain.color.hex().substr(0, 6)},
                 {"tile", terrain.tile < 0 ? -1 : numberOf(terrain.tile).value_or(-1)},
                 {"probability", terrain.probability}});
        QStringList centres;
        for (const TerrainTile& tile : set.tiles) {
            const std::optional<int> number = numberOf(tile.id);
            if (!number)
                continue;
            std::vector<int> marks = tile.marks;
            marks.resize(8);
            std::ranges::replace_if(
                marks, [&](int mark) { return mark > std::ssize(set.terrains); }, 0);
            json["wangtiles"].push_back({{"tileid", *number}, {"wangid", marks}});
            if (tile.centre != 0)
                centres += QString("%1:%2").arg(*number).arg(tile.centre);
        }
        if (!centres.isEmpty())
            json["properties"].push_back({{"name", centresProperty},
                                          {"type", "string"},
                                          {"value", centres.join(' ').toStdString()}});
        tileset["wangsets"].push_back(std::move(json));
        if (set.flipX || set.flipY || set.turns || set.prefersUnturned)
            tileset["transformations"] = {{"hflip", set.flipX},
                                          {"vflip", set.flipY},
                                          {"rotate", set.turns},
                                          {"preferuntransformed", set.prefersUnturned}};
    }
}

bool hasTerrainProperties(const MapNode& tileset) {
    const auto hasAny = [](const MapNode& owner) {
        return !owner["class"].text().empty() ||
               std::ranges::any_of(owner["properties"].items(), [](const MapNode& property) {
                   return property["name"].text() != centresProperty;
               });
    };
    return std::ranges::any_of(tileset["wangsets"].items(), [&](const MapNode& set) {
        return hasAny(set) || std::ranges::any_of(set["colors"].items(), hasAny);
    });
}

} // namespace dabble
