#pragma once

#include "editor/document/document.h"
#include "editor/tools/terrains/terrain_edits.h"

#include <QWidget>

class QListWidget;
class QMenu;
class QToolButton;

namespace dabble {

class SheetView;
class TileTool;

/// A tileset's terrains: the list to paint from, and the buttons that make and mark them.
class TerrainControls : public QWidget {
    Q_OBJECT

public:
    /// `list` is filled with the terrains, and hidden while there are none.
    TerrainControls(Document& document, TileTool& tool, SheetView& sheet, QListWidget& list);

    void showTileset(const std::string& name);

private:
    void fillMenu(QMenu& menu);
    void fillList(const Tileset* tileset);
    void choose(TerrainId id);
    void recognise();
    /// One undo step. `change` returns the terrain to choose afterwards.
    void edit(const QString& text, const std::function<TerrainId(Tileset&)>& change);
    const TerrainSet* currentSet() const;

    Document& m_document;
    TileTool& m_tool;
    SheetView& m_sheet;
    QListWidget& m_list;
    QToolButton* m_mark;
    std::string m_name;
    TerrainId m_current;
    std::vector<TerrainId> m_rows;
    /// What the list shows.
    std::optional<std::pair<std::vector<TerrainSet>, Shared<Sprite>>> m_shown;
};

} // namespace dabble
