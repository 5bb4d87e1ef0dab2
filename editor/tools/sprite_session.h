#pragma once

#include "editor/document/document.h"
#include "editor/document/edits/art/frame_edits.h"
#include "editor/document/edits/art/pixel_edits.h"

namespace dabble {

enum class SpriteMode : std::uint8_t {
    Pencil,
    Eraser,
    Line,
    Rectangle,
    Fill,
    Replace,
    Pick,
    Select,
    Pivot,
    Box,
    Point
};

/// What the parts of the Sprite panel share: the open sprite, its chosen frames, and the tool with
/// its colour. It follows the editor's selection, for as long as that has a sprite.
class SpriteSession : public QObject {
    Q_OBJECT

public:
    SpriteSession(Document& document, QObject* parent);

    Document& document() const { return m_document; }
    const std::string& name() const { return m_name; }
    /// Null if none is open. The other accessors need one.
    const Sprite* sprite() const { return findAsset(m_document.project().sprites, m_name); }
    /// `tile`, unless it is empty, is a part of the sheet to show and select.
    void open(const std::string& name, const QRect& tile = {});

    std::size_t frameNumber() const;
    const Frame& frame() const { return sprite()->frames[frameNumber()]; }
    /// The part of the sheet that is shown: the frame, or all of it for a tile.
    QRect area() const;
    bool showsSheet() const { return m_showsSheet; }
    /// Includes the frame that is shown.
    FrameNumbers chosenFrames() const;
    void chooseFrames(std::size_t shown, FrameNumbers chosen = {});
    /// The frames that pivots, boxes, flips and replaced colours apply to.
    FrameNumbers targetFrames() const;
    void editTargets(Draft& draft, const std::function<void(Frame&)>& change) const;

    SpriteMode mode() const { return m_mode; }
    void setMode(SpriteMode mode);
    Pixel color() const;
    void setColor(Pixel color);
    /// The name of the box or the point that is being placed. Empty if there is none.
    const std::string& box() const { return m_box; }
    void setBox(std::string name);
    /// That box in the first frame that has it. Null if none has.
    const FrameBox* firstBox() const;
    std::string freeBoxName(const std::string& wanted) const;
    /// The selected pixels, from the top left of `area`. Drawing stays inside them. May be empty.
    QRect selection() const { return m_selection & QRect({}, area().size()); }
    void setSelection(const QRect& selection);

    bool appliesToAll = false;

signals:
    void changed();
    /// Another sprite or tile is shown.
    void opened();

private:
    Document& m_document;
    std::string m_name;
    std::size_t m_frame = 0;
    FrameNumbers m_chosen;
    bool m_showsSheet = false;
    SpriteMode m_mode = SpriteMode::Pencil;
    std::optional<Pixel> m_index;
    Pixel m_argb = 0xff1b1626;
    std::string m_box;
    QRect m_selection;
};

} // namespace dabble
