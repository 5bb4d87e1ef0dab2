#include "core/render/raster/bloom_filter.h"

namespace dabble {
namespace {

constexpr int channelBits = 21;
constexpr std::uint64_t eachChannel = 1 | 1ULL << channelBits | 1ULL << 2 * channelBits;

std::uint32_t channelOf(std::uint64_t sums, int number) {
    return static_cast<std::uint32_t>(sums >> number * channelBits) & ((1U << channelBits) - 1);
}

/// Writes the mean of each item and `reach` to either side of it. The first and last ones repeat.
void boxBlur(const std::uint64_t* from, std::uint64_t* to, std::ptrdiff_t step, int count,
             int reach) {
    const auto at = [&](int i) { return from[std::clamp(i, 0, count - 1) * step]; };
    const auto share = static_cast<std::uint64_t>(std::lround(512.0 / (2 * reach + 1)));
    std::uint64_t sum = 0;
    for (int i = -reach; i <= reach; ++i)
        sum += at(i);
    for (int i = 0; i < count; ++i) {
        to[i * step] = (sum * share + 256 * eachChannel) >> 9 & 0xfff * eachChannel;
        sum += at(i + reach + 1) - at(i - reach);
    }
}

} // namespace

void BloomFilter::start(const Bloom& bloom, const Canvas& canvas, int reduction) {
    m_width = (canvas.width() + 1) / 2;
    m_height = (canvas.height() + 1) / 2;
    m_light.resize(static_cast<std::size_t>(m_width) * static_cast<std::size_t>(m_height));
    m_spare.resize(m_light.size());
    m_reach = std::max(1, (bloom.radius / reduction + 2) / 4);
    m_strength = static_cast<std::uint32_t>(std::lround(bloom.strength * 256));
    for (std::size_t i = 1; i < m_spills.size(); ++i) {
        const double level = static_cast<double>(i) / 255;
        m_spills[i] = static_cast<std::uint32_t>(
            std::lround(256 * std::max(0.0, level - bloom.threshold) / (1 - bloom.threshold)));
        m_steps[i] = static_cast<std::uint32_t>(
            256 * (bloom.bands > 0 ? std::round(level * bloom.bands) / bloom.bands / level : 1));
    }
}

void BloomFilter::collect(const Canvas& canvas, int firstRow, int endRow) {
    std::fill(rowOf(firstRow / 2), rowOf((endRow + 1) / 2), 0);
    for (int y = firstRow; y < endRow; ++y) {
        const std::uint32_t* row = canvas.row(y);
        Sums* sums = rowOf(y / 2);
        for (int x = 0; x < canvas.width(); ++x) {
            const Sums red = row[x] >> 16 & 0xff;
            const Sums green = row[x] >> 8 & 0xff;
            const Sums blue = row[x] & 0xff;
            if (const Sums spill = m_spills[static_cast<std::size_t>(std::max({red, green, blue}))])
                sums[x / 2] += (blue | green << channelBits | red << 2 * channelBits) * spill >> 8 &
                               0xff * eachChannel;
        }
    }
}

/// Two boxes in turn make a triangle.
void BloomFilter::blur() {
    for (int y = 0; y < m_height; ++y) {
        boxBlur(rowOf(y), m_spare.data(), 1, m_width, m_reach);
        boxBlur(m_spare.data(), rowOf(y), 1, m_width, m_reach);
    }
    for (int x = 0; x < m_width; ++x) {
        boxBlur(m_light.data() + x, m_spare.data() + x, m_width, m_height, m_reach);
        boxBlur(m_spare.data() + x, m_light.data() + x, m_width, m_height, m_reach);
    }
}

void BloomFilter::addTo(Canvas& canvas, int firstRow, int endRow) const {
    const auto neighbourOf = [](int pixel, int count) {
        return std::clamp(pixel / 2 + pixel % 2 * 2 - 1, 0, count - 1);
    };
    for (int y = firstRow; y < endRow; ++y) {
        const Sums* own = rowOf(y / 2);
        const Sums* other = rowOf(neighbourOf(y, m_height));
        std::uint32_t* row = canvas.row(y);
        for (int x = 0; x < canvas.width(); ++x) {
            const int beside = neighbourOf(x, m_width);
            // The weights add up to 16, and each sum is of 4 pixels.
            const Sums sums = 9 * own[x / 2] + 3 * (own[beside] + other[x / 2]) + other[beside];
            if (sums == 0)
                continue;
            std::array<std::uint32_t, 3> light{};
            for (std::size_t i = 0; i < light.size(); ++i)
                light[i] = std::min(255U, channelOf(sums, static_cast<int>(i)) * m_strength >> 14);
            const std::uint32_t step = m_steps[std::max({light[0], light[1], light[2]})];
            std::uint32_t pixel = row[x] & 0xff000000;
            // It is screened on, so that bright colours keep their shades.
            for (std::size_t i = 0; i < light.size(); ++i) {
                const std::uint32_t old = row[x] >> 8 * i & 0xff;
                pixel |= std::min(255U, old + ((light[i] * step * (256 - old) + 32'768) >> 16))
                         << 8 * i;
            }
            row[x] = pixel;
        }
    }
}

} // namespace dabble
