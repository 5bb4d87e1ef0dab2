#pragma once

#include "editor/formats/reload/source_watcher.h"
#include "editor/panels/trust_question.h"

namespace dabble {

class NoticeBar;

/// The notices above the viewport that ask about places outside the project, and that list where a
/// source and the editor both changed one thing.
class SourceNotices : public QObject {
    Q_OBJECT

public:
    SourceNotices(const Document& document, SourceWatcher& watcher, NoticeBar& notices);

    /// Shows nothing if there are none.
    void showClashes(const std::vector<std::string>& clashes);

private:
    void showUntrusted();

    const Document& m_document;
    SourceWatcher& m_watcher;
    NoticeBar& m_notices;
    UntrustedPlaces m_asked; ///< What the notice lists, or listed until it was put away.
};

} // namespace dabble
