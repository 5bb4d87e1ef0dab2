// Which properties of a component have an effect. The inspector hides the others, and the names in
// them may be missing.

#include "core/model/all_components.h"

#include <span>

namespace dabble {
namespace {

/// Each switch lists keys, which are only used while it is on.
bool isSwitchedOn(std::span<const std::pair<std::string_view, bool>> switches,
                  std::string_view key) {
    return std::all_of(switches.begin(), switches.end(), [key](const auto& entry) {
        return entry.second || !listsWord(entry.first, key);
    });
}

} // namespace

bool Agility::uses(std::string_view key) const {
    const std::array<std::pair<std::string_view, bool>, 9> switches = {
        {{"wall_slide_speed", wallSlide},
         {"wall_jump_height wall_jump_distance", wallJump},
         {"dash_time dash_cooldown air_dashes", dashDistance > 0},
         {"run_speed", !runAction.empty()},
         {"crouch_height crouch_speed", crouch},
         {"glide_fall_speed", glide},
         {"pull_up_time", ledgeGrab},
         {"breath_recovery drowning_interval", breath > 0},
         {"upright_delay wade_factor", swimStyle != SwimStyle::Fish}}};
    return isSwitchedOn(switches, key);
}

bool Door::uses(std::string_view key) const {
    return key != "locked_prompt" || !conditions.empty();
}

bool Hazard::uses(std::string_view key) const {
    if (key == "inset")
        return box.empty();
    return key == "stomp_bounce" ? stompable : !sequence.empty() || !listsWord("from until", key);
}

bool Surface::uses(std::string_view key) const {
    return key == "kind" ||
           key == std::array{"slide_distance", "speed", "height"}[static_cast<std::size_t>(kind)];
}

bool Reaction::uses(std::string_view key) const {
    return key == "tile" ? prefab.empty()
                         : (prefab.empty() && tile >= 0) || !listsWord("layer tileset", key);
}

bool Liquid::uses(std::string_view key) const {
    if (key == "points")
        return shape == LiquidShape::Polygon;
    if (key == "reflection_depth")
        return reflection > 0;
    if (key == "streaks")
        return !isPlain();
    return key == "current_path"
               ? currentSpeed != 0
               : flows ||
                     !listsWord("density viscosity foam flow_sound flow_volume reactions", key);
}

bool Joint::uses(std::string_view key) const {
    const bool turns = kind == JointKind::Hinge;
    const bool slides = kind == JointKind::Slider;
    const bool springs = kind == JointKind::Spring;
    const std::array<std::pair<std::string_view, bool>, 11> switches = {
        {{"axis", slides},
         {"length color", hasLength()},
         {"frequency damping", springs},
         {"limited", turns || slides || springs},
         {"angle_limits", limited && turns},
         {"travel_limits", limited && (slides || springs)},
         {"friction", turns && !motor},
         {"motor", turns || slides},
         {"throttle", motor && (turns || slides)},
         {"motor_spin motor_torque", motor && turns},
         {"motor_speed motor_force", motor && slides}}};
    return isSwitchedOn(switches, key) && (key != "collides" || !target.empty());
}

bool Chaser::uses(std::string_view key) const {
    return key == "home_speed"
               ? goesHome
               : travel == Travel::Walk || !listsWord("stops_at_edges jump_height", key);
}

bool Weapon::uses(std::string_view key) const {
    if (key == "action" || key == "automatic")
        return fires == Firing::OnAction || (key == "automatic" && fires == Firing::OnPointer);
    if (key == "range")
        return fires == Firing::InRange || aim == Aim::AtTarget || aim == Aim::Homing;
    if (prefab.empty())
        return !listsWord("speed angle offset point count spread turn_rate lifetime turned", key);
    return key != "turn_rate" || aim == Aim::Homing;
}

bool Fade::uses(std::string_view key) const {
    return fadeOut > 0 || !listsWord("wait afterwards", key);
}

bool Gauge::uses(std::string_view key) const {
    const bool isBar = style == GaugeStyle::Bar;
    if (key == "variable" || key == "expression")
        return shows == (key == "variable" ? GaugeValue::Variable : GaugeValue::Expression);
    if (key == "count")
        return !isBar && shows != GaugeValue::Health;
    if (key == "most")
        return isBar && (shows == GaugeValue::Variable || shows == GaugeValue::Expression);
    return key == "size" ? isBar : key != "color" || full.empty();
}

bool Panel::uses(std::string_view key) const {
    return key == "padding" ? fits : sprite.empty() || !listsWord("color rim", key);
}

bool MenuItem::uses(std::string_view key) const {
    const char* own = kind == MenuItemKind::GoToLevel  ? "level"
                      : kind == MenuItemKind::OpenMenu ? "menu"
                      : kind == MenuItemKind::NewGame  ? "warning"
                      : kind == MenuItemKind::Key      ? "action"
                      : kind == MenuItemKind::Switch   ? "variable"
                      : kind == MenuItemKind::Slider   ? "variable least most step"
                                                       : "";
    const bool leaves = kind >= MenuItemKind::NewGame && kind <= MenuItemKind::GoToLevel;
    return listsWord("kind label conditions", key) || listsWord(own, key) ||
           (key == "message" && !leaves);
}

bool Emitter::uses(std::string_view key) const {
    const bool isSteady = !answersEvents() && !breaksSprite();
    const bool isRound = shape == EmitShape::Circle || shape == EmitShape::Ring;
    const bool hasOutside = shape != EmitShape::Point && !isRound && !flowStreaks;
    const std::array<std::pair<std::string_view, bool>, 20> switches = {
        {{"min_depth", when >= EmitWhen::Submerged && when <= EmitWhen::Boosting},
         {"source", hasSource()},
         {"move", when == EmitWhen::InMove},
         {"spawn_rate spacing", isSteady},
         {"burst scale dot texture", !breaksSprite()},
         {"burst_beats", !answersEvents()},
         {"burst_interval", !answersEvents() && burstBeats == 0},
         {"prewarm", when == EmitWhen::Always},
         {"animation color_map", !texture.empty() && !breaksSprite()},
         {"dot", texture.empty()},
         {"shape", !flowStreaks},
         {"shape_size", !flowStreaks && shape != EmitShape::Point && shape < EmitShape::Path},
         {"points", !flowStreaks && shape == EmitShape::Path},
         {"outward", hasOutside},
         {"direction", !hasOutside || !outward},
         {"sprite_colors", readsSprite() && !breaksSprite()},
         {"follows", orbit == Range()},
         {"face_velocity", stretch == 0},
         {"bounce friction", collision == ParticleCollision::Bounce},
         {"ramp_indices ramp_order", !ramp.empty()}}};
    return isSwitchedOn(switches, key);
}

bool Ripples::uses(std::string_view key) const {
    if (key == "crest_color" || key == "trough_color")
        return look == RippleLook::Brightness;
    return key != (look == RippleLook::Ramp ? "color" : "ramp");
}

bool Force::uses(std::string_view key) const {
    return key == "direction"
               ? kind == ForceKind::Wind
               : kind == ForceKind::Turbulence || !listsWord("eddy_size frequency", key);
}

bool Light::uses(std::string_view key) const {
    return key == "direction" ? isCone() : shadows || key != "softness";
}

bool Ribbon::uses(std::string_view key) const {
    return key != (shape == RibbonShape::Line ? "tip" : "width");
}

bool Beam::uses(std::string_view key) const {
    if (key == "frequency")
        return jitter > 0 || flicker > 0;
    return key == "end" ? target.empty() : jitter > 0 || key != "branches";
}

bool Distortion::uses(std::string_view key) const {
    return kind == DistortionKind::Haze ? !listsWord("radius duration interval autoplay", key)
                                        : key != "speed";
}

bool Bloom::uses(std::string_view key) const {
    return strength > 0 || key == "strength";
}

} // namespace dabble
