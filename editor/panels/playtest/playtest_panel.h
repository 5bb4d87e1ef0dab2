#pragma once

#include "editor/panels/playtest/playtest_session.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace dabble {

/// The playtester's switch, its progress and its findings.
class PlaytestPanel : public QWidget {
    Q_OBJECT

public:
    PlaytestPanel(Document& document, PlaytestSession& session);

    QSize sizeHint() const override { return {600, 160}; }

signals:
    /// The user wants to see this place of the open level.
    void placeChosen(dabble::Vec2 world);

private:
    const playtest::Finding* chosen() const;
    void refresh();
    void listFindings();
    QString statusText() const;
    void showChosen();
    void watchChosen();
    void saveWin();

    Document& m_document;
    PlaytestSession& m_session;
    QCheckBox* m_switch;
    QLabel* m_status;
    QPushButton* m_watch;
    QPushButton* m_save;
    QTreeWidget* m_list;
    QLabel* m_hint;
};

} // namespace dabble
