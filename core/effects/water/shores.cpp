#include "core/effects/water/shores.h"

#include "core/model/math/polygon.h"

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
