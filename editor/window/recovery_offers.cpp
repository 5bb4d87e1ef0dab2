#include "editor/window/recovery_offers.h"

#include "editor/document/storage/editor_locks.h"
#include "editor/document/storage/real_paths.h"
#include "editor/document/text.h"
#include "editor/window/messages.h"
#include "editor/window/notice_bar.h"

#include <QAbstractButton>
#include <QLocale>
#include <QMessageBox>

namespace dabble {

namespace {

QString describeCopy(const OrphanedCopy& copy) {
    const QString name = copy.name.isEmpty() ? RecoveryOffers::tr("Untitled") : copy.name.left(80);
    const QString time = QLocale().toString(copy.time, QLocale::ShortFormat);
    return copy.folder.isEmpty() ? RecoveryOffers::tr("“%1”, never saved, from %2").arg(name, time)
                                 : RecoveryOffers::tr("“%1” in %2, from %3")
                                       .arg(name, QDir::toNativeSeparators(copy.folder), time);
}

} // namespace

RecoveryOffers::RecoveryOffers(Document& document, QWidget* window, NoticeBar& notices,
                               std::function<bool()> mayClose)
    : m_document(document), m_window(window), m_notices(notices), m_mayClose(std::move(mayClose)),
      m_keeper(document) {
    connect(&document, &Document::replaced, this, [this] {
        if (!m_document.folder().isEmpty())
            offer(m_document.folder());
    });
    connect(&m_keeper, &RecoveryKeeper::failing, this, [this](const QString& cause) {
        if (cause.isEmpty())
            m_notices.withdraw("no_recovery_notice");
        else
            m_notices.post("no_recovery_notice",
                           tr("The recovery copy cannot be written, so save often: %1").arg(cause));
    });
    offer({});
}

void RecoveryOffers::offer(const QString& folder) {
    std::vector<OrphanedCopy> offers = orphanedCopies();
    std::erase_if(offers, [&](const OrphanedCopy& copy) {
        return !folder.isEmpty() &&
               (copy.folder.isEmpty() || fileIdentity(copy.folder) != fileIdentity(folder));
    });
    for (const OrphanedCopy& copy : offers)
        std::erase_if(m_offers, [&](const OrphanedCopy& old) { return old.path == copy.path; });
    m_offers.insert(m_offers.begin(), offers.begin(), offers.end());
    if (!offers.empty())
        showNext();
}

void RecoveryOffers::showNext() {
    if (m_offers.empty()) {
        m_notices.withdraw("recovery_notice");
        return;
    }
    const OrphanedCopy copy = m_offers.front();
    m_notices.post("recovery_notice",
                   tr("Dabble stopped with unsaved work:") + "\n" + describeCopy(copy),
                   {{"recover", tr("Recover"), [this, copy] { recover(copy); }},
                    {"discard", tr("Discard…"), [this, copy] { discard(copy); }},
                    {"later", tr("Later"), [this, copy] { forget(copy); }}},
                   {});
}

void RecoveryOffers::forget(const OrphanedCopy& copy) {
    std::erase_if(m_offers, [&](const OrphanedCopy& old) { return old.path == copy.path; });
    showNext();
}

void RecoveryOffers::recover(const OrphanedCopy& copy) {
    if (!m_mayClose())
        return;
    // Lock the copy until it is deleted, so that no other editor offers or recovers it meanwhile.
    const auto lock = takeLock(copy.path + ".lock");
    const bool restored = runOrShowError(m_window, tr("The work could not be recovered."), [&] {
        if (!QFileInfo::exists(copy.path))
            throw Error("", "", tr("Another window has recovered or discarded it.").toStdString());
        restoreCopy(m_document, copy);
    });
    // The project's drive may only be unplugged, so the copy is kept.
    if (restored && !copy.folder.isEmpty() && m_document.folder().isEmpty())
        m_notices.post("partly_recovered_notice",
                       tr("There is no project in %1 now, so these are only the files that you had "
                          "changed. The copy is kept, for when the project is back.")
                           .arg(QDir::toNativeSeparators(copy.folder)));
    else if (restored && m_keeper.flush())
        discardCopy(copy);
    if (restored || !QFileInfo::exists(copy.path))
        forget(copy);
    if (restored)
        emit recovered();
}

void RecoveryOffers::discard(const OrphanedCopy& copy) {
    QMessageBox box(QMessageBox::Warning, tr("Discard Unsaved Work"),
                    tr("Delete this unsaved work for good?") + "\n\n" + describeCopy(copy),
                    QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Cancel);
    box.button(QMessageBox::Discard)->setText(tr("Discard"));
    if (box.exec() != QMessageBox::Discard)
        return;
    discardCopy(copy);
    forget(copy);
}

} // namespace dabble
