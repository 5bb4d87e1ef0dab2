#include "editor/document/edits/liquid_edits.h"

#include "core/model/queries/liquid_area.h"
#include "editor/document/edits/entity_edits.h"

namespace dabble {
namespace {

bool isPainted(const Entity& entity) {
    return entity.liquid && entity.liquid->shape == LiquidShape::Cells;
}

/// A painted liquid's cells, on a grid without end.
class LiquidCells {
public:
    /// A liquid that has no cells yet takes the grid of `cell`.
    LiquidCells(const Entity& entity, const Bounds& cell) {
        const std::vector<std::string>& rows = entity.liquid->cells;
        const std::size_t columns = columnsOf(*entity.liquid);
        const Bounds all =
            columns == 0 ? cell : Box{entity.transform.position, entity.transform.size}.bounds();
        m_origin = {all.min.x, all.max.y};
        m_size = columns == 0 ? cell.size()
                              : Vec2(all.size().x / static_cast<double>(columns),
                                     all.size().y / static_cast<double>(rows.size()));
        for (std::size_t y = 0; y < rows.size(); ++y)
            for (std::size_t x = 0; x < std::min(columns, rows[y].size()); ++x)
                if (rows[y][x] == '#')
                    m_grid.set(static_cast<int>(x), static_cast<int>(y), Cell(0));
    }

    bool isEmpty() const { return m_grid.count() == 0; }

    /// Sets the cells whose centres are in the areas.
    void set(const std::vector<Bounds>& areas, bool isWet) {
        const auto whole = [](double cells) {
            constexpr double most = 2.0 * maxLiquidCells;
            return static_cast<int>(std::floor(std::clamp(cells + 0.5, -most, most)));
        };
        for (const Bounds& area : areas)
            for (int y = whole((m_origin.y - area.max.y) / m_size.y);
                 y < whole((m_origin.y - area.min.y) / m_size.y); ++y)
                for (int x = whole((area.min.x - m_origin.x) / m_size.x);
                     x < whole((area.max.x - m_origin.x) / m_size.x); ++x)
                    m_grid.set(x, y, isWet ? Cell(0) : Cell());
    }

    /// Fits the entity's box round the cells. It does nothing if they reach too far for a liquid.
    void writeTo(Entity& entity) const {
        const CellRect all = m_grid.bounds();
        const int columns = all.right - all.left;
        const int rows = all.bottom - all.top;
        if (std::cmp_greater(std::max(columns, rows), maxLiquidCells))
            return;
        Liquid& liquid = *entity.liquid;
        liquid.cells.assign(static_cast<std::size_t>(rows),
                            std::string(static_cast<std::size_t>(columns), '.'));
        m_grid.forEach([&](int x, int y, Cell) {
            liquid.cells[static_cast<std::size_t>(y - all.top)]
                        [static_cast<std::size_t>(x - all.left)] = '#';
        });
        const Vec2 size = snappedTo({columns * m_size.x, rows * m_size.y}, 1e-6);
        const Vec2 centre = snappedTo(
            m_origin + Vec2(all.left * m_size.x + size.x / 2, -all.top * m_size.y - size.y / 2),
            1e-6);
        for (Vec2& point : liquid.currentPath)
            point += liquid.currentSpeed == 0 ? Vec2() : entity.transform.position - centre;
        entity.transform = {.position = centre, .size = size, .z = entity.transform.z};
    }

private:
    Vec2 m_origin; ///< The top left of the cell 0, 0.
    Vec2 m_size;
    TileGrid m_grid;
};

const Entity* selectedLiquid(Draft& draft) {
    const std::vector<std::string>& ids = draft.selection.entities;
    const Entity* entity = ids.size() == 1 ? draft.level().find(ids.front()) : nullptr;
    return entity && entity->liquid ? entity : nullptr;
}

/// Adds a liquid with no cells, and selects it.
void addBlankLiquid(Draft& draft) {
    const Entity* model = selectedLiquid(draft);
    Entity entity{.id = "water", .liquid = Liquid{.flows = draft.level().pull().y < 0}};
    if (model)
        entity = {.id = model->id,
                  .transform = {.z = model->transform.z},
                  .liquid = model->liquid,
                  .hazard = model->hazard,
                  .tags = model->tags};
    entity.liquid->shape = LiquidShape::Cells;
    entity.liquid->cells.clear();
    entity.liquid->level = 1;
    addEntities(draft, {entity});
}

} // namespace

void paintLiquid(Draft& draft, const std::vector<Bounds>& areas) {
    if (areas.empty())
        return;
    if (const Entity* selected = selectedLiquid(draft); !selected || !isPainted(*selected))
        addBlankLiquid(draft);
    if (!selectedLiquid(draft)) // The level is full.
        return;
    Entity& entity = *draft.level().edit(draft.selection.entities.front());
    const double surface =
        LiquidArea(*entity.liquid, entity.transform.box()).heightAt(entity.liquid->level);
    LiquidCells cells(entity, areas.front());
    cells.set(areas, true);
    cells.writeTo(entity);
    // The surface stays at its height, unless that would hide what has just been painted.
    const Bounds all = entity.transform.box().bounds();
    const bool isHidden = std::any_of(areas.begin(), areas.end(),
                                      [=](const Bounds& area) { return area.min.y >= surface; });
    if (double& level = entity.liquid->level; level < 1)
        level = isHidden ? 1 : std::clamp((surface - all.min.y) / all.size().y, 0.0, 1.0);
}

void eraseLiquid(Draft& draft, const std::vector<Bounds>& areas) {
    const Entity* selected = selectedLiquid(draft);
    const std::string only = selected && isPainted(*selected) ? selected->id : "";
    std::erase_if(draft.level().entities, [&](Shared<Entity>& entity) {
        const Bounds own = entity->transform.box().bounds();
        if (!isPainted(*entity) || (!only.empty() && entity->id != only) ||
            std::none_of(areas.begin(), areas.end(),
                         [&](const Bounds& area) { return area.overlapArea(own) > 0; }))
            return false;
        LiquidCells cells(*entity, areas.front());
        cells.set(areas, false);
        if (!cells.isEmpty())
            cells.writeTo(entity.edit());
        return cells.isEmpty();
    });
    if (!only.empty() && !draft.level().find(only))
        draft.select(std::vector<std::string>());
}

void addPool(Draft& draft, const std::vector<Bounds>& areas, double surface) {
    addBlankLiquid(draft);
    paintLiquid(draft, areas);
    editSelected(draft, [=](Entity& entity) {
        const Bounds all = entity.transform.box().bounds();
        entity.liquid->level = std::clamp((surface - all.min.y) / all.size().y, 0.0, 1.0);
    });
}

} // namespace dabble
