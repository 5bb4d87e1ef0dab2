#pragma once

// While the timeline records, fields show the values at the playhead, and edits become keys there.

#include "core/model/schema.h"
#include "editor/document/document.h"

#include <deque>

namespace dabble {

/// The selection's subjects, with the values that the recorded sequence gives them at the playhead.
/// While nothing is recorded, they are as the project has them.
class ShownSubjects {
public:
    explicit ShownSubjects(const Document& document);
    Q_DISABLE_COPY_MOVE(ShownSubjects)
    ~ShownSubjects() = default;

    const std::vector<View>& views() const { return m_views; }

private:
    std::vector<View> m_views;
    std::deque<std::variant<Entity, Layer, Level, Palette>> m_keyed; ///< What views point into.
};

/// Whether a track could aim at the subjects. Others, such as a sound or the project's settings,
/// are edited as usual during a recording.
bool hasKeyableSubjects(const Draft& draft, const KeyRecording& recording);

/// Keys what `change` makes of each subject's value of `path` at the playhead. Returns why one of
/// them could not be keyed, if any; that one is left as it is.
QString keySubjects(Draft& draft, const KeyRecording& recording, const std::string& path,
                    const std::function<void(Value&)>& change);

/// For an edit in the viewport: takes back what it did to the selected entities' properties, and
/// keys that. `cast` and `state` are the game in which it was dragged. Returns why a change could
/// not be keyed, if any; that one is taken back too.
QString keyEditedEntities(const Draft& before, Draft& after, const SequenceId& id, double seconds,
                          const Cast& cast, const SimState& state);

} // namespace dabble
