#include "core/host/game_icon.h"

#include "core/game/game.h"
#include "core/render/raster/colors.h"

namespace dabble {
namespace {

/// The sprite's first frame without its clear edges.
Image trimmedFrameOf(const Project& project, const Sprite& sprite, std::string_view colorMap) {
    const Image whole =
        colorsOf(*sprite.image, sprite.frames.front(), paletteFor(project, sprite, colorMap));
    int left = whole.width() - 1;
    int top = whole.height() - 1;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < whole.height(); ++y) {
        for (int x = 0; x < whole.width(); ++x) {
            if (whole.colors()[whole.offset(x, y)] >> 24 == 0)
                continue;
            left = std::min(left, x);
            top = std::min(top, y);
            right = std::max(right, x);
            bottom = std::max(bottom, y);
        }
    }
    return colorsOf(whole,
                    {.x = left,
                     .y = top,
                     .width = std::max(1, right - left + 1),
                     .height = std::max(1, bottom - top + 1)},
                    nullptr);
}

Image artOf(const Project& project) {
    if (const Sprite* chosen = findAsset(project.sprites, project.settings.icon))
        return trimmedFrameOf(project, *chosen, {});
    Game game(project);
    game.setThreadCount(1);
    for (const std::size_t player : controlledEntitiesOf(game.cast()))
        if (const Sprite* sprite = game.cast().authoredSprite(player))
            return trimmedFrameOf(project, *sprite, game.cast()[player].sprite->colorMap);
    constexpr int side = 64;
    Canvas canvas(side, side);
    game.draw(canvas, {});
    Image art = Image::fullColor(side, side);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            art.colors()[art.offset(x, y)] = canvas.row(y)[x] | 0xff000000;
    return art;
}

} // namespace

GameIcon::GameIcon(const Project& project) : m_art(artOf(project)) {}

Image GameIcon::at(int side) const {
    const int longest = std::max(m_art.width(), m_art.height());
    const int reach = longest <= side ? side / longest * longest : side;
    const int width = std::max(1, m_art.width() * reach / longest);
    const int height = std::max(1, m_art.height() * reach / longest);
    Image icon = Image::fullColor(side, side);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            icon.colors()[icon.offset(x + (side - width) / 2, y + (side - height) / 2)] =
                m_art.colors()[m_art.offset((2 * x + 1) * m_art.width() / (2 * width),
                                            (2 * y + 1) * m_art.height() / (2 * height))];
    return icon;
}

} // namespace dabble
