#include "editor/document/maps/world_edits.h"

#include "core/model/queries/links.h"

namespace dabble {

Bounds worldBoundsOf(const MapArea& area, double pixelsPerUnit) {
    const Vec2 corner = Vec2(area.corner.x, -area.corner.y - area.size.y) / pixelsPerUnit;
    return {corner, corner + area.size / pixelsPerUnit};
}

void setArea(Level& level, const MapArea& area, double pixelsPerUnit) {
    const Bounds old = worldBoundsOf(level.map.value_or(area), pixelsPerUnit);
    const Bounds now = worldBoundsOf(area, pixelsPerUnit);
    for (Shared<Entity>& entity : level.entities)
        if (entity->camera && entity->transform.position == old.centre() &&
            entity->transform.size == old.size()) {
            entity.edit().transform.position = now.centre();
            entity.edit().transform.size = now.size();
        }
    level.map = area;
}

MapArea areaAround(const Project& project, const std::string& level) {
    const Level& own = *project.levels.at(level);
    const double unit = project.settings.pixelsPerUnit;
    Bounds all = emptyBounds;
    for (const Shared<Layer>& layer : own.layers)
        if (const CellRect cells = layer->grid.bounds();
            !cells.isEmpty() && layer->parallax == Vec2(1, 1)) {
            const Vec2 cell = layer->cellSize / unit;
            all = all.joined({layer->offset + Vec2(cells.left * cell.x, -cells.bottom * cell.y),
                              layer->offset + Vec2(cells.right * cell.x, -cells.top * cell.y)});
        }
    // Walking off the end of the ground should leave the area, so cameras and scenery do not count.
    for (const Shared<Entity>& entity : own.entities)
        if (entity->collider || entity->liquid)
            all = all.joined(entity->transform.box().bounds());
    if (all.min.x > all.max.x)
        all = Box{{}, project.settings.canvas / unit}.bounds();
    all.max.y = std::max(all.max.y, all.min.y + project.settings.canvas.y / unit);
    const auto pixels = [&](double units) {
        return std::round(std::clamp(units * unit, -4e8, 4e8));
    };
    const Vec2 corner(pixels(all.min.x), pixels(-std::ceil(all.max.y)));
    return {.corner = corner,
            .size = {std::max(1.0, pixels(all.max.x) - corner.x),
                     std::max(1.0, pixels(-all.min.y) - corner.y)}};
}

void placeInWorld(Project& project, const std::string& level, const WorldPlace& place) {
    Level& own = project.levels.at(level).edit();
    if (!own.map)
        own.map = areaAround(project, level);
    own.world = place;
}

std::vector<LevelLink> linksOf(const Level& level) {
    std::vector<LevelLink> links;
    for (const Shared<Entity>& entity : level.entities) {
        const Vec2 from = entity->transform.position;
        if (entity->door && !entity->door->level.empty())
            links.push_back({from, entity->door->level, entity->door->target});
        for (const Rule& rule : entity->rules)
            forEachAction(rule.actions, {}, [&](const RuleAction& action, const std::string&) {
                if (!action.level.empty() && uses(action.kind, "level"))
                    links.push_back({from, action.level, action.target});
            });
    }
    return links;
}

} // namespace dabble
