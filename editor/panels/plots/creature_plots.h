#pragma once

#include <string>

class QWidget;

namespace dabble {

class Playback;

/// The live plot for a wiggle, a follower, a school or legs; null for any other component.
QWidget* creaturePlotFor(std::string_view component, Playback& playback, const std::string& entity);

} // namespace dabble
