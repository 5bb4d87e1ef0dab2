#include "core/devices/keyboard_layout.h"

#include "core/host/key_names.h"

#include <SDL.h>

namespace dabble {

KeyLabels readKeyboardLayout() {
    KeyLabels labels;
    // If Qt owns the process, SDL must leave its signals and the screen saver alone.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return labels;
    for (int usage = 0; usage < SDL_NUM_SCANCODES; ++usage)
        if (const std::string place = placeOfUsage(usage);
            !place.empty() && usage != SDL_SCANCODE_NONUSHASH)
            labels.set(place,
                       SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(usage))));
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return labels;
}

} // namespace dabble
