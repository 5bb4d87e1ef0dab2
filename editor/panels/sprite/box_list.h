#pragma once

#include "editor/tools/box_tool.h"

#include <QWidget>

class QListWidget;
class QListWidgetItem;
class QMenu;
class QPushButton;
class QToolButton;

namespace dabble {

/// The names of the sprite's boxes and points, which can be added, renamed, removed and put to use.
class BoxList : public QWidget {
    Q_OBJECT

public:
    BoxList(SpriteSession& session, BoxTool& tool);

private:
    void refresh();
    void rename(QListWidgetItem* item);
    void fillUseMenu(QMenu& menu);
    /// Changes the selected entities that show the sprite, or else all in the level that do.
    void use(const QString& text, const std::function<void(Entity&)>& change);
    /// Makes the entity follow the point, as a part of one that shows the sprite.
    void attach(const std::string& id);
    std::vector<std::string> wearers() const;

    SpriteSession& m_session;
    QListWidget* m_list;
    QToolButton* m_remove;
    QPushButton* m_use;
    bool m_syncing = false;
};

} // namespace dabble
