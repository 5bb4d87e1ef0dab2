#pragma once

#include "core/model/assets/project.h"

namespace dabble {

/// Words that the game may draw.
struct ShownText {
    std::string path; ///< Of the property. In a script, the line.
    std::string text;
    std::string font; ///< As for `fontNamed`.
};

/// Those of an entity, a script, or the project's settings. The names in `{name}` are left out.
std::vector<ShownText> textsShownBy(const Entity& entity);
std::vector<ShownText> textsShownBy(const Script& script);
std::vector<ShownText> textsShownBy(const Settings& settings);

/// Every character of all those texts in the project, in order and each once.
std::u32string charactersShownIn(const Project& project);

} // namespace dabble
