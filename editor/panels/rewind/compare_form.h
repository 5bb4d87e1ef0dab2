#pragma once

#include "editor/panels/rewind/trails.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedLayout;
class QTreeWidget;

namespace dabble {

/// Pins the values as A, lists how B differs, and keeps either.
class CompareForm : public QWidget {
    Q_OBJECT

public:
    CompareForm(Document& document, Trails& trails);

private:
    void refresh();

    Document& m_document;
    Trails& m_trails;
    QStackedLayout* m_pages;
    QLabel* m_hint;
    QTreeWidget* m_list;
    QPushButton* m_keepA;
    QPushButton* m_keepB;
};

} // namespace dabble
