#include "core/effects/water/shores.h"

#include "core/model/math/polygon.h"
#include "core/sim/physics/terrain.h"

namespace dabble {
namespace {

class LandMask {
public:
    LandMask(const RippleField& field, const Box& box) : m_field(field), m_box(box) {}

    void add(std::vector<Vec2> points, bool closed) {
        for (Vec2& point : points)
            point = cellOf(m_field, m_box, point);
        if (closed && !points.empty())
            points.push_back(points.front());
        for (std::size_t i = 1; i < points.size(); ++i)
            addLine(points[i - 1], points[i]);
        for (int row = 0; closed && row < m_field.rows(); ++row)
            fillRow(points, row);
    }

    /// Adds the cells whose centres are in solid tiles, unless that is all of them: such tiles are
    /// there to keep players out of the water.
    void addTiles(const Terrain& terrain) {
        // For each row, the columns at which an outline is crossed, with 1 for going in and -1 for
        // out.
        std::vector<std::vector<std::pair<double, int>>> rows(
            static_cast<std::size_t>(m_field.rows()));
        bool hasCoast = false;
        terrain.forEachEdgeIn(m_box.bounds(), [&](const TerrainEdge& edge) {
            const Vec2 a = cellOf(m_field, m_box, edge.from);
            const Vec2 b = cellOf(m_field, m_box, edge.to);
            if (edge.oneWay)
                return;
            hasCoast =
                hasCoast || boundsAround(a, b, 0).meets(
                                Bounds{{}, Vec2(m_field.columns(), m_field.rows())}.grownBy(-0.5));
            const int end = within(std::max(a.y, b.y) + 0.5, m_field.rows());
            for (int row = within(std::min(a.y, b.y) + 0.5, m_field.rows()); row < end; ++row)
                if (const double x = a.x + (b.x - a.x) * (row + 0.5 - a.y) / (b.y - a.y);
                    x > 0 && x < m_field.columns())
                    rows[static_cast<std::size_t>(row)].emplace_back(x, b.y > a.y ? 1 : -1);
        });
        for (int row = 0; hasCoast && row < m_field.rows(); ++row) {
            auto& crossings = rows[static_cast<std::size_t>(row)];
            std::sort(crossings.begin(), crossings.end());
            const Vec2 middle =
                m_box.toWorld({0, (0.5 - (row + 0.5) / m_field.rows()) * m_box.size.y});
            if (crossings.empty() && terrain.shapeAt(middle) == TileCollision::Solid)
                addRun(row, 0, m_field.columns());
            for (std::size_t i = 0; i < crossings.size(); ++i)
                if (crossings[i].second > 0)
                    addRun(row, crossings[i].first + 0.5,
                           i + 1 < crossings.size() ? crossings[i + 1].first + 0.5
                                                    : m_field.columns());
                else if (i == 0)
                    addRun(row, 0, crossings[i].first + 0.5);
        }
    }

    std::vector<CellSpan> take() { return std::move(m_runs); }

private:
    static int within(double cell, int count) {
        return static_cast<int>(std::clamp<double>(cell, 0, count));
    }

    void addRun(int row, double first, double end) {
        const CellSpan run{row, within(first, m_field.columns()), within(end, m_field.columns())};
        if (run.first < run.end)
            m_runs.push_back(run);
    }

    /// Marks every cell that the line passes through as land.
    void addLine(Vec2 from, Vec2 to) {
        if (from.y > to.y)
            std::swap(from, to);
        const auto xAt = [&](double y, double level) {
            return from.y == to.y
                       ? level
                       : from.x +
                             (to.x - from.x) * std::clamp((y - from.y) / (to.y - from.y), 0.0, 1.0);
        };
        for (int row = within(from.y, m_field.rows()); row < within(to.y + 1, m_field.rows());
             ++row) {
            const double enters = xAt(row, from.x);
            const double leaves = xAt(row + 1, to.x);
            addRun(row, std::min(enters, leaves), std::max(enters, leaves) + 1);
        }
    }

    void fillRow(const std::vector<Vec2>& loop, int row) {
        const double y = row + 0.5;
        m_crossings.clear();
        for (std::size_t i = 1; i < loop.size(); ++i)
            if (const Vec2 a = loop[i - 1], b = loop[i]; (a.y < y) != (b.y < y))
                m_crossings.push_back(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y));
        std::sort(m_crossings.begin(), m_crossings.end());
        for (std::size_t i = 1; i < m_crossings.size(); i += 2)
            addRun(row, m_crossings[i - 1], m_crossings[i]);
    }

    const RippleField& m_field;
    Box m_box;
    std::vector<CellSpan> m_runs;
    std::vector<double> m_crossings;
};

constexpr int shoreCircleSides = 32;

} // namespace

bool mayBeShore(std::string_view id) {
    return !id.starts_with('.') || id.substr(1).starts_with(hostSolid);
}

Vec2 cellOf(const RippleField& field, const Box& box, Vec2 world) {
    const Vec2 local = box.toLocal(world);
    return {(local.x / box.size.x + 0.5) * field.columns(),
            (0.5 - local.y / box.size.y) * field.rows()};
}

std::vector<CellSpan> landOf(const Cast& cast, std::size_t entity, const RippleField& field) {
    const Ripples& ripples = *cast.authored(entity).ripples;
    const Box box = cast.authored(entity).transform.box();
    LandMask mask(field, box);
    for (Shore shore : ripples.shores) {
        for (Vec2& point : shore.points)
            point = box.toWorld(point);
        mask.add(std::move(shore.points), shore.closed);
    }
    if (ripples.colliderShores)
        mask.addTiles(Terrain(cast));
    for (const std::size_t i : cast.colliders) {
        if (!ripples.colliderShores || !mayBeShore(cast.idOf(i)))
            continue;
        const Entity& other = cast.authored(i);
        if (i != entity && !other.mass && !other.followsPath() && !other.roams() &&
            !other.floater && other.transform.box().bounds().overlapArea(box.bounds()) > 0)
            mask.add(worldOutline(*other.collider, other.transform.box(), shoreCircleSides), true);
    }
    return mask.take();
}

} // namespace dabble
