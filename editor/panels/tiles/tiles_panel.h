#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QMenu;
class QScrollArea;
class QToolButton;

namespace dabble {

class ChoiceBox;
class NumberField;
class SheetView;
class SurfaceRow;
class TerrainControls;
class TileTool;
class ValueRow;
struct TileStamp;

/// Chooses what the brush paints, and sets the chosen tiles' collision, surface and animation.
class TilesPanel : public QWidget {
    Q_OBJECT

public:
    TilesPanel(Document& document, TileTool& tool);

signals:
    void settingsWanted();

private:
    void touchUpChosen();
    QWidget* makeTileControls();
    void connectTileControls();
    /// Shows the tileset of a layer that has just become active.
    void followLayer();
    void showTile(const Tileset* tileset);
    void refresh();
    void fillAddMenu(QMenu& menu);
    QWidget* makeCollectionControls();
    void fillTileMenu(QMenu& menu);
    void editProperties();
    /// Shows where a tile that was picked from the level comes from.
    void followStamp(const TileStamp& stamp);
    /// Applies `change` to each chosen tile, passing the tile's index among the chosen tiles.
    void editChosen(Draft& draft, const std::function<void(Tile&, std::size_t)>& change) const;

    Document& m_document;
    TileTool& m_tool;
    std::string m_name;
    std::optional<AssetId> m_selected; ///< The selected asset at the last refresh.
    ChoiceBox* m_tilesets;
    SheetView* m_sheet;
    QScrollArea* m_scroll;
    QLabel* m_hint;
    QWidget* m_collectionControls = nullptr;
    QToolButton* m_remove;
    QToolButton* m_properties;
    QWidget* m_controls = nullptr;
    ChoiceBox* m_collision;
    SurfaceRow* m_surface = nullptr;
    QToolButton* m_animate;
    NumberField* m_duration;
    QToolButton* m_shapes = nullptr;
    ChoiceBox* m_role = nullptr;
    NumberField* m_weight = nullptr;
    QListWidget* m_terrainList;
    TerrainControls* m_terrains = nullptr;
    ValueRow* m_value = nullptr;
    QList<QWidget*> m_forPictures;
    QList<QWidget*> m_forValues;
    std::pair<std::string, std::string>
        m_layer; ///< The open level and its active layer at the last refresh.
};

} // namespace dabble
