#include "app/player/display.h"

#include "core/model/schema/problem.h"

#include <utility>

namespace dabble {
namespace {

[[noreturn]] void failToDisplay() {
    throw Error("", "",
                translate("player", "There is no display to play on: %1").arg(SDL_GetError()));
}

void startVideo() {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        failToDisplay();
    // With no display SDL would draw off screen, and the game would run unseen for ever.
    if (!SDL_getenv("SDL_VIDEODRIVER") && SDL_GetCurrentVideoDriver() == std::string("offscreen")) {
        SDL_SetError("no X11 (libX11, libXext) and no Wayland");
        failToDisplay();
    }
    SDL_StopTextInput(); // An input method would take the game's keys.
}

} // namespace

SDL_Rect fitted(SDL_Point picture, SDL_Point room) {
    const double most =
        std::min(static_cast<double>(room.x) / picture.x, static_cast<double>(room.y) / picture.y);
    const double zoom = most < 1 ? most : std::floor(most);
    const int width = std::max(1, static_cast<int>(std::lround(picture.x * zoom)));
    const int height = std::max(1, static_cast<int>(std::lround(picture.y * zoom)));
    return {(room.x - width) / 2, (room.y - height) / 2, width, height};
}

Display::Display(const std::string& title, SDL_Point picture, std::optional<int> scale,
                 bool fullScreen) {
    startVideo();
    SDL_Rect screen{0, 0, picture.x, picture.y};
    SDL_GetDisplayUsableBounds(0, &screen);
    const SDL_Rect area = scale ? SDL_Rect{0, 0, picture.x * *scale, picture.y * *scale}
                                : fitted(picture, {screen.w * 4 / 5, screen.h * 4 / 5});
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (fullScreen ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0);
    m_window.reset(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                    area.w, area.h, flags | SDL_WINDOW_HIDDEN));
    if (!m_window)
        failToDisplay();
    // Elsewhere a change of renderer would make the window anew, which flickers.
    m_isProvisional = SDL_GetCurrentVideoDriver() == std::string("windows");
    startRenderer(m_isProvisional ? SDL_RENDERER_SOFTWARE : SDL_RENDERER_PRESENTVSYNC);
    SDL_ShowWindow(m_window.get());
}

void Display::startRenderer(Uint32 flags) {
    m_picture.reset();
    m_overlay.reset();
    m_renderer.reset();
    m_renderer.reset(SDL_CreateRenderer(m_window.get(), -1, flags));
    if (!m_renderer)
        failToDisplay();
}

void Display::accelerate() {
    if (!std::exchange(m_isProvisional, false))
        return;
    SDL_PumpEvents(); // What was drawn may not reach the screen until messages are handled.
    startRenderer(SDL_RENDERER_PRESENTVSYNC);
}

SDL_Point Display::size() const {
    SDL_Point size{1, 1};
    SDL_GetRendererOutputSize(m_renderer.get(), &size.x, &size.y);
    return size;
}

void Display::setIcon(Image icon) {
    SDL_Surface* surface =
        SDL_CreateRGBSurfaceWithFormatFrom(icon.colors().data(), icon.width(), icon.height(), 32,
                                           4 * icon.width(), SDL_PIXELFORMAT_ARGB8888);
    SDL_SetWindowIcon(m_window.get(), surface);
    SDL_FreeSurface(surface);
}

bool Display::isFullScreen() const {
    return (SDL_GetWindowFlags(m_window.get()) & SDL_WINDOW_FULLSCREEN) != 0;
}

void Display::setFullScreen(bool on) {
    SDL_SetWindowFullscreen(m_window.get(), on ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0);
}

void Display::setSynchronised(bool on) {
    if (std::exchange(m_isSynchronised, on) != on)
        SDL_RenderSetVSync(m_renderer.get(), on ? 1 : 0);
}

void Display::copy(const Canvas& canvas, OwnTexture& texture, SDL_BlendMode blending) {
    SDL_Point had{};
    if (texture)
        SDL_QueryTexture(texture.get(), nullptr, nullptr, &had.x, &had.y);
    if (had.x != canvas.width() || had.y != canvas.height())
        texture.reset(SDL_CreateTexture(
            m_renderer.get(),
            blending == SDL_BLENDMODE_NONE ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
            SDL_TEXTUREACCESS_STREAMING, canvas.width(), canvas.height()));
    if (!texture)
        failToDisplay();
    SDL_SetTextureBlendMode(texture.get(), blending);
    SDL_UpdateTexture(texture.get(), nullptr, canvas.row(0), 4 * canvas.stride());
    const SDL_Rect area = fitted({canvas.width(), canvas.height()}, size());
    SDL_RenderCopy(m_renderer.get(), texture.get(), nullptr, &area);
}

void Display::show(const Canvas& picture, const Canvas* overlay) {
    SDL_SetRenderDrawColor(m_renderer.get(), 0, 0, 0, 255);
    SDL_RenderClear(m_renderer.get());
    copy(picture, m_picture, SDL_BLENDMODE_NONE);
    if (overlay)
        copy(*overlay, m_overlay, SDL_BLENDMODE_BLEND);
    SDL_RenderPresent(m_renderer.get());
}

Vec2 Display::pixelAt(const Canvas& canvas, int x, int y) const {
    SDL_Point points{1, 1};
    SDL_GetWindowSize(m_window.get(), &points.x, &points.y);
    const SDL_Point pixels = size();
    const SDL_Rect area = fitted({canvas.width(), canvas.height()}, pixels);
    return {((x + 0.5) * pixels.x / points.x - area.x) * canvas.width() / area.w,
            ((y + 0.5) * pixels.y / points.y - area.y) * canvas.height() / area.h};
}

} // namespace dabble
