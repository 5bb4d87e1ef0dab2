#pragma once

#include "core/model/schema/schema.h"
#include "editor/document/document.h"
#include "editor/document/edits/art/timeline_edits.h"

namespace dabble {

class Playback;

/// The state that the timeline's views share: the open sequence, its marked (selected) items and
/// the playhead. The session follows the editor's selection, starting with the player. While the
/// timeline scrubs or plays, the game previews the sequence; otherwise the playhead follows the
/// game.
class TimelineSession : public QObject {
    Q_OBJECT

public:
    TimelineSession(Document& document, Playback& playback, QObject* parent);

    Document& document() const { return m_document; }
    /// The name of the sprite whose sequences are listed beside the level's timelines. May be
    /// empty.
    const std::string& sprite() const { return m_sprite; }
    const SequenceId& id() const { return m_id; }
    void open(SequenceId id);
    /// Null if no sequence is open.
    const Sequence* sequence() const;
    /// The authored value of the property that `track` animates. Empty if the open level has no
    /// such property.
    View propertyOf(const Track& track) const;
    QString titleOf(const Track& track) const;

    const Marks& marks() const { return m_marks; }
    void setMarks(Marks marks);
    /// The track of the most recently marked key. Null if there are no tracks.
    const Track* currentTrack() const;
    int currentRow() const { return m_row; }

    /// Changes the open sequence, and returns the items to mark afterwards.
    using SequenceChange = std::function<Marks(Sequence&)>;
    void edit(const QString& text, const SequenceChange& change);
    void update(Gesture& gesture, const SequenceChange& change);
    /// Adds a key that leaves the animation unchanged, on the track for the same property as
    /// `track`.
    void addKey(const Track& track, double seconds);

    /// The time in seconds at which new keys and events go: the last click on the ruler or a step.
    double cursor() const { return m_cursor; }
    /// In seconds. None if nothing is playing the sequence.
    std::optional<double> playhead() const { return m_playhead; }
    void scrubTo(double seconds);
    void togglePlaying();

    bool snaps = true;

signals:
    void changed();
    void playheadMoved();

private:
    void followSelection();
    void followProject();
    void followGame();
    std::optional<std::size_t> followedEntity() const;

    Document& m_document;
    Playback& m_playback;
    std::string m_sprite;
    std::string m_level;
    SequenceId m_id;
    Marks m_marks;
    int m_row = 0;
    double m_cursor = 0;
    std::optional<double> m_playhead;
};

} // namespace dabble
