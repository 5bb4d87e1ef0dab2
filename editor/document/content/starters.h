#pragma once

#include "editor/document/draft.h"

#include <QString>

namespace dabble {

/// A ready-made entity, centred on the origin, that does something as soon as it is added.
struct Starter {
    QString title;
    Entity entity;
};

/// A kind of level that the project's settings name.
struct ScreenStarter {
    const char* name;
    QString title;
    std::string Settings::* setting;
    Level level;
};

std::vector<Starter> starters();
std::vector<Starter> gameplayStarters();
std::vector<Starter> liquidStarters();
std::vector<Starter> effectStarters();
std::vector<Starter> jointStarters();
std::vector<Starter> screenPartStarters();
std::vector<ScreenStarter> screenStarters();

/// Adds the entity at `place`, with the prefab that it fires or hardens into.
void addStarter(Draft& draft, Entity entity, Vec2 place);

/// Opens the project's level of that kind, which is made first if there is none.
void openScreen(Draft& draft, const ScreenStarter& screen);

/// `addComponent` for each subject. A weapon gets something to fire and a key, a surface a
/// collider, and an inflow a liquid.
void addComponentToSubjects(Draft& draft, const std::string& key);

} // namespace dabble
