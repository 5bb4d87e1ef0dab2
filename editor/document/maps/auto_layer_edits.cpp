#include "editor/document/maps/auto_layer_edits.h"

#include "core/model/queries/world.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/edits/layer_edits.h"
#include "editor/document/maps/world_edits.h"
#include "editor/document/names.h"

namespace dabble {

bool isDressed(const Level& level, const Layer& layer) {
    return std::ranges::any_of(level.layers, [&](const Shared<Layer>& other) {
        return other->rules && other->rules->runs && other->rules->source == layer.name;
    });
}

bool growAreaTo(Draft& draft, const Layer& layer, const CellRect& cells) {
    Level& level = draft.level();
    if (!level.map)
        return true;
    const Vec2 cell = layer.cellSize;
    const Bounds wanted{{cells.left * cell.x, cells.top * cell.y},
                        {cells.right * cell.x, cells.bottom * cell.y}};
    const Bounds area{level.map->corner, level.map->corner + level.map->size};
    const Bounds all = area.joined(wanted);
    if (area.overlapArea(wanted) > 0 || length(all.size()) >= 1e9)
        return true;
    for (const auto& [name, other] : draft.project.levels) {
        if (name == draft.selection.level || !shareWorld(level, *other))
            continue;
        const Bounds theirs{worldAreaOf(*other).min - level.world->position,
                            worldAreaOf(*other).max - level.world->position};
        if (theirs.overlapArea(area) == 0 && theirs.overlapArea(all) > 0)
            return false;
    }
    setArea(level, {.corner = all.min, .size = all.size()}, draft.project.settings.pixelsPerUnit);
    return true;
}

const Layer* activeAutoLayer(const Level& level, const Selection& selection) {
    const Layer* found = nullptr;
    for (const Shared<Layer>& layer : level.layers) {
        if (layer->rules && layer->name == selection.layer)
            return layer.get();
        if (layer->rules && layer->rules->source == selection.layer)
            found = layer.get();
    }
    return found;
}

std::string valuesOf(const Project& project, const Level& level, const Layer& layer) {
    const Layer* source = layer.rules ? level.findLayer(layer.rules->source) : nullptr;
    return source && project.tilesetOf(*source, Cell(0)) ? source->tilesets[0] : std::string();
}

void addAutoLayer(Draft& draft) {
    Project& project = draft.project;
    const std::optional<AssetId>& shown = draft.selection.asset;
    const auto merit = [&](const auto& entry) {
        return entry.second->sprite.empty()                     ? 0
               : shown == AssetId{Refers::Tileset, entry.first} ? 2
                                                                : 1;
    };
    auto sheet = std::ranges::max_element(project.tilesets, {}, merit);
    if (sheet != project.tilesets.end() && merit(*sheet) == 0)
        sheet = project.tilesets.end();
    const std::vector<std::string> art =
        sheet == project.tilesets.end() ? std::vector<std::string>() : std::vector{sheet->first};
    const Layer* source = draft.level().findLayer(draft.selection.layer);
    if (source && source->rules)
        source = draft.level().findLayer(source->rules->source);
    if (const Tileset* own = source ? project.tilesetOf(*source, Cell(0)) : nullptr;
        !own || !own->holdsValues()) {
        const auto known = std::ranges::find_if(
            project.tilesets, [](const auto& entry) { return !entry.second->ruleSets.empty(); });
        const std::string name = known == project.tilesets.end()
                                     ? freeAssetName(project, Refers::Tileset, "values")
                                     : known->first;
        if (!project.tilesets.contains(name))
            project.tilesets[name] =
                Tileset{.tiles = {{.id = 1,
                                   .color = Color(0x8a6f52ff),
                                   .collision = TileCollision::Solid,
                                   .properties = {{.name = "name", .text = "ground"}}}}};
        Layer& values = addLayer(draft, LayerKind::Tiles);
        values.tilesets = {name};
        if (!art.empty())
            values.cellSize = sheet->second->tileSize;
        renameLayer(draft, "values");
        source = draft.level().findLayer(draft.selection.layer);
    }
    const Layer values = *source;
    // Another level's rules serve this one too, unless an auto-layer here has them already.
    std::vector<TileRuleSet>& sets = project.tilesets.at(values.tilesets[0]).edit().ruleSets;
    if (sets.empty() || isDressed(draft.level(), values)) {
        TileRule first{.id = 2, .pattern = {0, 0, 0, 0, anyRuleValue, 0, 0, 0, 0}, .tiles = {{0}}};
        const std::string name = uniqueName("rules", [&](const std::string& taken) {
            return std::ranges::count(sets, taken, &TileRuleSet::name) > 0;
        });
        sets.push_back(
            {.name = name, .groups = {{.id = 1, .name = "ground", .rules = {std::move(first)}}}});
    }
    const std::string rules = (isDressed(draft.level(), values) ? sets.back() : sets.front()).name;
    draft.level().editLayer(values.name)->visible = art.empty();
    Layer& layer = addLayer(draft, LayerKind::Tiles);
    layer.cellSize = values.cellSize;
    layer.offset = values.offset;
    layer.tilesets = art;
    layer.rules = AutoLayer{.source = values.name, .ruleSet = rules};
    renameLayer(draft, "auto");
}

int freeRuleId(const TileRuleSet& set) {
    int highest = 0;
    for (const TileRuleGroup& group : set.groups) {
        highest = std::max(highest, group.id);
        for (const TileRule& rule : group.rules)
            highest = std::max(highest, rule.id);
    }
    return highest + 1;
}

TileRule resized(TileRule rule, int side) {
    const int old = rule.side();
    const int margin = (old - side) / 2;
    std::vector<int> pattern;
    for (int y = margin; y < margin + side; ++y)
        for (int x = margin; x < margin + side; ++x) {
            const int at = y * old + x;
            pattern.push_back(std::min(x, y) >= 0 && std::max(x, y) < old && !rule.pattern.empty()
                                  ? rule.pattern[static_cast<std::size_t>(at)]
                                  : 0);
        }
    rule.pattern = std::move(pattern);
    return rule;
}

int addValue(Tileset& tileset) {
    constexpr std::array<std::uint32_t, 6> colors = {0x8a6f52ff, 0x5aa0d8ff, 0xd8b25aff,
                                                     0xd85a6aff, 0x6ab870ff, 0x9a7ad0ff};
    int id = 1;
    while (tileset.find(id))
        ++id;
    editTile(tileset, id).color = Color(colors[static_cast<std::size_t>(id - 1) % colors.size()]);
    return id;
}

std::string nameOfValue(const Tile& tile) {
    const auto found = std::ranges::find(tile.properties, "name", &CustomProperty::name);
    return found == tile.properties.end() ? std::string() : found->text.value_or("");
}

} // namespace dabble
