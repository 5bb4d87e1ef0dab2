#include "editor/document/edits/art/frame_edits.h"

#include "editor/document/edits/art/pixel_edits.h"
#include "editor/document/edits/art/timeline_edits.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/edits/renames.h"
#include "editor/document/edits/step_following.h"
#include "editor/document/palette_family.h"

#include <numeric>

namespace dabble {
namespace {

/// Clear, five greys, and then a dark and a light red, orange, yellow, green and blue.
constexpr std::array<std::uint32_t, 16> newSpriteColors = {
    0x00000000, 0x1b1626ff, 0x433d57ff, 0x7d7c96ff, 0xbcc1d1ff, 0xf7f3e8ff, 0x8e2b45ff, 0xe5504fff,
    0x8a5236ff, 0xee9548ff, 0xc2a03fff, 0xfbe278ff, 0x2c7053ff, 0x74c45fff, 0x2f4b9aff, 0x58a8e6ff};

void rememberLayout(Sprite& sprite) {
    if (sprite.source)
        sprite.source->last.layout = givenFramesOf(sprite);
}

/// A free place for a new frame: beside the last one, if that was added too, or else below the
/// sheet. A reload moves all that lies below the source's own sheet as one piece.
QPoint placeForFrame(const Sprite& sprite, QSize size) {
    const Image& sheet = *sprite.image;
    const QRect last = areaOf(sprite.frames.back());
    const QRect beside(last.topRight() + QPoint(1, 0), size);
    const int widest = std::min(std::max(sheet.width(), 8 * size.width()), maxImageSide);
    const bool isBelowSource = !sprite.source || last.top() >= untouchedImageOf(sprite)->height();
    const bool isFree = std::ranges::none_of(
        sprite.frames, [&](const Frame& frame) { return areaOf(frame).intersects(beside); });
    const bool isInLastRow = last.bottom() + 1 == sheet.height();
    return isBelowSource && isFree && isInLastRow && beside.right() < widest
               ? beside.topLeft()
               : QPoint(0, sheet.height());
}

} // namespace

void addNewSprite(Draft& draft, const std::string& name, QSize size, int frames,
                  const std::string& palette) {
    Project& project = draft.project;
    const int rows = maxImageSide / size.height();
    const int columns =
        std::min({frames, std::max(8, (frames + rows - 1) / rows), maxImageSide / size.width()});
    const QSize sheet(columns * size.width(), (frames + columns - 1) / columns * size.height());
    const std::string own = freeAssetName(project, Refers::Sprite, name);
    Sprite sprite{.palette =
                      palette.empty() ? freeAssetName(project, Refers::Palette, own) : palette};
    if (palette.empty())
        for (const std::uint32_t color : newSpriteColors)
            project.palettes[sprite.palette].edit().colors.emplace_back(color);
    sprite.frames.reserve(static_cast<std::size_t>(frames));
    for (int i = 0; i < frames; ++i)
        sprite.frames.push_back({.x = i % columns * size.width(),
                                 .y = i / columns * size.height(),
                                 .width = size.width(),
                                 .height = size.height()});
    project.sprites[own] = std::move(sprite);
    Image image = Image::indexed(sheet.width(), sheet.height());
    std::ranges::fill(image.indices(),
                      static_cast<std::uint8_t>(clearPixelOf(project, own).value_or(0)));
    project.sprites.at(own).edit().image = std::move(image);
    if (frames > 1)
        editSequence(draft, addSequence(draft, own)).name = "idle";
    draft.select(AssetId{Refers::Sprite, own});
}

bool addFrame(Project& project, const std::string& sprite, std::size_t like, bool copies) {
    const Shared<Sprite> old = project.sprites.at(sprite);
    Frame frame = old->frames[like];
    const QRect area(placeForFrame(*old, areaOf(frame).size()), areaOf(frame).size());
    if (area.bottom() >= maxImageSide || old->frames.size() == maxFrames)
        return false;
    const std::optional<Pixel> clear = clearPixelOf(project, sprite);
    if (!clear && !copies)
        return false;
    Sprite& own = project.sprites.at(sprite).edit();
    rememberLayout(own);
    rememberUntouched(own);
    const QSize sheet = QSize(old->image->width(), old->image->height())
                            .expandedTo({area.right() + 1, area.bottom() + 1});
    PixelPainter painter(enlarged(*old->image, sheet, clear.value_or(0)), area);
    painter.drawRectangle(area, clear.value_or(0), true); // A removed frame may have lain here.
    own.image = painter.image();
    if (copies)
        copyPixels(*old->image, areaOf(frame), own.image.edit(), area.topLeft());
    frame.x = area.x();
    frame.y = area.y();
    own.frames.push_back(std::move(frame));
    return true;
}

void removeFrames(Project& project, const std::string& sprite, const FrameNumbers& removed) {
    Sprite& own = project.sprites.at(sprite).edit();
    rememberLayout(own);
    std::vector<Frame> kept;
    std::vector<int> numbers(own.frames.size(), -1);
    for (std::size_t i = 0; i < own.frames.size(); ++i)
        if (!std::ranges::binary_search(removed, i) ||
            (kept.empty() && i + 1 == own.frames.size())) {
            numbers[i] = static_cast<int>(kept.size());
            kept.push_back(own.frames[i]);
        }
    own.frames = std::move(kept);
    std::erase_if(own.sequences, [&](const Sequence& sequence) {
        return !sequence.steps.empty() && sequence.tracks.empty() && sequence.events.empty() &&
               std::ranges::all_of(sequence.steps, [&](const Step& step) {
                   return numbers[static_cast<std::size_t>(step.frame)] < 0;
               });
    });
    renumberSteps(own.sequences, numbers);
    renumberTiles(project, sprite, numbers);
}

void cutFrame(Project& project, const std::string& sprite, std::size_t frame,
              std::vector<Frame> pieces) {
    Sprite& own = project.sprites.at(sprite).edit();
    rememberLayout(own);
    const Frame whole = own.frames[frame];
    std::vector<int> numbers(own.frames.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    numbers[frame] = static_cast<int>(own.frames.size());
    pieces.resize(std::min(pieces.size(), maxFrames - own.frames.size()));
    if (pieces.empty())
        return;
    for (Frame& piece : pieces) {
        const Vec2 corner(piece.x, piece.y);
        const Bounds bounds{corner, corner + Vec2(piece.width, piece.height)};
        if (whole.pivot && bounds.meets({*whole.pivot, *whole.pivot}))
            piece.pivot = *whole.pivot - corner;
        for (const FrameBox& box : whole.boxes)
            if (const Vec2 middle = box.position + box.size / 2; bounds.meets({middle, middle}))
                piece.boxes.push_back(
                    {.name = box.name, .position = box.position - corner, .size = box.size});
        piece.x += whole.x;
        piece.y += whole.y;
        own.frames.push_back(std::move(piece));
    }
    renumberSteps(own.sequences, numbers);
    renumberTiles(project, sprite, numbers);
    removeFrames(project, sprite, {frame});
}

SequenceId addSequenceOf(Draft& draft, const std::string& sprite, const FrameNumbers& frames,
                         const std::string& name) {
    SequenceId id = addSequence(draft, sprite);
    Sequence& sequence = editSequence(draft, id);
    sequence.length = 0;
    sequence.steps.clear();
    for (const std::size_t frame : frames)
        sequence.steps.push_back({.frame = static_cast<int>(frame)});
    if (!name.empty())
        renameSequence(draft, id, name);
    return id;
}

std::vector<Frame> givenFramesOf(const Sprite& sprite) {
    const SourceState& last = sprite.source->last;
    if (!last.layout.empty())
        return last.layout;
    std::vector<Frame> frames = sprite.frames;
    frames.resize(std::min(frames.size(), static_cast<std::size_t>(last.frames)));
    for (Frame& frame : frames)
        frame = {.x = frame.x, .y = frame.y, .width = frame.width, .height = frame.height};
    for (const SourcePivot& pivot : last.pivots)
        if (pivot.frame < std::ssize(frames))
            frames[static_cast<std::size_t>(pivot.frame)].pivot = pivot.pivot;
    return frames;
}

void renumberSteps(std::vector<Sequence>& sequences, const std::vector<int>& numbers) {
    for (Sequence& sequence : sequences) {
        for (Step& step : sequence.steps)
            step.frame = step.frame < std::ssize(numbers)
                             ? numbers[static_cast<std::size_t>(step.frame)]
                             : -1;
        const Sequence before = sequence;
        std::erase_if(sequence.steps, [](const Step& step) { return step.frame < 0; });
        followSteps(before, sequence);
    }
}

void renumberTiles(Project& project, const std::string& sprite, const std::vector<int>& numbers) {
    for (auto& [name, tileset] : project.tilesets)
        for (std::size_t i = 0; i < tileset->tiles.size(); ++i)
            if (const Tile& tile = tileset->tiles[i];
                tile.sprite == sprite && tile.frame < std::ssize(numbers))
                if (const int frame = std::max(0, numbers[static_cast<std::size_t>(tile.frame)]);
                    frame != tile.frame)
                    tileset.edit().tiles[i].frame = frame;
}

void putBox(Frame& frame, FrameBox box) {
    const auto old = std::ranges::find(frame.boxes, box.name, &FrameBox::name);
    if (old == frame.boxes.end())
        frame.boxes.push_back(std::move(box));
    else
        *old = std::move(box);
}

void renameBox(Project& project, const std::string& sprite, const std::string& old,
               const std::string& name) {
    for (Frame& frame : project.sprites.at(sprite).edit().frames)
        for (FrameBox& box : frame.boxes)
            box.name = box.name == old ? name : box.name;
    renameBoxUses(project, sprite, old, name);
}

} // namespace dabble
