#pragma once

#include <QKeyEvent>

namespace dabble {

class TimelineSession;

/// The arrows go from mark to mark and from row to row; with Shift, left and right move what is
/// marked. Any other key is ignored.
void handleMarkKey(TimelineSession& session, QKeyEvent& event);

} // namespace dabble
