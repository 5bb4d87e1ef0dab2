#include "core/effects/water/caustic_loop.h"

#include "core/model/math/random.h"

#include <list>
#include <mutex>
#include <numeric>

namespace dabble {
namespace {

constexpr int netCells = CausticLoop::cellsPerSide;

/// One point in each cell, from that cell's corner.
using Sites = std::array<std::array<Vec2, netCells>, netCells>;

/// Each site goes once round a circle per loop, so the animation repeats without a jump.
Sites sitesAt(double phase, double orbit) {
    Sites sites;
    for (std::size_t y = 0; y < netCells; ++y) {
        for (std::size_t x = 0; x < netCells; ++x) {
            const RandomKey key = RandomKey().with("caustics").with(x).with(y);
            const Range inside(0.15, 0.85);
            const double angle = key.with(0U).fraction() * tau + (key.bits() % 2 ? phase : -phase);
            sites[y][x] =
                Vec2(inside.at(key.with(1).fraction()), inside.at(key.with(2).fraction())) +
                rotated({orbit, 0}, angle);
        }
    }
    return sites;
}

/// How much further the second and the third nearest sites are than the nearest: the first is 0 on
/// the edges of Voronoi's diagram, and both are at its corners.
Vec2 gapsAt(const Sites& sites, Vec2 point) {
    const auto column = static_cast<int>(std::floor(point.x));
    const auto row = static_cast<int>(std::floor(point.y));
    std::array<double, 3> nearest = {9, 9, 9};
    for (int y = row - 1; y <= row + 1; ++y) {
        for (int x = column - 1; x <= column + 1; ++x) {
            const auto wrapped = [](int cell) {
                return static_cast<std::size_t>(cell + netCells) % netCells;
            };
            const Vec2 away = Vec2(x, y) + sites[wrapped(y)][wrapped(x)] - point;
            double square = dot(away, away);
            for (double& kept : nearest)
                square = std::max(square, std::exchange(kept, std::min(kept, square)));
        }
    }
    return Vec2(std::sqrt(nearest[1]), std::sqrt(nearest[2])) - Vec2(1, 1) * std::sqrt(nearest[0]);
}

int distanceBetween(const std::vector<std::uint8_t>& a, const std::vector<std::uint8_t>& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0, std::plus(),
                              [](int x, int y) { return std::abs(x - y); });
}

} // namespace

CausticLoop::Recipe CausticLoop::recipeOf(const Caustics& caustics, double pixelsPerUnit) {
    return {static_cast<int>(std::clamp(std::round(caustics.cellSize * pixelsPerUnit), 4.0, 48.0)),
            caustics.frames, caustics.sharpness};
}

std::shared_ptr<const CausticLoop> CausticLoop::shared(Recipe recipe) {
    constexpr int budget = 32 << 20; // In bytes.
    static std::mutex mutex;
    static std::list<std::shared_ptr<const CausticLoop>> latestFirst;
    const std::lock_guard lock(mutex);
    const auto found = std::find_if(latestFirst.begin(), latestFirst.end(),
                                    [&](const auto& loop) { return loop->recipe() == recipe; });
    if (found != latestFirst.end()) {
        latestFirst.splice(latestFirst.begin(), latestFirst, found);
    } else {
        latestFirst.push_front(std::make_shared<CausticLoop>(recipe));
        int bytes = 0;
        latestFirst.remove_if([&](const auto& loop) {
            bytes += loop->side() * loop->side() * loop->recipe().frames;
            return bytes > budget;
        });
    }
    return latestFirst.front();
}

CausticLoop::CausticLoop(Recipe recipe) : m_recipe(recipe) {
    for (int n = 0; n < recipe.frames; ++n)
        m_frames.push_back(pictureAt(tau * n / recipe.frames));
    // Frame-to-frame changes differ by a few percent. Start the loop at the smallest change.
    std::vector<int> steps;
    steps.reserve(m_frames.size());
    for (std::size_t n = 0; n < m_frames.size(); ++n)
        steps.push_back(
            distanceBetween(m_frames[(n + m_frames.size() - 1) % m_frames.size()], m_frames[n]));
    std::rotate(m_frames.begin(),
                m_frames.begin() + (std::min_element(steps.begin(), steps.end()) - steps.begin()),
                m_frames.end());
}

std::vector<std::uint8_t> CausticLoop::pictureAt(double phase) const {
    const double orbit = std::min(0.005 * m_recipe.frames, 0.15);
    const Sites sites = sitesAt(phase, orbit);
    const double width = Range(0.6, 0.1).at(m_recipe.sharpness);
    // Whole waves across the tile bend the straight edges.
    const auto pixels = static_cast<std::size_t>(side());
    std::vector<double> bend(pixels);
    for (std::size_t i = 0; i < pixels; ++i) {
        const double along = tau * static_cast<double>(i) / side();
        bend[i] = 0.13 * portable::sin(3 * along + 1) + 0.05 * portable::sin(7 * along + 2) +
                  orbit / 3 * portable::sin(5 * along + phase);
    }
    std::vector<std::uint8_t> picture;
    picture.reserve(pixels * pixels);
    for (std::size_t y = 0; y < pixels; ++y) {
        for (std::size_t x = 0; x < pixels; ++x) {
            const Vec2 point =
                Vec2(static_cast<double>(x), static_cast<double>(y)) / m_recipe.cellPixels;
            const Vec2 gaps = gapsAt(sites, point + Vec2(bend[y], bend[(x + pixels / 3) % pixels]));
            const double line = std::max(0.0, 1 - gaps.x / width);
            const double knot = std::max(0.0, 1 - gaps.y / (2 * width));
            picture.push_back(
                static_cast<std::uint8_t>(255 * (0.6 * line * line + 0.4 * knot * knot)));
        }
    }
    return picture;
}

} // namespace dabble
