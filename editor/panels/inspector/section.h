#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace dabble {

/// A titled part of the inspector that folds away.
class Section : public QWidget {
    Q_OBJECT

public:
    Section(const QString& icon, const QString& title, const QString& help, bool open);

    void addToHeader(QWidget* button);
    /// The summary shows faintly beside the title.
    void setTitle(const QString& title, const QString& summary = {});
    void addToBody(QWidget* widget);

signals:
    void toggled(bool open);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitTitle();

    QString m_fullTitle;
    QString m_fullSummary;
    QHBoxLayout* m_header;
    QVBoxLayout* m_body;
    QPushButton* m_title;
    QLabel* m_summary;
};

} // namespace dabble
