#pragma once

// Levels with liquid in them.

#include "core/sim/liquids/liquid_body.h"
#include "tests/support/scenarios.h"

namespace dabble::test {

/// Adds a box between two corners.
inline Scenario& addBetween(Scenario& level, const QString& id, Vec2 low, Vec2 high,
                            const QString& components = "'collider': {}") {
    return level.add(id, (low + high) / 2, high - low, components);
}

/// A floor at y = 0 between the walls `west` and `east`, which are at x = 0 and at `width`.
inline Scenario tank(double width, double height = 20) {
    Scenario level;
    addBetween(level, "floor", {-1, -1}, {width + 1, 0});
    addBetween(level, "west", {-1, 0}, {0, height});
    return addBetween(level, "east", {width, 0}, {width + 1, height});
}

/// Adds a liquid that flows. `more` has further properties of the liquid.
inline Scenario& pour(Scenario& level, const QString& id, Vec2 low, Vec2 high,
                      const QString& more = {}, const QString& components = {}) {
    return addBetween(level, id, low, high,
                      "'liquid': {'flows': true" + (more.isEmpty() ? "" : ", " + more) + "}" +
                          (components.isEmpty() ? "" : ", " + components));
}

inline LiquidBody liquidOf(const Game& game, const std::string& id = "water") {
    return {game.cast(), game.state(), *game.cast().indexOf(id)};
}

/// The top of the highest of the liquid at `x`, or 0 if there is none.
inline double levelAt(const Game& game, double x, const std::string& id = "water") {
    const std::vector<LiquidStretch> stretches = liquidOf(game, id).stretchesAt(x);
    return stretches.empty() ? 0 : stretches.back().top;
}

/// Steps until the liquids are at rest, and returns whether that took at most `seconds`.
inline bool comesToRest(Game& game, int seconds) {
    for (int tick = 0; tick < seconds * ticksPerSecond; ++tick) {
        game.step();
        if (game.state().flow.isAtRest())
            return true;
    }
    return false;
}

/// Rows of `#`, `/` and `\` as a layer of solid tiles and slopes. The last row lies on y = 0.
inline Project withTiles(Project project, const std::vector<std::string>& rows) {
    addTestSprite(project, "sheet", 16, 16, 3);
    project.tilesets["rock"] = Tileset{.sprite = "sheet",
                                       .tiles = {{.id = 0, .collision = TileCollision::Solid},
                                                 {.id = 1, .collision = TileCollision::SlopeUp},
                                                 {.id = 2, .collision = TileCollision::SlopeDown}}};
    Layer layer{.name = "ground", .kind = LayerKind::Tiles, .tilesets = {"rock"}};
    for (std::size_t y = 0; y < rows.size(); ++y)
        for (std::size_t x = 0; x < rows[y].size(); ++x)
            if (const std::size_t tile = std::string_view("#/\\").find(rows[y][x]); tile < 3)
                layer.grid.set(int(x), int(y) - int(rows.size()), Cell(int(tile)));
    project.levels["main"].edit().layers.emplace_back(layer);
    return project;
}

} // namespace dabble::test
