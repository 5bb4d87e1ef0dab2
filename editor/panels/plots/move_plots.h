#pragma once

#include <string>

class QWidget;

namespace dabble {

class Playback;

/// The plot for the rows under one of an agility's headings, or for its first rows. It may be null.
QWidget* movePlotFor(std::string_view heading, Playback& playback, const std::string& entity);

} // namespace dabble
