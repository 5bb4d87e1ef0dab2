#include "core/model/checks/map_checks.h"

#include "core/model/queries/world.h"
#include "core/model/schema/problem.h"

#include <set>

namespace dabble {
namespace {

/// The first of the layer's tiles that its tileset lacks.
Cell firstMissingTile(const Project& project, const Layer& layer) {
    std::set<std::uint32_t> known;
    Cell last;
    Cell missing;
    const auto look = [&](int /*x*/, int /*y*/, Cell cell) {
        if (missing || std::exchange(last, cell) == cell || !known.insert(cell.identity()).second)
            return;
        const Tileset* tileset = project.tilesetOf(layer, cell);
        if (!tileset || tileset->find(cell.tile()))
            return;
        const Sprite* sheet = findAsset(project.sprites, tileset->sprite);
        const Frame area = tileset->areaOf(cell.tile());
        if (tileset->sprite.empty() ||
            (sheet && (area.x >= sheet->image->width() || area.y >= sheet->image->height())))
            missing = cell;
    };
    layer.grid.forEach(look);
    for (const LooseTile& tile : layer.looseTiles)
        look(0, 0, tile.cell());
    return missing;
}

bool isEnteredWithoutPlayer(const Project& project, const Level& level) {
    return liesInWorld(level) && !hasPlayer(level) &&
           std::any_of(project.levels.begin(), project.levels.end(), [&](const auto& entry) {
               const Level& other = *entry.second;
               return shareWorld(level, other) && worldAreaOf(level).meets(worldAreaOf(other)) &&
                      hasPlayer(other);
           });
}

} // namespace

std::vector<std::pair<std::string, std::string>> mapWarnings(const Project& project,
                                                             const Level& level) {
    std::vector<std::pair<std::string, std::string>> warnings;
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        const Layer& layer = *level.layers[i];
        const std::string place = "layers." + std::to_string(i);
        if (const Cell cell = firstMissingTile(project, layer))
            warnings.emplace_back(place,
                                  translate("core", "the tileset \"%1\" has no tile %2")
                                      .arg(layer.tilesets[static_cast<std::size_t>(cell.tileset())])
                                      .arg(cell.tile()));
        const Layer* source = layer.rules ? level.findLayer(layer.rules->source) : nullptr;
        const Tileset* values = source ? project.tilesetOf(*source, Cell(0)) : nullptr;
        if (source && (!values || !values->findRuleSet(layer.rules->ruleSet)))
            warnings.emplace_back(place + ".rules.rule_set",
                                  translate("core", "the tileset of \"%1\" has no rules \"%2\"")
                                      .arg(source->name)
                                      .arg(layer.rules->ruleSet));
    }
    if (isEnteredWithoutPlayer(project, level))
        warnings.emplace_back(
            "world",
            translate("core", "no one can walk in from its neighbour until it has a player too"));
    return warnings;
}

} // namespace dabble
