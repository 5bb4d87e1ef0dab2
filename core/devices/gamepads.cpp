#include "core/devices/gamepads.h"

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

PadButtons Gamepads::read() {
    if (!m_working) {
        // In the editor Qt owns the window and the process's signals, so SDL must not rely on them.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        // Projects name face buttons by position, whatever Nintendo prints on them.
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
        m_working = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    }
    if (!*m_working)
        return 0;
    SDL_GameControllerUpdate();
    SDL_FlushEvents(SDL_JOYAXISMOTION, SDL_FINGERDOWN - 1);
    std::erase_if(m_open, [](SDL_JoystickID id) {
        SDL_GameController* pad = SDL_GameControllerFromInstanceID(id);
        const bool isGone = SDL_GameControllerGetAttached(pad) == SDL_FALSE;
        if (isGone)
            SDL_GameControllerClose(pad);
        return isGone;
    });
    for (int i = 0; i < SDL_NumJoysticks(); ++i)
        if (const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(i);
            std::count(m_open.begin(), m_open.end(), id) == 0 && SDL_IsGameController(i) &&
            SDL_GameControllerOpen(i))
            m_open.push_back(id);
    PadButtons down = 0;
    for (const SDL_JoystickID id : m_open)
        for (std::size_t i = 0; i < choicesOf(PadButton()).size(); ++i)
            if (holds(SDL_GameControllerFromInstanceID(id), static_cast<PadButton>(i)))
                down |= PadButtons{1} << i;
    return down;
}

} // namespace dabble
