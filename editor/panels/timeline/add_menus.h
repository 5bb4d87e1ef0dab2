#pragma once

// Menus of what can be added to the open sequence. Each function clears its menu first.

class QMenu;

namespace dabble {

class TimelineSession;

void fillFrameMenu(QMenu& menu, TimelineSession& session);
void fillTrackMenu(QMenu& menu, TimelineSession& session);
void fillEventMenu(QMenu& menu, TimelineSession& session);

} // namespace dabble
