#pragma once

#include "editor/formats/reload/source_watcher.h"
#include "editor/panels/trust_question.h"

namespace dabble {

class NoticeBar;

/// The notices about import sources: they ask whether to trust paths outside the project, and list
/// conflicts where a source file and the editor both changed the same thing.
class SourceNotices : public QObject {
    Q_OBJECT

public:
    SourceNotices(const Document& document, SourceWatcher& watcher, NoticeBar& notices);

    /// Does nothing if `clashes` is empty.
    void showClashes(const std::vector<std::string>& clashes);

private:
    void showUntrusted();

    const Document& m_document;
    SourceWatcher& m_watcher;
    NoticeBar& m_notices;
    UntrustedPaths m_asked; ///< The paths in the notice, kept after it is dismissed.
};

} // namespace dabble
