#include "editor/document/content/starters.h"

#include <QCoreApplication>

namespace dabble {

std::vector<Starter> starters() {
    const auto sized = [](double width, double height) {
        return Transform{.size = {width, height}};
    };
    const Emitter bubbles{.spawnRate = 8,
                          .color = Color(0xd8f4ffff),
                          .opacity = {0.5, 1},
                          .duration = {1, 2},
                          .scale = RandomSize({0.125, 0.25}),
                          .position = {{-0.25, 0.25}, {0, 0}},
                          .velocity = {{-0.4, 0.4}, {1, 2}}};
    return {
        {QCoreApplication::translate("starters", "Ground"),
         {.id = "ground", .transform = sized(8, 1), .collider = Collider()}},
        {QCoreApplication::translate("starters", "Water"),
         {.id = "water", .transform = sized(12, 5), .liquid = Liquid()}},
        {QCoreApplication::translate("starters", "Player"),
         {.id = "player",
          .transform = sized(0.75, 1.5),
          .collider = Collider(),
          .mass = Mass{.kg = 70},
          .player = Player(),
          .agility = Agility()}},
        {QCoreApplication::translate("starters", "Crate"),
         {.id = "crate", .collider = Collider(), .mass = Mass{.kg = 20}}},
        {QCoreApplication::translate("starters", "Fish"),
         {.id = "fish",
          .transform = sized(1.5, 0.5),
          .wiggle = Wiggle(),
          .path = Path{.facing = Facing::Turn, .points = {{0, 0}, {4, 0}}}}},
        {QCoreApplication::translate("starters", "School of fish"),
         {.id = "school",
          .transform = sized(0.625, 0.25),
          .wiggle =
              Wiggle{.period = 7, .amplitude = 0.07, .maxBend = 0.15, .stiffness = {0.9, 0.6, 0}},
          .school = School()}},
        {QCoreApplication::translate("starters", "Seaweed"),
         {.id = "seaweed",
          .transform = sized(0.25, 3),
          .wiggle = Wiggle{.period = 2,
                           .amplitude = 0.3,
                           .axis = WiggleAxis::Down,
                           .drive = WiggleDrive::Time,
                           .stiffness = {1, 0}}}},
        {QCoreApplication::translate("starters", "Follower"),
         {.id = "follower",
          .transform = sized(1, 0.625),
          .follower = Follower(),
          .floater = Floater()}},
        {QCoreApplication::translate("starters", "Boundary"),
         {.id = "boundary", .transform = sized(12, 7), .boundary = Boundary()}},
        {QCoreApplication::translate("starters", "Walker on legs"),
         {.id = "walker",
          .collider = Collider{.shape = ColliderShape::Circle},
          .mass = Mass{.kg = 20},
          .patrol = Patrol{.speed = 2},
          .legs = Legs()}},
        {QCoreApplication::translate("starters", "Bubbles"),
         {.id = "bubbles", .transform = sized(0.5, 0.5), .emitters = {bubbles}}},
        {QCoreApplication::translate("starters", "Camera"),
         {.id = "camera", .transform = sized(20, 11.25), .camera = Camera()}},
        {QCoreApplication::translate("starters", "Rule"),
         {.id = "rule",
          .transform = sized(2, 2),
          .rules = {{.actions = {{.kind = ruleActionNamed("show_dialogue"),
                                  .text = QCoreApplication::translate("starters", "Hello!")
                                              .toStdString()}}}}}},
        {QCoreApplication::translate("starters", "Text"),
         {.id = "text",
          .transform = sized(4, 1),
          .text = Text{.text = QCoreApplication::translate("starters", "Hello!").toStdString()}}},
        {QCoreApplication::translate("starters", "Empty entity"), {.id = "entity"}},
    };
}

} // namespace dabble
