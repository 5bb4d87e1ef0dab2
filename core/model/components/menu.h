#pragma once

#include "core/model/components/rules.h"
#include "core/model/components/text.h"

namespace dabble {

enum class MenuItemKind : std::uint8_t {
    Button,
    NewGame,
    Continue,
    Resume,
    RestartLevel,
    GoToLevel,
    OpenMenu,
    Back,
    MusicVolume,
    EffectsVolume,
    Slider,
    Switch,
    Key,
    ResetKeys
};

constexpr auto choicesOf(MenuItemKind /*tag*/) {
    return std::array{"button",      "new_game",  "continue",   "resume",       "restart_level",
                      "go_to_level", "open_menu", "back",       "music_volume", "effects_volume",
                      "slider",      "switch",    "rebind_key", "reset_keys"};
}

struct MenuItem {
    DABBLE_RECORD(MenuItem);
    DABBLE_PROPERTY(MenuItemKind, kind, MenuItemKind::Button,
                    "What choosing it does. A button only sends its message. Continue is dimmed "
                    "until a game has been saved.",
                    .required = true);
    DABBLE_PROPERTY(std::string, label, {}, "What it says. Without one, what it does, in English.",
                    .prose = true);
    DABBLE_PROPERTY(std::string, warning, "Lose saved game?",
                    "Where it would replace a saved game, it says this and must be chosen again.",
                    .prose = true);
    DABBLE_PROPERTY(std::string, level, {}, "The level to go to.", .refers = Refers::Level);
    DABBLE_PROPERTY(std::string, menu, {},
                    "The entity whose menu takes this one's place, until Back or pause is chosen.",
                    .refers = Refers::Entity);
    DABBLE_PROPERTY(std::string, action, "jump",
                    "The input action whose first key the player may change.",
                    .refers = Refers::Action);
    DABBLE_PROPERTY(std::string, variable, {}, "The variable to change.",
                    .refers = Refers::Variable);
    DABBLE_PROPERTY(double, least, 0, "The value at the slider's left end.", .min = -1e9,
                    .max = 1e9, .step = 0.1);
    DABBLE_PROPERTY(double, most, 10, "The value at the slider's right end.", .min = -1e9,
                    .max = 1e9, .step = 0.1);
    DABBLE_PROPERTY(double, step, 1, "What Left and Right change it by.", .min = 0.001, .max = 1e9,
                    .step = 0.05);
    DABBLE_PROPERTY(std::string, message, {},
                    "Sent to all rules and scripts when it is chosen or changed.",
                    .refers = Refers::Message, .typed = true);
    DABBLE_PROPERTY(std::vector<Comparison>, conditions, {}, "It is dimmed unless all hold.");

    bool uses(std::string_view key) const;
    bool isSlider() const {
        return kind >= MenuItemKind::MusicVolume && kind <= MenuItemKind::Slider;
    }
};

struct Menu {
    DABBLE_RECORD(Menu);
    DABBLE_PROPERTY(std::string, title, {}, "Shown over the items.", .prose = true);
    DABBLE_PROPERTY(bool, shown, true,
                    "Off, it only shows while another menu's item has opened it.");
    DABBLE_PROPERTY(
        bool, takesKeys, true,
        "Keys and gamepads work it, and players stand still. Otherwise only the pointer does.");
    DABBLE_PROPERTY(std::vector<MenuItem>, items, {},
                    "The first that can be chosen has the focus to begin with.");
    DABBLE_PROPERTY(Anchor, anchor, Anchor::Centre,
                    "World centres it on the entity, and Above puts it over that. The others fix "
                    "it to the screen.",
                    .group = "Look");
    DABBLE_PROPERTY(Vec2, margin, {},
                    "From the screen's edge inwards; from its middle, right and down.",
                    .unit = Unit::Pixels, .min = -8192, .max = 8192, .step = 0.25, .whole = true);
    DABBLE_PROPERTY(int, columns, 1, "How many items stand side by side.", .min = 1, .max = 64,
                    .step = 0.05);
    DABBLE_PROPERTY(Vec2, itemSize, Vec2(72, 15),
                    "The least. Items grow to hold the longest label.", .unit = Unit::Pixels,
                    .min = 1, .max = 8192, .step = 0.25, .whole = true);
    DABBLE_PROPERTY(int, spacing, 2, "Between items.", .unit = Unit::Pixels, .min = 0, .max = 8192,
                    .step = 0.1);
    DABBLE_PROPERTY(std::string, font, {},
                    "A sprite with a frame for each character; without one, the project's font.",
                    .refers = Refers::Sprite);
    DABBLE_PROPERTY(Color, color, white, "Of the words.");
    DABBLE_PROPERTY(Color, focusColor, Color(0xffe29aff), "Of the item that has the focus.");
    DABBLE_PROPERTY(Color, itemColor, Color(0x262b4ae0), "Behind an item that has no sprite.");
    DABBLE_PROPERTY(std::string, sprite, {}, "Stretched behind each item by its nine slices.",
                    .refers = Refers::Sprite);
    DABBLE_PROPERTY(std::string, focusSprite, {},
                    "Takes its place behind the item that has the focus.",
                    .refers = Refers::Sprite);
    DABBLE_PROPERTY(std::string, focusSound, {}, "Heard as the focus or a slider moves.",
                    .refers = Refers::Sound);
    DABBLE_PROPERTY(std::string, chooseSound, {}, "Heard as an item is chosen.",
                    .refers = Refers::Sound);
};

inline constexpr std::size_t maxMenuItems = 256;

} // namespace dabble
