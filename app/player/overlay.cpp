#include "app/player/overlay.h"

#include "core/model/schema/problem.h"
#include "core/render/scene/screens/hud_drawing.h"
#include "core/render/scene/screens/text_drawing.h"

namespace dabble {
namespace {

constexpr Color panelColor(0x14182aff);
constexpr Color rimColor(0x3b3f6bff);
constexpr Color chosenColor(0xffe29aff);
constexpr Color keyColor(0xaab0d0ff);
constexpr std::uint32_t shade = 0x90000000;
constexpr double padding = 6;
constexpr double lineHeight = 14;

} // namespace

const Canvas& Overlay::draw(Vec2 window, std::span<const MenuLine> lines, std::size_t chosen,
                            const std::string& notice) {
    constexpr Vec2 leastSize(320, 180);
    const double zoom =
        std::max(1.0, std::floor(std::min(window.x / leastSize.x, window.y / leastSize.y)));
    m_canvas.resize(std::max(1, static_cast<int>(window.x / zoom)),
                    std::max(1, static_cast<int>(window.y / zoom)));
    std::fill(m_canvas.row(0), m_canvas.row(m_canvas.height()), lines.empty() ? 0 : shade);
    m_list.clear({{}, 1, 0, 0}, m_canvas.width(), m_canvas.height());
    m_list.colors().start({}, {});
    m_lines.clear();
    if (!lines.empty())
        addMenu(lines, chosen);
    if (!notice.empty()) {
        const TextLayout words(m_fontless, {}, notice);
        // Games keep their scores at the top.
        const Vec2 corner(padding, m_list.size().y - padding - lineHeight - 3);
        addPanel(corner, {words.size().x + 2 * padding, lineHeight + 3});
        addText(m_list, words, corner + Vec2(padding, 5), {});
    }
    m_list.finish();
    m_list.draw(m_canvas, 0, m_canvas.height());
    return m_canvas;
}

void Overlay::addPanel(Vec2 corner, Vec2 size) {
    m_list.add(blockAt(corner - Vec2(1, 1), size + Vec2(2, 2), rimColor), 0);
    m_list.add(blockAt(corner, size, panelColor), 0);
}

void Overlay::addMenu(std::span<const MenuLine> lines, std::size_t chosen) {
    constexpr double titleHeight = 28;
    const auto layOut = [this](const std::string& text) {
        return TextLayout(m_fontless, {}, text);
    };
    const TextLayout title(m_fontless, {}, std::string(translate("game", "Paused")), 2);
    double width = title.size().x;
    for (const MenuLine& line : lines)
        width = std::max(width, layOut(line.text).size().x + layOut(line.key).size().x + 20);
    const Vec2 size(width + 4 * padding,
                    titleHeight + lineHeight * static_cast<double>(lines.size()) + padding);
    const Vec2 corner(std::floor((m_list.size().x - size.x) / 2),
                      std::floor((m_list.size().y - size.y) / 2));
    addPanel(corner, size);
    addText(m_list, title, corner + Vec2(std::floor((size.x - title.size().x) / 2), 8), {});
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const Vec2 at = corner + Vec2(padding, titleHeight + lineHeight * static_cast<double>(i));
        const Vec2 extent(size.x - 2 * padding, lineHeight);
        m_lines.push_back({at, at + extent});
        if (i == chosen)
            m_list.add(blockAt(at, extent - Vec2(0, 1), rimColor), 0);
        addText(m_list, layOut(lines[i].text), at + Vec2(padding, 3),
                {.color = i == chosen ? chosenColor : white});
        const TextLayout key = layOut(lines[i].key);
        addText(m_list, key, at + Vec2(extent.x - padding - key.size().x, 3), {.color = keyColor});
    }
}

std::optional<std::size_t> Overlay::lineAt(Vec2 pixel) const {
    for (std::size_t i = 0; i < m_lines.size(); ++i)
        if (pixel.x >= m_lines[i].min.x && pixel.x < m_lines[i].max.x &&
            pixel.y >= m_lines[i].min.y && pixel.y < m_lines[i].max.y)
            return i;
    return std::nullopt;
}

} // namespace dabble
