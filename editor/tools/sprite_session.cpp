#include "editor/tools/sprite_session.h"

#include "core/model/queries/box_names.h"
#include "editor/document/names.h"
#include "editor/document/subject.h"

#include <numeric>

namespace dabble {

SpriteSession::SpriteSession(Document& document, QObject* parent)
    : QObject(parent), m_document(document) {
    connect(&document, &Document::selectionChanged, this, [this] {
        const std::string name = selectedSprite(m_document.project(), m_document.selection());
        if (!name.empty() && name != m_name && !m_document.hasGesture())
            open(name);
    });
    connect(&document, &Document::projectChanged, this, [this] {
        if (const std::string name = selectedSprite(m_document.project(), m_document.selection());
            !sprite() && !name.empty())
            open(name);
        emit changed();
    });
    connect(&document, &Document::replaced, this, [this] { open({}); });
    connect(&document, &Document::spriteRequested, this, &SpriteSession::open);
}

void SpriteSession::open(const std::string& name, const QRect& tile) {
    if ((name != m_name || !tile.isEmpty()) && m_mode >= SpriteMode::Pivot)
        m_mode = SpriteMode::Pencil;
    if (std::exchange(m_name, name) != name) {
        m_frame = 0;
        m_chosen.clear();
        m_box.clear();
        m_index.reset();
    }
    m_showsSheet = !tile.isEmpty();
    m_selection = tile;
    for (std::size_t i = 0; sprite() && m_showsSheet && i < sprite()->frames.size(); ++i)
        if (areaOf(sprite()->frames[i]) == tile) {
            m_frame = i;
            m_chosen.clear();
            m_showsSheet = false;
            m_selection = {};
        }
    emit opened();
    emit changed();
}

std::size_t SpriteSession::frameNumber() const {
    return std::min(m_frame, sprite()->frames.size() - 1);
}

QRect SpriteSession::area() const {
    return m_showsSheet ? QRect(0, 0, sprite()->image->width(), sprite()->image->height())
                        : areaOf(frame());
}

FrameNumbers SpriteSession::chosenFrames() const {
    FrameNumbers chosen = m_chosen;
    std::erase_if(chosen, [this](std::size_t number) { return number >= sprite()->frames.size(); });
    return std::ranges::binary_search(chosen, frameNumber()) ? chosen : FrameNumbers{frameNumber()};
}

void SpriteSession::chooseFrames(std::size_t shown, FrameNumbers chosen) {
    m_frame = shown;
    m_chosen = std::move(chosen);
    if (std::exchange(m_showsSheet, false)) {
        m_selection = {};
        emit opened();
    }
    emit changed();
}

FrameNumbers SpriteSession::targetFrames() const {
    if (!appliesToAll)
        return chosenFrames();
    FrameNumbers all(sprite()->frames.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

void SpriteSession::editTargets(Draft& draft, const std::function<void(Frame&)>& change) const {
    std::vector<Frame>& frames = draft.project.sprites.at(m_name).edit().frames;
    for (const std::size_t number : targetFrames())
        change(frames[number]);
}

void SpriteSession::setMode(SpriteMode mode) {
    m_mode = mode;
    emit changed();
}

Pixel SpriteSession::color() const {
    const Palette* palette = findAsset(m_document.project().palettes, sprite()->palette);
    if (sprite()->image->isFullColor() || !palette)
        return sprite()->image->isFullColor() ? m_argb : 0;
    const std::vector<Color>& colors = palette->colors;
    if (m_index && *m_index < colors.size())
        return *m_index;
    const auto visible = std::ranges::find_if(colors, [](Color color) { return color.a > 0; });
    return visible == colors.end() ? 0 : static_cast<Pixel>(visible - colors.begin());
}

void SpriteSession::setColor(Pixel color) {
    if (sprite()->image->isFullColor())
        m_argb = color;
    else
        m_index = color;
    emit changed();
}

void SpriteSession::setBox(std::string name) {
    m_box = std::move(name);
    emit changed();
}

const FrameBox* SpriteSession::firstBox() const {
    for (const Frame& frame : sprite()->frames)
        if (const FrameBox* box = frame.findBox(m_box))
            return box;
    return nullptr;
}

std::string SpriteSession::freeBoxName(const std::string& wanted) const {
    const std::vector<std::string> names = boxNamesOf(*sprite());
    return uniqueName(wanted,
                      [&](const std::string& name) { return std::ranges::count(names, name) > 0; });
}

void SpriteSession::setSelection(const QRect& selection) {
    m_selection = selection;
    emit changed();
}

} // namespace dabble
