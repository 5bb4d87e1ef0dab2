#include "editor/preview/gamepads.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace dabble {
namespace {

/// The stick's dead zone, out of 32767. This value makes the eight directions equally wide.
constexpr int stickDeadZone = 12'500;

bool holds(SDL_GameController* pad, PadButton button) {
    constexpr auto none = SDL_CONTROLLER_BUTTON_INVALID;
    constexpr std::array buttons = {SDL_CONTROLLER_BUTTON_A,
                                    SDL_CONTROLLER_BUTTON_B,
                                    SDL_CONTROLLER_BUTTON_X,
                                    SDL_CONTROLLER_BUTTON_Y,
                                    SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                    SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                    SDL_CONTROLLER_BUTTON_DPAD_UP,
                                    SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                    SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                    SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                    none,
                                    none,
                                    SDL_CONTROLLER_BUTTON_START,
                                    SDL_CONTROLLER_BUTTON_BACK};
    struct Tilt {
        PadButton button;
        SDL_GameControllerAxis axis;
        int sign;
    };
    for (const Tilt tilt : {Tilt{PadButton::Left, SDL_CONTROLLER_AXIS_LEFTX, -1},
                            {PadButton::Right, SDL_CONTROLLER_AXIS_LEFTX, 1},
                            {PadButton::Up, SDL_CONTROLLER_AXIS_LEFTY, -1},
                            {PadButton::Down, SDL_CONTROLLER_AXIS_LEFTY, 1},
                            {PadButton::LeftTrigger, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1},
                            {PadButton::RightTrigger, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1}})
        if (tilt.button == button &&
            SDL_GameControllerGetAxis(pad, tilt.axis) * tilt.sign > stickDeadZone)
            return true;
    const SDL_GameControllerButton plain = buttons[static_cast<std::size_t>(button)];
    return plain != none && SDL_GameControllerGetButton(pad, plain) != 0;
}

} // namespace

Gamepads::~Gamepads() {
    if (m_working.value_or(false))
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Input Gamepads::read(const std::vector<InputAction>& bindings) {
    if (!m_working) {
        // Qt owns the window and the process's signals, so SDL must not rely on or handle them.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        m_working = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    }
    Input input;
    if (!*m_working)
        return input;
    SDL_GameControllerUpdate();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    for (int i = 0; i < SDL_NumJoysticks(); ++i) {
        SDL_GameController* pad =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i));
        if (!pad && SDL_IsGameController(i))
            pad = SDL_GameControllerOpen(i);
        for (const InputAction& binding : bindings)
            for (const PadButton button : binding.buttons)
                if (const auto action = pad && holds(pad, button)
                                            ? actionNamed(binding.name, bindings)
                                            : std::nullopt)
                    input.hold(*action);
    }
    return input;
}

} // namespace dabble
