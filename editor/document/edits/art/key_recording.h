#pragma once

// While the timeline records, fields show the values at the playhead, and edits become keys there.

#include "core/model/schema/schema.h"
#include "editor/document/document.h"

#include <deque>

namespace dabble {

/// The selection's subjects (see subject.h), with the values that the recorded sequence gives them
/// at the playhead. When the timeline is not recording, they have their authored values.
class ShownSubjects {
public:
    explicit ShownSubjects(const Document& document);
    Q_DISABLE_COPY_MOVE(ShownSubjects)
    ~ShownSubjects() = default;

    const std::vector<View>& views() const { return m_views; }

private:
    std::vector<View> m_views;
    std::deque<std::variant<Entity, Layer, Level, Palette>>
        m_animatedCopies; ///< What views point into.
};

/// Whether a track could target the subjects. Other records, such as a sound or the project's
/// settings, are edited as usual during a recording.
bool hasKeyableSubjects(const Draft& draft, const KeyRecording& recording);

/// Applies `change` to each subject's value of `path` at the playhead, and stores the result as a
/// key. A subject that cannot be keyed is left unchanged, and the reason is returned.
QString keySubjects(Draft& draft, const KeyRecording& recording, const std::string& path,
                    const std::function<void(Value&)>& change);

/// Turns a viewport edit of the selected entities' properties into keys, and restores the authored
/// values. `cast` and `state` are the game in which the drag took place. A change that cannot be
/// keyed is reverted too, and the reason is returned.
QString keyEditedEntities(const Draft& before, Draft& after, const SequenceId& id, double seconds,
                          const Cast& cast, const SimState& state);

} // namespace dabble
