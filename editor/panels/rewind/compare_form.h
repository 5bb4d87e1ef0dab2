#pragma once

#include "editor/panels/rewind/trails.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedLayout;
class QTreeWidget;

namespace dabble {

/// An A/B comparison: pins the project's values as A, lists how the current values (B) differ, and
/// lets the user keep either set.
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
