#pragma once

#include "core/sim/animation/timelines.h"
#include "editor/document/draft.h"

#include <QSize>

namespace dabble {

/// Frames by their numbers, in ascending order.
using FrameNumbers = std::vector<std::size_t>;

/// Adds a sprite of so many clear frames, and selects it. With no `palette`, it gets one of its
/// own. The frames must fit on a sheet.
void addNewSprite(Draft& draft, const std::string& name, QSize size, int frames,
                  const std::string& palette);

/// Adds a frame after all others, with the pivot and the boxes of the frame `like`. It is clear
/// unless it `copies` the pixels too. False if the sheet or the palette has no room.
bool addFrame(Project& project, const std::string& sprite, std::size_t like, bool copies);
/// Removes the frames with their steps, and the sequences that this leaves with nothing. The last
/// frame is never removed.
void removeFrames(Project& project, const std::string& sprite, const FrameNumbers& removed);
/// Replaces a frame with `pieces`, which are placed from its top left and go after all others.
/// What showed the frame then shows the first piece. Its pivot and boxes go to the pieces that they
/// lie in.
void cutFrame(Project& project, const std::string& sprite, std::size_t frame,
              std::vector<Frame> pieces);
SequenceId addSequenceOf(Draft& draft, const std::string& sprite, const FrameNumbers& frames,
                         const std::string& name);

/// The frames as the sprite's source last gave them.
std::vector<Frame> givenFramesOf(const Sprite& sprite);
/// Gives steps their frames' new numbers, and drops those whose frame has -1.
void renumberSteps(std::vector<Sequence>& sequences, const std::vector<int>& numbers);
/// The same for the tiles that show a frame of the sprite. One whose frame is gone shows the first.
void renumberTiles(Project& project, const std::string& sprite, const std::vector<int>& numbers);

/// Puts `box` in place of the frame's box of the same name, or adds it.
void putBox(Frame& frame, FrameBox box);
/// Renames a box or a point in all frames, and in the entities that use it.
void renameBox(Project& project, const std::string& sprite, const std::string& old,
               const std::string& name);

} // namespace dabble
