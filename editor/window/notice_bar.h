#pragma once

#include <QWidget>
#include <functional>

namespace dabble {

struct NoticeChoice {
    QString name; ///< The button's object name.
    QString text;
    std::function<void()> act;
};

/// Non-modal messages above the viewport. Each stays until it is answered or dismissed.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent);

    /// Shows a notice, replacing any with the same `key`, which is also the notice's object name.
    /// `dismissal` labels a button that only closes the notice.
    void post(const QString& key, const QString& text,
              const std::vector<NoticeChoice>& choices = {},
              const QString& dismissal = tr("Dismiss"));
    void withdraw(const QString& key);
};

} // namespace dabble
