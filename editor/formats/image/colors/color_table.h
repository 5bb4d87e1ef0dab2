#pragma once

#include <QImage>
#include <span>
#include <vector>

namespace dabble {

/// All fully transparent pixels count as one colour.
inline QRgb visibleColor(QRgb color) {
    return qAlpha(color) == 0 ? 0 : color;
}

/// The pixels of an image in `Format_ARGB32`, which has no padding between rows.
inline std::span<const QRgb> pixelsIn(const QImage& image) {
    return {reinterpret_cast<const QRgb*>(image.constBits()),
            static_cast<std::size_t>(image.sizeInBytes()) / 4};
}

inline std::span<QRgb> editPixels(QImage& image) {
    return {reinterpret_cast<QRgb*>(image.bits()),
            static_cast<std::size_t>(image.sizeInBytes()) / 4};
}

/// Numbers distinct colours in the order that they come.
class ColorTable {
public:
    /// `limit` is at most 4096.
    explicit ColorTable(int limit) : m_limit(limit) {}

    /// The colour's number, or -1 if the colour is new and the table is full.
    int numberOf(QRgb color) {
        color = visibleColor(color);
        std::size_t at = color * 0x9e3779b1U >> (32 - bits);
        for (; m_entries[at].number >= 0; at = (at + 1) % m_entries.size())
            if (m_entries[at].color == color)
                return m_entries[at].number;
        if (std::ssize(m_colors) == m_limit)
            return -1;
        m_entries[at] = {color, static_cast<int>(m_colors.size())};
        m_colors.push_back(color);
        return m_entries[at].number;
    }

    const std::vector<QRgb>& colors() const { return m_colors; }

private:
    struct Entry {
        QRgb color = 0;
        int number = -1;
    };
    static constexpr int bits = 13;

    int m_limit;
    std::vector<Entry> m_entries = std::vector<Entry>(std::size_t{1} << bits);
    std::vector<QRgb> m_colors;
};

} // namespace dabble
