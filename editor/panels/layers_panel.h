#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QTreeWidget;
class QTreeWidgetItem;
class QLabel;

namespace dabble {

/// The open level's layers, with the frontmost at the top.
class LayersPanel : public QWidget {
    Q_OBJECT

public:
    explicit LayersPanel(Document& document);

    QSize sizeHint() const override { return {200, 300}; }

signals:
    void rulesWanted();

private:
    QLayout* makeButtons();
    void refresh();
    void choose(QTreeWidgetItem* item, int column);

    Document& m_document;
    QLabel* m_hint = nullptr;
    QTreeWidget* m_list;
    QList<QWidget*> m_needLayer;
    QWidget* m_adopt = nullptr;
    QToolButton* m_rules = nullptr;
};

} // namespace dabble
