#pragma once

// Components for platformer levels: ladders, doors, save points, health, hazards and patrols.

#include "core/model/components/rules.h"

namespace dabble {

struct Ladder {
    DABBLE_RECORD(Ladder);
    DABBLE_PROPERTY(
        bool, centres, true,
        "Draws a climber to its middle. Otherwise it is a net, and can be crossed sideways.");
};

struct Door {
    DABBLE_RECORD(Door);
    DABBLE_PROPERTY(std::string, level, {}, "Where it leads; without one, within this level.",
                    .refers = Refers::Level);
    DABBLE_PROPERTY(std::string, target, {},
                    "The entity at which the player comes out; without one, the level's start.",
                    .refers = Refers::Entity);
    DABBLE_PROPERTY(std::vector<Comparison>, conditions, {}, "It is locked unless all hold.");
    DABBLE_PROPERTY(std::string, prompt, {}, "Shown beside the key while a player is at it.",
                    .prose = true);
    DABBLE_PROPERTY(std::string, lockedPrompt, {}, "Shown in place of both while it is locked.",
                    .prose = true);

    bool uses(std::string_view key) const;
};

struct RespawnPoint {
    DABBLE_RECORD(RespawnPoint);
    DABBLE_PROPERTY(std::string, sequence, {}, "Plays while this is where the player would return.",
                    .refers = Refers::Sequence);
    DABBLE_PROPERTY(bool, heals, true, "Reaching it restores the player's health.");
};

struct Health {
    DABBLE_RECORD(Health);
    DABBLE_PROPERTY(double, points, 3, "The damage that kills it.", .min = 0.001, .max = 1e6,
                    .step = 0.05);
    DABBLE_PROPERTY(double, invulnerability, 1.2,
                    "After a hit, it blinks and takes no other for this long.",
                    .unit = Unit::Seconds, .min = 0, .max = 3600);
    DABBLE_PROPERTY(double, stun, 0.25,
                    "After a hit, it is thrown back and cannot steer for this long.",
                    .unit = Unit::Seconds, .min = 0, .max = 60);
    DABBLE_PROPERTY(std::string, variable, {},
                    "Is kept at the points that are left, for a gauge or a rule.",
                    .refers = Refers::Variable);
    DABBLE_PROPERTY(std::string, box, {},
                    "Hazards only hurt it in this box of its sprite's frames. In a frame without "
                    "the box, they miss.",
                    .refers = Refers::Box);
};

struct Hazard {
    DABBLE_RECORD(Hazard);
    DABBLE_PROPERTY(double, damage, 1, "Anything without health dies of any.", .min = 0, .max = 1e6,
                    .step = 0.05);
    DABBLE_PROPERTY(double, knockback, 8, "How fast its victim is thrown away.",
                    .unit = Unit::Speed, .min = 0, .max = 100, .step = 0.05);
    DABBLE_PROPERTY(std::string, tag, {},
                    "It only hurts what has this tag, prefab or id. Without one, only players.",
                    .refers = Refers::Tag, .typed = true);
    DABBLE_PROPERTY(double, inset, 0.125,
                    "How far into it a victim may stray unhurt. It is ignored with a collider.",
                    .unit = Unit::Length, .min = 0, .max = 100);
    DABBLE_PROPERTY(bool, spent, false,
                    "It is removed when it hits a victim or a wall, as a projectile is.");
    DABBLE_PROPERTY(bool, stompable, false,
                    "A player who lands on it does 1 damage to it instead.");
    DABBLE_PROPERTY(double, stompBounce, 10, "How fast that player rebounds.", .unit = Unit::Speed,
                    .min = 0, .max = 100, .step = 0.05);
    DABBLE_PROPERTY(std::string, box, {},
                    "Makes it a melee attack, which only hurts in this box of its sprite's frames, "
                    "and only in the frames that have it. A player's hurts enemies.",
                    .refers = Refers::Box);
    DABBLE_PROPERTY(std::string, sequence, {},
                    "Makes it a melee attack, which only hurts while it or its parent plays this, "
                    "and hits each victim once. A player's hurts enemies.",
                    .refers = Refers::Sequence);
    DABBLE_PROPERTY(double, from, 0, "The attack begins this far into the sequence.",
                    .unit = Unit::Seconds, .min = 0, .max = longestTimeline, .step = 0.005);
    DABBLE_PROPERTY(double, until, 0, "The attack ends this far into the sequence. 0 is its end.",
                    .unit = Unit::Seconds, .min = 0, .max = longestTimeline, .step = 0.005);

    bool isMelee() const { return !sequence.empty() || !box.empty(); }
    bool uses(std::string_view key) const;
};

struct Patrol {
    DABBLE_RECORD(Patrol);
    DABBLE_PROPERTY(double, speed, 1.5, "Below 0, it sets off to the left.", .unit = Unit::Speed,
                    .min = -100, .max = 100, .step = 0.02);
    DABBLE_PROPERTY(bool, turnsAtEdges, true,
                    "Otherwise only walls turn it, and it walks off ledges.");
    DABBLE_PROPERTY(double, range, 0, "It also turns this far from its start. 0 sets no limit.",
                    .unit = Unit::Length, .min = 0, .step = 0.0625);
};

} // namespace dabble
