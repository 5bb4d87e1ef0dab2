#include "editor/window/source_notices.h"

#include "editor/document/text.h"
#include "editor/window/messages.h"
#include "editor/window/notice_bar.h"

namespace dabble {

namespace {

constexpr const char* trustNotice = "trust_notice";
constexpr const char* clashNotice = "clash_notice";
constexpr qsizetype mostLinesInNotice = 3;

} // namespace

SourceNotices::SourceNotices(const Document& document, SourceWatcher& watcher, NoticeBar& notices)
    : m_document(document), m_watcher(watcher), m_notices(notices) {
    connect(&watcher, &SourceWatcher::checked, this, &SourceNotices::showUntrusted);
    connect(&watcher, &SourceWatcher::clashed, this, &SourceNotices::showClashes);
    connect(&document, &Document::trustReviewRequested, this, [this] {
        m_asked = {};
        showUntrusted();
    });
    // The list is of the last reload, so it goes when that is undone.
    connect(&document, &Document::historyChanged, this, [this] {
        if (m_document.undoHistory().canRedo())
            m_notices.withdraw(clashNotice);
    });
    connect(&document, &Document::replaced, this, [this] {
        m_asked = {};
        m_notices.withdraw(trustNotice);
        m_notices.withdraw(clashNotice);
    });
}

void SourceNotices::showUntrusted() {
    const UntrustedPaths places{
        m_watcher.untrustedPlaces(),
        untrustedExportPaths(m_document, m_document.project().settings.exports)};
    if (std::exchange(m_asked, places) == places)
        return;
    if (places.isEmpty())
        return m_notices.withdraw(trustNotice);
    const QStringList lines = describePaths(places);
    const bool listsAll = lines.size() <= mostLinesInNotice;
    const QString text =
        tr("This project names places outside its folder. They are skipped until you allow them:") +
        "\n• " + lines.mid(0, mostLinesInNotice).join("\n• ") +
        (listsAll ? QString() : "\n" + tr("and %1 more").arg(lines.size() - mostLinesInNotice));
    const auto allow = [=, this] {
        if (listsAll)
            trustPaths(places);
        else if (!askToTrust(m_notices.window(), places))
            return;
        m_notices.withdraw(trustNotice);
        m_watcher.retryUntrusted();
    };
    m_notices.post(trustNotice, text, {{"allow", listsAll ? tr("Allow") : tr("Review…"), allow}},
                   tr("Not Now"));
}

void SourceNotices::showClashes(const std::vector<std::string>& clashes) {
    if (clashes.empty())
        return;
    const QString lead = tr("These were changed both here and in their source:");
    QString text = lead;
    for (qsizetype i = 0; i < std::min<qsizetype>(std::ssize(clashes), mostLinesInNotice); ++i)
        text += "\n• " + qt(clashes[static_cast<std::size_t>(i)]).left(200);
    std::vector<NoticeChoice> choices;
    if (std::ssize(clashes) > mostLinesInNotice)
        choices.push_back({"clashes", tr("Show All %1…").arg(clashes.size()), [=, this] {
                               showNoteList(m_notices.window(), tr("Changed on Both Sides"), lead,
                                            clashes);
                           }});
    m_notices.post(clashNotice, text, choices);
}

} // namespace dabble
