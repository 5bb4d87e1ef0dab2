#pragma once

#include <QKeyEvent>

namespace dabble {

class TimelineSession;

/// Handles a key press in the timeline. The arrows select the next item or row; with Shift, left
/// and right move the selected items. Any other key is ignored.
void handleMarkKey(TimelineSession& session, QKeyEvent& event);

} // namespace dabble
