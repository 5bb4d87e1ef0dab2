#include "editor/panels/world/world_layout.h"

#include "core/model/queries/world.h"
#include "editor/document/maps/world_edits.h"

namespace dabble {

std::vector<LevelGroup> layOutLevels(const Project& project) {
    std::map<std::tuple<bool, std::string, int>, LevelGroup> byWorld;
    const double gap = project.settings.canvas.y / 2;
    const double rowLength = 2 * project.settings.canvas.x *
                             std::ceil(std::sqrt(static_cast<double>(project.levels.size())));
    Vec2 next;
    for (const auto& [name, level] : project.levels) {
        const bool isPlaced = liesInWorld(*level);
        LevelGroup& group = byWorld[{!isPlaced, isPlaced ? level->world->name : "",
                                     isPlaced ? level->world->depth : 0}];
        if (isPlaced) {
            group.world = level->world;
            group.levels.push_back({name, worldAreaOf(*level), level->world->position});
        } else {
            const MapArea area = level->map ? *level->map : areaAround(project, name);
            if (next.x > rowLength)
                next = {0, group.area.max.y + gap};
            group.levels.push_back({name, {next, next + area.size}, next - area.corner});
            next.x += area.size.x + gap;
        }
        group.area = group.area.joined(group.levels.back().area);
    }
    std::vector<LevelGroup> groups;
    for (auto& entry : byWorld) {
        LevelGroup& group = entry.second;
        const Vec2 shift =
            groups.empty() ? Vec2()
                           : Vec2(groups.back().area.max.x + 3 * gap, groups.back().area.min.y) -
                                 group.area.min;
        if (group.world)
            group.world->position = shift;
        group.area = {group.area.min + shift, group.area.max + shift};
        for (LaidOutLevel& level : group.levels)
            level = {
                level.name, {level.area.min + shift, level.area.max + shift}, level.origin + shift};
        groups.push_back(std::move(group));
    }
    return groups;
}

Vec2 snappedShift(const Bounds& area, Vec2 origin, const std::vector<Bounds>& others, double reach,
                  double grid) {
    Vec2 shift;
    for (double Vec2::* axis : {&Vec2::x, &Vec2::y}) {
        double nearest = reach;
        shift.*axis = std::round(origin.*axis / grid) * grid - origin.*axis;
        for (const Bounds& other : others)
            for (const double way :
                 {other.max.*axis - area.min.*axis, other.min.*axis - area.max.*axis,
                  other.min.*axis - area.min.*axis, other.max.*axis - area.max.*axis})
                if (std::abs(way) < nearest && other.meets(area.grownBy(reach))) {
                    nearest = std::abs(way);
                    shift.*axis = way;
                }
    }
    return shift;
}

} // namespace dabble
