#pragma once

#include "core/api/entity_handles.h"
#include "core/api/host_picture.h"
#include "core/game/game.h"

namespace dabble {

/// What a host has asked one view to show.
struct ViewSettings {
    struct Limit {
        std::string layer;
        double z = 0;

        bool operator==(const Limit&) const = default;
    };

    int width = 0; ///< 0 for the game's own size.
    int height = 0;
    std::optional<Vec2> centre;
    std::optional<Limit> back;
    std::optional<Limit> front;
    dabble_entity entity = 0;

    bool operator==(const ViewSettings&) const = default;
};

/// A world's views. A picture is drawn again only if the world or the view has changed.
class WorldViews {
public:
    /// What is drawn. `revision` differs whenever the game may look different.
    struct Subject {
        Game& game;
        const EntityHandles& handles;
        std::uint64_t revision = 0;
        const KeyLabels& keyLabels;
    };

    dabble_view create();
    void destroy(dabble_view view);
    ViewSettings& settingsOf(dabble_view view) { return itemOf(m_views, view, "view").settings; }

    dabble_picture draw(dabble_view view, const Subject& subject, const std::uint8_t* under,
                        const std::uint8_t* sprites);
    dabble_picture map(dabble_view view, const Subject& subject, int kind);
    /// The place that a pixel of the view shows. None if the view has been destroyed.
    std::optional<Vec2> worldAt(dabble_view view, const Subject& subject, Vec2 pixel) const;

private:
    /// All that a picture depends on.
    struct Frame {
        std::uint64_t revision = 0;
        ViewSettings settings;
        Cast::Indices omitted;

        bool operator==(const Frame&) const = default;
    };

    struct Shown {
        HostPicture picture;
        std::optional<Frame> frame;
    };

    struct OpenView {
        ViewSettings settings;
        Shown colors;
        std::array<Shown, 2> maps; ///< By `DABBLE_MAP` value.
    };

    Frame frameOf(const ViewSettings& settings, const Subject& subject) const;
    void render(const Frame& frame, const Subject& subject, const std::uint8_t* under,
                const std::uint8_t* sprites, bool mayZoom);

    std::map<dabble_view, OpenView> m_views;
    std::optional<Frame> m_rendered; ///< What the game's renderer drew last.
    Canvas m_canvas;
    Canvas m_under;
    Canvas m_sprites;
};

} // namespace dabble
