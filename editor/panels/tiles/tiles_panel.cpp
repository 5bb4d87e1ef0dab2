#include "editor/panels/tiles/tiles_panel.h"

#include "core/model/schema/schema.h"
#include "editor/document/edits/art/pixel_edits.h"
#include "editor/document/edits/layer_edits.h"
#include "editor/document/maps/auto_layer_edits.h"
#include "editor/document/text.h"
#include "editor/panels/tiles/properties_dialog.h"
#include "editor/panels/tiles/shape_dialog.h"
#include "editor/panels/tiles/sheet_view.h"
#include "editor/panels/tiles/surface_row.h"
#include "editor/panels/tiles/terrain_controls.h"
#include "editor/panels/tiles/value_row.h"
#include "editor/tools/tile_tool.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/field_edits.h"
#include "editor/widgets/number_field.h"
#include "editor/widgets/style.h"
#include "editor/widgets/thumbnails.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>

namespace dabble {
namespace {

const Hints& tileStepHints() {
    const Type& tile = *typeOf<Tileset>().property("tiles")->type->item;
    return tile.property("animation")->type->item->property("duration")->hints;
}

} // namespace

TilesPanel::TilesPanel(Document& document, TileTool& tool)
    : m_document(document), m_tool(tool), m_tilesets(new ChoiceBox),
      m_sheet(new SheetView(document)), m_scroll(new QScrollArea), m_hint(hintLabel({})),
      m_remove(
          iconButton("delete", tr("Remove the chosen tiles, also from where they are painted"))),
      m_properties(iconButton("properties", tr("Custom properties of the chosen tiles"))),
      m_collision(new ChoiceBox),
      m_animate(iconButton("play", tr("The first of the chosen tiles shows them all in turn"))),
      m_duration(new NumberField(tileStepHints())), m_terrainList(new QListWidget) {
    QToolButton* add = iconButton("add", tr("New tileset"));
    QToolButton* settings = iconButton("settings", tr("Tile size, margin and spacing"));
    add->setObjectName("add tileset");
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    m_tilesets->setAccessibleName(tr("Tileset"));
    m_tilesets->setPlaceholderText(tr("No tileset"));
    m_sheet->setObjectName("tile sheet");
    m_scroll->setWidget(m_sheet);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 4, 4, 4);
    grid->setSpacing(4);
    grid->addWidget(m_tilesets, 0, 0);
    grid->addWidget(add, 0, 1);
    QToolButton* touchUp = iconButton("pencil", tr("Touch up the chosen tile's pixels"));
    touchUp->setObjectName("touch up tile");
    connect(touchUp, &QToolButton::clicked, this, &TilesPanel::touchUpChosen);
    grid->addWidget(touchUp, 0, 2);
    grid->addWidget(settings, 0, 3);
    grid->addWidget(m_terrainList, 1, 0, 1, 4);
    grid->addWidget(m_scroll, 2, 0, 1, 4);
    grid->addWidget(m_hint, 2, 0, 1, 4);
    grid->addWidget(m_collectionControls = makeCollectionControls(), 3, 0, 1, 4);
    grid->addWidget(m_controls = makeTileControls(), 4, 0, 1, 4);
    connectTileControls();

    connect(add->menu(), &QMenu::aboutToShow, this, [=, this] { fillAddMenu(*add->menu()); });
    connect(settings, &QToolButton::clicked, this, [this] {
        if (!m_name.empty())
            m_document.selectAsset({Refers::Tileset, m_name});
        emit settingsWanted();
    });
    connect(m_tilesets, &QComboBox::activated, this, [this](int row) {
        m_name = m_tilesets->itemText(row).toStdString();
        m_document.selectAsset({Refers::Tileset, m_name});
        refresh();
    });
    connect(m_sheet, &SheetView::chosen, this, [this, &tool] {
        tool.setStamp(m_sheet->chosenStamp());
        if (tool.mode() == ToolMode::Entities || tool.mode() >= ToolMode::Erase)
            tool.setMode(ToolMode::Brush);
        refresh();
    });
    connect(&tool, &TileTool::picked, this, [this, &tool] { followStamp(tool.stamp()); });
    connect(&document, &Document::projectChanged, this, &TilesPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &TilesPanel::refresh);
    refresh();
}

void TilesPanel::touchUpChosen() {
    const Project& project = m_document.project();
    const Tileset* tileset = findAsset(project.tilesets, m_name);
    const std::vector<int> ids = m_sheet->chosenIds();
    const Tile* tile = tileset && !ids.empty() ? tileset->find(ids.front()) : nullptr;
    const Sprite* own = tile ? findAsset(project.sprites, tile->sprite) : nullptr;
    if (own && tile->frame < std::ssize(own->frames))
        emit m_document.spriteRequested(tile->sprite,
                                        areaOf(own->frames[static_cast<std::size_t>(tile->frame)]));
    else if (tileset && !ids.empty() && project.sprites.contains(tileset->sprite))
        emit m_document.spriteRequested(tileset->sprite, areaOf(tileset->areaOf(ids.front())) |
                                                             areaOf(tileset->areaOf(ids.back())));
    else
        emit m_document.explained(tr("Choose a tile that has a picture first."));
}

QWidget* TilesPanel::makeTileControls() {
    m_role = new ChoiceBox;
    for (const char* choice : choicesOf(TileCollision::None))
        m_collision->addItem(schemaText(labelFor(choice)));
    for (const char* choice : choicesOf(TileRole::None))
        m_role->addItem(schemaText(labelFor(choice)));
    m_collision->setObjectName("collision");
    m_collision->setAccessibleName(tr("Collision"));
    m_collision->setPlaceholderText(tr("Own shapes"));
    m_role->setObjectName("role");
    m_role->setAccessibleName(tr("Role"));
    m_shapes = iconButton("collider", tr("Draw or trace the chosen tiles' collision shapes"));
    m_shapes->setObjectName("tile shapes");
    m_properties->setObjectName("tile properties");
    m_weight = new NumberField({.min = 0}, tr("Weight"));
    m_weight->setAccessibleName(tr("Weight"));
    m_weight->setToolTip(plainTip(
        tr("How often a terrain or a random brush chooses this tile, beside others that fit")));
    m_animate->setObjectName("animate");
    m_animate->setCheckable(true);
    m_duration->setAccessibleName(tr("Seconds for each tile"));
    const auto editEach = [this](Draft& draft, const std::function<void(Tile&)>& change) {
        editChosen(draft, [&](Tile& tile, std::size_t) { change(tile); });
    };
    m_surface = new SurfaceRow(m_document, editEach);
    m_value = new ValueRow(m_document, editEach);
    m_terrains = new TerrainControls(m_document, m_tool, *m_sheet, *m_terrainList);

    auto* controls = new QWidget;
    auto* grid = new QGridLayout(controls);
    grid->setContentsMargins(4, 0, 0, 0);
    grid->setSpacing(4);
    grid->setColumnStretch(1, 1);
    const auto addRow = [&](const QString& text, const QList<QWidget*>& widgets) {
        auto* row = new QHBoxLayout;
        for (QWidget* widget : widgets)
            row->addWidget(widget, widget->inherits("QToolButton") ? 0 : 1);
        QWidget* label = plainLabel(text);
        const int number = grid->rowCount();
        grid->addWidget(label, number, 0);
        grid->addLayout(row, number, 1);
        return widgets + QList{label};
    };
    addRow(tr("Collision"), {m_collision, m_shapes, m_properties});
    addRow(tr("Role"), {m_role, m_weight});
    addRow(tr("Surface"), {m_surface});
    m_forPictures = {m_weight};
    m_forPictures += addRow(tr("Animate"), {m_animate, m_duration});
    m_forPictures += addRow(tr("Terrain"), {m_terrains});
    m_forValues = addRow(tr("Value"), {m_value});
    return controls;
}

void TilesPanel::connectTileControls() {
    connect(m_properties, &QToolButton::clicked, this, &TilesPanel::editProperties);
    connect(m_shapes, &QToolButton::clicked, this,
            [this] { ShapeDialog(m_document, m_name, m_sheet->chosenIds(), this).exec(); });
    connect(m_collision, &QComboBox::activated, this, [this](int row) {
        m_document.edit(tr("Change Collision"), [&](Draft& draft) {
            editChosen(draft, [row](Tile& tile, std::size_t) {
                tile.collision = static_cast<TileCollision>(row);
                tile.shapes.clear();
            });
        });
    });
    connect(m_role, &QComboBox::activated, this, [this](int row) {
        m_document.edit(tr("Change Role"), [&](Draft& draft) {
            editChosen(draft,
                       [row](Tile& tile, std::size_t) { tile.role = static_cast<TileRole>(row); });
        });
    });
    connectEdits(m_weight, m_document, tr("Change Weight"), [this](Draft& draft, double weight) {
        editChosen(draft, [weight](Tile& tile, std::size_t) { tile.probability = weight; });
    });
    connect(m_animate, &QToolButton::clicked, this, [this](bool on) {
        std::vector<TileStep> steps;
        for (const int id : on ? m_sheet->chosenIds() : std::vector<int>())
            steps.push_back({.tile = id});
        m_document.edit(tr("Animate Tile"), [&](Draft& draft) {
            editChosen(draft, [&](Tile& tile, std::size_t place) {
                if (place == 0)
                    tile.animation = steps;
            });
        });
    });
    connectEdits(m_duration, m_document, tr("Retime Tile"), [this](Draft& draft, double seconds) {
        editChosen(draft, [seconds](Tile& tile, std::size_t) {
            for (TileStep& step : tile.animation)
                step.duration = seconds;
        });
    });
}

void TilesPanel::editChosen(Draft& draft,
                            const std::function<void(Tile&, std::size_t)>& change) const {
    const auto found = draft.project.tilesets.find(m_name);
    if (found == draft.project.tilesets.end())
        return;
    Tileset& tileset = found->second.edit();
    std::size_t place = 0;
    for (const int id : m_sheet->chosenIds())
        change(editTile(tileset, id), place++);
    if (!tileset.sprite.empty())
        std::erase_if(tileset.tiles, [](const Tile& tile) { return tile == Tile{.id = tile.id}; });
}

void TilesPanel::fillAddMenu(QMenu& menu) {
    menu.clear();
    for (const std::string& sprite : m_document.project().names(Refers::Sprite))
        menu.addAction(tr("Cut Up %1").arg(menuText(sprite)), [this, sprite] {
            m_document.edit(tr("New Tileset"), [&](Draft& draft) { addTileset(draft, sprite); });
        });
    if (menu.isEmpty())
        menu.addAction(tr("Import a PNG first"))->setEnabled(false);
    menu.addSeparator();
    menu.addAction(tr("Collection of Separate Sprites"),
                   [this] { m_document.edit(tr("New Tileset"), addCollection); })
        ->setObjectName("add collection");
}

QWidget* TilesPanel::makeCollectionControls() {
    QToolButton* add = iconButton("add", tr("Add a sprite, or one of its frames, as a tile"));
    add->setObjectName("add tiles");
    add->setText(tr("Add Tiles"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    connect(add->menu(), &QMenu::aboutToShow, this, [=, this] { fillTileMenu(*add->menu()); });
    m_remove->setObjectName("remove tiles");
    connect(m_remove, &QToolButton::clicked, this, [this] {
        m_document.edit(tr("Remove Tiles"), [this](Draft& draft) {
            removeFromCollection(draft, m_name, m_sheet->chosenIds());
        });
        emit m_sheet->chosen();
    });
    auto* controls = new QWidget;
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins({});
    row->addWidget(add);
    row->addStretch();
    row->addWidget(m_remove);
    return controls;
}

void TilesPanel::fillTileMenu(QMenu& menu) {
    constexpr std::size_t mostFramesListed = 64;
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const Project& project = m_document.project();
    for (const auto& entry : project.sprites) {
        const Sprite& sprite = *entry.second;
        const auto add = [this, name = entry.first](std::optional<int> frame) {
            return [=, this] {
                m_document.edit(tr("Add Tiles"),
                                [&](Draft& draft) { addToCollection(draft, m_name, name, frame); });
            };
        };
        const auto iconAt = [&](std::size_t frame) {
            return thumbnail(frameImage(project, sprite, frame), 16);
        };
        const QString label = menuText(entry.first);
        if (sprite.frames.size() == 1) {
            menu.addAction(iconAt(0), label, add({}));
            continue;
        }
        QMenu* frames = menu.addMenu(iconAt(0), label);
        frames->addAction(tr("All Frames"), add({}));
        for (std::size_t i = 0; i < std::min(sprite.frames.size(), mostFramesListed); ++i)
            frames->addAction(iconAt(i), tr("Frame %1").arg(i), add(static_cast<int>(i)));
    }
    if (menu.isEmpty())
        menu.addAction(tr("Import a PNG first"))->setEnabled(false);
    auto* value = new QAction(tr("A Value for Auto-Layers"), &menu);
    connect(value, &QAction::triggered, this, [this] {
        int id = 0;
        m_document.edit(tr("Add Tiles"), [&](Draft& draft) {
            id = addValue(draft.project.tilesets.at(m_name).edit());
        });
        m_sheet->showTile(id);
        emit m_sheet->chosen();
    });
    menu.insertAction(project.tilesets.at(m_name)->holdsValues() ? menu.actions().first() : nullptr,
                      value);
}

void TilesPanel::editProperties() {
    const Tile* first =
        m_document.project().tilesets.at(m_name)->find(m_sheet->chosenIds().front());
    PropertiesDialog dialog(tr("Tile Properties"), first ? first->properties : CustomProperties(),
                            this);
    if (dialog.exec() == QDialog::Accepted)
        m_document.edit(tr("Change Tile Properties"), [&](Draft& draft) {
            editChosen(draft,
                       [&](Tile& tile, std::size_t) { tile.properties = dialog.properties(); });
        });
}

void TilesPanel::followStamp(const TileStamp& stamp) {
    if (stamp.cells.size() != 1 || !stamp.cells[0])
        return;
    m_name = stamp.tilesets[static_cast<std::size_t>(stamp.cells[0].tileset())];
    m_sheet->setTileset(m_name);
    if (const auto area = m_sheet->showTile(stamp.cells[0].tile()))
        m_scroll->ensureVisible(area->center().x(), area->center().y());
    refresh();
}

void TilesPanel::followLayer() {
    const Level& level = m_document.level();
    const Selection& selection = m_document.selection();
    if (const std::pair now(selection.level, selection.layer); std::exchange(m_layer, now) == now)
        return;
    const Layer* layer = level.findLayer(selection.layer);
    for (const Shared<Layer>& other : level.layers)
        layer = selection.layer.empty() && !other->tilesets.empty() ? other.get() : layer;
    if (layer && layer->rules && layer->rules->runs)
        layer = level.findLayer(layer->rules->source);
    if (!layer || layer->tilesets.empty() || std::ranges::count(layer->tilesets, m_name) > 0)
        return;
    m_name = layer->tilesets[0];
    m_sheet->setTileset(m_name);
    // Values are of use only on their own layer, and nothing else is of use there.
    const auto holdsValues = [this](const std::string& name) {
        const Tileset* tileset = findAsset(m_document.project().tilesets, name);
        return tileset && tileset->holdsValues();
    };
    if (holdsValues(m_name) &&
        m_sheet->showTile(m_document.project().tilesets.at(m_name)->tiles.front().id))
        m_tool.setStamp(m_sheet->chosenStamp());
    else if (std::ranges::any_of(m_tool.stamp().tilesets, holdsValues))
        m_tool.setStamp({});
}

void TilesPanel::refresh() {
    followLayer();
    const Project& project = m_document.project();
    const std::optional<AssetId>& asset = m_document.selection().asset;
    if (std::exchange(m_selected, asset) != asset && asset && asset->kind == Refers::Tileset)
        m_name = asset->name;
    if (!project.tilesets.contains(m_name))
        m_name = project.tilesets.empty() ? "" : project.tilesets.begin()->first;
    QStringList names;
    for (const auto& entry : project.tilesets)
        names += qt(entry.first);
    m_tilesets->setItems(names, names.indexOf(qt(m_name)));
    const Tileset* tileset = findAsset(project.tilesets, m_name);
    const bool isCollection = tileset && tileset->sprite.empty();
    m_hint->setText(tileset ? tr("Add sprites of any size to paint with.")
                            : tr("Take a tileset from the Library, or import a PNG and press + to "
                                 "cut it into tiles."));
    m_hint->setVisible(!tileset || (isCollection && tileset->tiles.empty()));
    m_collectionControls->setVisible(isCollection);
    m_sheet->setTileset(m_name);
    m_terrains->showTileset(m_name);
    showTile(tileset);
}

void TilesPanel::showTile(const Tileset* tileset) {
    const bool holdsValues = tileset && tileset->holdsValues();
    for (QWidget* widget : m_forPictures + m_forValues)
        widget->setVisible(m_forValues.contains(widget) == holdsValues);
    const std::vector<int> ids = m_sheet->chosenIds();
    const Tile* found = ids.empty() ? nullptr : tileset->find(ids.front());
    const Tile first = found ? *found : Tile();
    m_controls->setEnabled(tileset != nullptr);
    for (QWidget* widget : QList<QWidget*>{m_remove, m_properties, m_collision, m_shapes, m_role,
                                           m_weight, m_surface, m_value})
        widget->setEnabled(!ids.empty());
    m_collision->setCurrentIndex(first.shapes.empty() ? static_cast<int>(first.collision) : -1);
    m_role->setCurrentIndex(static_cast<int>(first.role));
    m_weight->setValue(first.probability);
    m_value->showTile(first);
    m_surface->showTile(first);
    m_animate->setChecked(!first.animation.empty());
    m_animate->setEnabled(ids.size() > 1 || !first.animation.empty());
    m_duration->setEnabled(!first.animation.empty());
    m_duration->setValue((first.animation.empty() ? TileStep() : first.animation[0]).duration);
}

} // namespace dabble
