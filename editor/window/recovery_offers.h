#pragma once

#include "editor/document/recovery_keeper.h"

namespace dabble {

class NoticeBar;

/// Keeps this editor's recovery copy, and offers those that crashes have left: all of them at the
/// start, and a project's own whenever it is opened.
class RecoveryOffers : public QObject {
    Q_OBJECT

public:
    /// `mayClose` asks about the work that recovering would replace.
    RecoveryOffers(Document& document, QWidget* window, NoticeBar& notices,
                   std::function<bool()> mayClose);

signals:
    void recovered();

private:
    /// With no `folder`, those of every project.
    void offer(const QString& folder);
    void showNext();
    void recover(const LeftCopy& copy);
    void discard(const LeftCopy& copy);
    void forget(const LeftCopy& copy);

    Document& m_document;
    QWidget* m_window;
    NoticeBar& m_notices;
    std::function<bool()> m_mayClose;
    RecoveryKeeper m_keeper;
    std::vector<LeftCopy> m_offers; ///< The first is showing.
};

} // namespace dabble
