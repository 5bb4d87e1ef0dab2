#pragma once

#include "editor/document/storage/recovery_keeper.h"

namespace dabble {

class NoticeBar;

/// Keeps this editor's recovery copy, and offers to restore copies left by crashes: every copy at
/// startup, and a project's own copies whenever that project is opened.
class RecoveryOffers : public QObject {
    Q_OBJECT

public:
    /// `mayClose` asks about the work that recovering would replace.
    RecoveryOffers(Document& document, QWidget* window, NoticeBar& notices,
                   std::function<bool()> mayClose);

signals:
    void recovered();

private:
    /// Offers the copies of the project in `folder`, or of every project if `folder` is empty.
    void offer(const QString& folder);
    void showNext();
    void recover(const OrphanedCopy& copy);
    void discard(const OrphanedCopy& copy);
    void forget(const OrphanedCopy& copy);

    Document& m_document;
    QWidget* m_window;
    NoticeBar& m_notices;
    std::function<bool()> m_mayClose;
    RecoveryKeeper m_keeper;
    std::vector<OrphanedCopy> m_offers; ///< The notice shows the first copy.
};

} // namespace dabble
