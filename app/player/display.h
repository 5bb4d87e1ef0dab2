#pragma once

#include "core/model/assets/image.h"
#include "core/model/math/geometry.h"
#include "core/render/raster/canvas.h"

#include <SDL.h>
#include <memory>
#include <optional>

namespace dabble {

/// Where a picture lies in `room`: in the middle, enlarged by the largest whole number that fits.
/// A picture that is larger than the room is shrunk.
SDL_Rect fitted(SDL_Point picture, SDL_Point room);

/// The desktop player's window. Its sizes are in the screen's own pixels, whatever the desktop's
/// scale is.
class Display {
public:
    /// Without a `scale`, the window takes most of the screen. Throws `Error`.
    Display(const std::string& title, SDL_Point picture, std::optional<int> scale, bool fullScreen);

    /// Call it after the first `show`, which on Windows does not wait for Direct3D to start.
    void accelerate();
    SDL_Point size() const;
    void setIcon(Image icon);
    bool isFullScreen() const;
    void setFullScreen(bool on);
    /// Sets whether `show` waits for the display's next frame.
    void setSynchronised(bool on);

    /// Shows the game, with an overlay in front of it unless that is null. Each is `fitted`.
    void show(const Canvas& picture, const Canvas* overlay);
    /// The pixel of a `fitted` canvas at a place that SDL gives for the mouse.
    Vec2 pixelAt(const Canvas& canvas, int x, int y) const;

private:
    struct Deleter {
        void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
        void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
        void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
    };
    using OwnTexture = std::unique_ptr<SDL_Texture, Deleter>;

    void startRenderer(Uint32 flags);
    void copy(const Canvas& canvas, OwnTexture& texture, SDL_BlendMode blending);

    std::unique_ptr<SDL_Window, Deleter> m_window;
    std::unique_ptr<SDL_Renderer, Deleter> m_renderer;
    OwnTexture m_picture;
    OwnTexture m_overlay;
    bool m_isProvisional = false; ///< The renderer is only for the first picture.
    bool m_isSynchronised = true;
};

} // namespace dabble
