#pragma once

#include "editor/panels/timeline/sheet_layout.h"

class QPainter;

namespace dabble {

class TimelineSession;

/// Paints the timeline's sheet, except for the playhead.
void paintSheet(QPainter& painter, const SheetLayout& layout, const TimelineSession& session);

} // namespace dabble
