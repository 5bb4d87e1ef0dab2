#pragma once

#include <QWidget>
#include <functional>

namespace dabble {

struct NoticeChoice {
    QString name; ///< The button's object name.
    QString text;
    std::function<void()> act;
};

/// Lines above the viewport that stay until they are dealt with, and keep nobody from working.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent);

    /// Replaces the notice that has this `key`, which is also its object name. `dismissal` labels
    /// a button that only puts it away.
    void post(const QString& key, const QString& text,
              const std::vector<NoticeChoice>& choices = {},
              const QString& dismissal = tr("Dismiss"));
    void withdraw(const QString& key);
};

} // namespace dabble
