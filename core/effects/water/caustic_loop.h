#pragma once

#include "core/model/components/water.h"

#include <memory>
#include <span>

namespace dabble {

/// Square pictures of the net of light that waves cast. They tile in space and loop in time.
class CausticLoop {
public:
    /// All that the pictures depend on.
    struct Recipe {
        int cellPixels = 20;
        int frames = 10;
        double sharpness = 0.6;

        bool operator==(const Recipe&) const = default;
    };

    static constexpr int cellsPerSide = 5;

    static Recipe recipeOf(const Caustics& caustics, double pixelsPerUnit);
    explicit CausticLoop(Recipe recipe);
    /// Returns a cached loop, or makes one. The cache is shared by all games and threads.
    static std::shared_ptr<const CausticLoop> shared(Recipe recipe);

    const Recipe& recipe() const { return m_recipe; }
    int side() const { return m_recipe.cellPixels * cellsPerSide; }
    /// Brightness from 0 to 255, row by row. Any `number` from 0 up wraps round.
    std::span<const std::uint8_t> frame(std::int64_t number) const {
        return m_frames[static_cast<std::size_t>(number % m_recipe.frames)];
    }

private:
    std::vector<std::uint8_t> pictureAt(double phase) const;

    Recipe m_recipe;
    std::vector<std::vector<std::uint8_t>> m_frames;
};

} // namespace dabble
