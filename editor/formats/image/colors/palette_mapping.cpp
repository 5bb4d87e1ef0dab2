#include "editor/formats/image/colors/palette_mapping.h"

#include "editor/formats/image/colors/color_table.h"

#include <limits>

namespace dabble {
namespace {

/// Red, green and blue times alpha, and alpha; each from 0 to 255.
using Shade = std::array<float, 4>;

Shade shadeOf(Color color) {
    const float alpha = color.a;
    const auto scaled = [&](float channel) { return channel * alpha / 255; };
    return {scaled(color.r), scaled(color.g), scaled(color.b), alpha};
}

Shade difference(const Shade& a, const Shade& b) {
    return {a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]};
}

/// A dot product, weighted roughly as the eye is. Alpha outweighs the other channels together, so
/// an opaque colour never maps to a transparent one.
float product(const Shade& a, const Shade& b) {
    return 2 * a[0] * b[0] + 4 * a[1] * b[1] + 3 * a[2] * b[2] + 10 * a[3] * b[3];
}

class Shades {
public:
    explicit Shades(const std::vector<Color>& colors) {
        std::transform(colors.begin(), colors.end(), std::back_inserter(m_shades), shadeOf);
    }

    const Shade& operator[](std::size_t index) const { return m_shades[index]; }

    std::uint8_t nearest(const Shade& shade) const {
        std::size_t best = 0;
        float least = std::numeric_limits<float>::max();
        for (std::size_t i = 0; i < m_shades.size(); ++i) {
            if (const float distance = distanceTo(shade, i); distance < least) {
                least = distance;
                best = i;
            }
        }
        return static_cast<std::uint8_t>(best);
    }

    /// Finds the nearest colour, quickly if `guess` is close. A colour more than twice as far from
    /// the guess as `shade` is cannot be nearer to `shade`, so the search stops at that distance.
    std::uint8_t nearest(const Shade& shade, std::uint8_t guess) {
        std::pair best(distanceTo(shade, guess), guess);
        const float reach = 4.01F * best.first;
        for (const auto& [apart, index] : neighboursOf(guess)) {
            if (apart > reach)
                break;
            best = std::min(best, {distanceTo(shade, index), index});
        }
        return best.second;
    }

    /// The colour to mix with `first` to come nearest to `shade`, and its share of the mix.
    std::pair<std::uint8_t, float> partner(const Shade& shade, std::uint8_t first) const {
        constexpr float grain = 0.05F; // What the contrast within a mix costs.
        const Shade wanted = difference(shade, m_shades[first]);
        std::pair best(first, 0.0F);
        float mostGain = 0;
        for (std::size_t i = 0; i < m_shades.size(); ++i) {
            const Shade step = difference(m_shades[i], m_shades[first]);
            const float along = product(wanted, step);
            if (along <= 0 || step[3] != 0)
                continue;
            const float share = along / product(step, step);
            if (const float gain = along * (share - grain * (1 - share)); gain > mostGain) {
                mostGain = gain;
                best = {static_cast<std::uint8_t>(i), share};
            }
        }
        return best;
    }

private:
    using Neighbours = std::vector<std::pair<float, std::uint8_t>>;

    /// The squared distance.
    float distanceTo(const Shade& shade, std::size_t index) const {
        const Shade away = difference(shade, m_shades[index]);
        return product(away, away);
    }

    /// The palette's colours by distance from `index`, nearest first.
    const Neighbours& neighboursOf(std::uint8_t index) {
        m_neighbours.resize(m_shades.size());
        Neighbours& found = m_neighbours[index];
        if (found.empty()) {
            for (std::size_t i = 0; i < m_shades.size(); ++i)
                found.emplace_back(distanceTo(m_shades[index], i), static_cast<std::uint8_t>(i));
            std::sort(found.begin(), found.end());
        }
        return found;
    }

    std::vector<Shade> m_shades;
    std::vector<Neighbours> m_neighbours;
};

/// From a Bayer matrix of 8 by 8: between 0 and 1.
float thresholdAt(int x, int y) {
    int rank = 0;
    for (int bit = 0; bit < 3; ++bit)
        rank = rank << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
    return (static_cast<float>(rank) + 0.5F) / 64;
}

/// Chooses indices for pixels that come row by row.
class PixelMapper {
public:
    PixelMapper(const std::vector<Color>& colors, Dither dither, int width)
        : m_shades(colors), m_dither(dither), m_errors(static_cast<std::size_t>(width) + 2),
          m_errorsBelow(m_errors) {}

    bool isExact() const { return m_isExact; }

    std::uint8_t indexFor(QRgb color, int x, int y) {
        const Match& match = matchFor(visibleColor(color));
        m_last = match.index;
        m_isExact = m_isExact && match.isExact;
        if (match.isExact || m_dither == Dither::None)
            return match.index;
        if (m_dither == Dither::Ordered)
            return match.share > thresholdAt(x, y) ? match.partner : match.index;
        return diffuse(shadeOf(Color::fromArgb(color)), static_cast<std::size_t>(x) + 1);
    }

    void endRow() {
        std::swap(m_errors, m_errorsBelow);
        std::fill(m_errorsBelow.begin(), m_errorsBelow.end(), Shade());
    }

private:
    struct Match {
        QRgb color = 1; ///< No pixel has this value, so an unused entry matches nothing.
        std::uint8_t index = 0;
        std::uint8_t partner = 0;
        bool isExact = false;
        float share = 0;
    };

    const Match& matchFor(QRgb color) {
        Match& match = m_matches[color * 0x9e3779b1U >> 16];
        if (match.color != color) {
            const Shade shade = shadeOf(Color::fromArgb(color));
            match = {color, m_shades.nearest(shade, m_last)};
            match.isExact = m_shades[match.index] == shade;
            if (m_dither == Dither::Ordered)
                std::tie(match.partner, match.share) = m_shades.partner(shade, match.index);
        }
        return match;
    }

    /// Error diffusion with Floyd and Steinberg's weights.
    std::uint8_t diffuse(Shade shade, std::size_t x) {
        for (std::size_t c = 0; c < 3; ++c)
            shade[c] = std::clamp(shade[c] + m_errors[x][c], 0.0F, shade[3]);
        const std::uint8_t index = m_shades.nearest(shade, m_last);
        for (std::size_t c = 0; c < 3; ++c) {
            const float part = (shade[c] - m_shades[index][c]) / 16;
            m_errors[x + 1][c] += 7 * part;
            m_errorsBelow[x - 1][c] += 3 * part;
            m_errorsBelow[x][c] += 5 * part;
            m_errorsBelow[x + 1][c] += part;
        }
        return index;
    }

    Shades m_shades;
    Dither m_dither;
    bool m_isExact = true;
    std::uint8_t m_last = 0;
    std::vector<Match> m_matches = std::vector<Match>(std::size_t{1} << 16);
    std::vector<Shade> m_errors; ///< Has a spare entry at each end.
    std::vector<Shade> m_errorsBelow;
};

} // namespace

std::size_t nearestColor(const std::vector<Color>& colors, Color color) {
    return Shades(colors).nearest(shadeOf(color));
}

IndexedImage mapOntoPalette(const QImage& source, const std::vector<Color>& colors, Dither dither,
                            const JobProgress& progress) {
    const QImage argb = source.convertToFormat(QImage::Format_ARGB32);
    IndexedImage result{Image::indexed(argb.width(), argb.height()), {.colors = colors}};
    PixelMapper mapper(colors, dither, argb.width());
    auto in = pixelsIn(argb).begin();
    auto out = result.image.indices().begin();
    for (int y = 0; y < argb.height(); ++y) {
        progress.report(y, argb.height());
        for (int x = 0; x < argb.width(); ++x)
            *out++ = mapper.indexFor(*in++, x, y);
        mapper.endRow();
    }
    result.isExact = mapper.isExact();
    return result;
}

} // namespace dabble
