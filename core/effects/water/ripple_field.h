#pragma once

#include "core/effects/water/ripple_kernels.h"
#include "core/model/math/geometry.h"

#include <new>
#include <vector>

namespace dabble {

/// An allocator that aligns memory to a cache line.
template <class T> struct LineAllocator {
    using value_type = T; // NOLINT(readability-identifier-naming): the standard's name
    static constexpr std::align_val_t line{64};

    LineAllocator() = default;
    template <class U> explicit LineAllocator(const LineAllocator<U>& /*other*/) {}
    bool operator==(const LineAllocator&) const = default;

    T* allocate(std::size_t count) {
        return static_cast<T*>(::operator new(count * sizeof(T), line));
    }
    void deallocate(T* items, std::size_t /*count*/) { ::operator delete(items, line); }
};

/// Cells of one row, from `first` up to `end`.
struct CellSpan {
    int row = 0;
    int first = 0;
    int end = 0;
};

/// `aspect` is a ripple ring's height over its width. With 0, waves run along rows only.
RippleRule rippleRule(double damping, double aspect);

/// A grid of wave heights in rows from the top, for this tick and the last. Edge and land cells
/// stay at 0, and so reflect waves.
class RippleField {
public:
    /// Once no height has reached this for two ticks, all become 0 and steps cost nothing.
    static constexpr float restingHeight = 1e-4F;

    RippleField() = default;
    RippleField(int columns, int rows);

    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    /// Floats from one row to the next.
    std::size_t stride() const { return 2 * m_span; }
    /// A row of heights, with a readable border of zeros. Null until the field is first disturbed.
    const float* row(int y) const {
        return m_heights.empty() ? nullptr : &m_heights[offset(y, m_now)];
    }
    /// The height of a cell, or 0 outside the field.
    float at(int x, int y) const;
    /// The largest magnitude that the last step gave.
    float peak() const { return m_peak; }
    bool isAtRest() const { return m_atRest; }
    std::size_t byteSize() const { return m_heights.size() * sizeof(float); }

    const std::vector<CellSpan>& land() const { return m_land; }
    void setLand(std::vector<CellSpan> land);

    /// Adds a smooth, still bump. `centre` and `radius` are in cells, whose centres are at halves.
    void disturb(Vec2 centre, Vec2 radius, double height);
    void step(RippleRule rule);

private:
    /// The two buffers are interleaved by row, so that a step reads one stream of memory.
    std::size_t offset(int y, std::size_t buffer) const {
        return static_cast<std::size_t>(y + 2) * stride() + buffer * m_span;
    }
    void clearLand(std::size_t buffer);

    int m_columns = 0;
    int m_rows = 0;
    std::size_t m_span = 0;
    std::vector<float, LineAllocator<float>> m_heights;
    std::vector<CellSpan> m_land;
    std::size_t m_now = 0;
    float m_peak = 0;
    bool m_atRest = true;
    bool m_disturbed = false; ///< Since the last step.
};

} // namespace dabble
