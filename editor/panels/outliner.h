#pragma once

#include "editor/document/document.h"

#include <QTreeWidget>
#include <unordered_map>

class QLabel;

namespace dabble {

/// The open level's entities under their layers and parents, with the frontmost at the top.
/// Dropping entities on another entity makes them its children.
class Outliner : public QTreeWidget {
    Q_OBJECT

public:
    explicit Outliner(Document& document);

    QSize sizeHint() const override { return {200, 300}; }

protected:
    void dropEvent(QDropEvent* event) override;

private:
    void refresh();
    void rebuild(const std::vector<std::string>& layers);
    void showSelection();

    Document& m_document;
    QLabel* m_hint = nullptr;
    std::vector<Shared<Entity>> m_shown;
    std::vector<std::string> m_layers;
    std::unordered_map<std::string, QTreeWidgetItem*> m_rows; ///< By id.
    std::vector<std::string> m_selected;
    bool m_syncing = false;
};

} // namespace dabble
