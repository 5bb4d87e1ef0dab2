#pragma once

#include <string>

class QWidget;

namespace dabble {

class Playback;
struct Entity;

/// The live plot for one of an entity's components; null if that kind has none.
QWidget* plotFor(std::string_view component, Playback& playback, const Entity& plotted,
                 std::size_t item);

} // namespace dabble
