#include "editor/panels/tiles/terrain_controls.h"

#include "editor/document/text.h"
#include "editor/panels/tiles/sheet_view.h"
#include "editor/panels/tiles/tile_images.h"
#include "editor/tools/terrains/terrain_layouts.h"
#include "editor/tools/tile_tool.h"
#include "editor/widgets/style.h"
#include "editor/widgets/thumbnails.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace dabble {

TerrainControls::TerrainControls(Document& document, TileTool& tool, SheetView& sheet,
                                 QListWidget& list)
    : m_document(document), m_tool(tool), m_sheet(sheet), m_list(list),
      m_mark(iconButton("autotile", tr("Mark the chosen terrain on the tiles: the centre and every "
                                       "side and corner that joins a neighbour"))) {
    m_mark->setObjectName("mark autotiles");
    m_mark->setCheckable(true);
    QToolButton* layout = iconButton(
        "recognise",
        tr("Make a terrain of the chosen tiles, if they are in a usual layout of 9, 16 or 47"));
    layout->setObjectName("recognise terrain");
    layout->setText(tr("From Layout"));
    m_mark->setText(tr("Mark"));
    QToolButton* more = iconButton("more", tr("Add, change or remove terrains"));
    more->setObjectName("terrain menu");
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (QToolButton* button : {layout, m_mark}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        row->addWidget(button);
    }
    row->addStretch();
    row->addWidget(more);

    list.setObjectName("terrains");
    list.setAccessibleName(tr("Terrains"));
    list.setFlow(QListView::LeftToRight);
    list.setWrapping(true);
    list.setResizeMode(QListView::Adjust);
    list.setIconSize({24, 24});
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto chooseItem = [this](QListWidgetItem* item) {
        choose(m_rows.at(static_cast<std::size_t>(m_list.row(item))));
    };
    connect(&list, &QListWidget::itemClicked, this, chooseItem);
    connect(&list, &QListWidget::itemActivated, this, chooseItem);
    connect(&sheet, &SheetView::chosen, &list, &QListWidget::clearSelection);
    connect(m_mark, &QToolButton::toggled, this, [this](bool isMarking) {
        const TerrainSet* set = currentSet();
        if (!isMarking && set && tileOfTerrain(*set, m_current.terrain))
            choose(m_current);
        else
            showTileset(m_name);
    });
    connect(layout, &QToolButton::clicked, this, &TerrainControls::recognise);
    connect(more->menu(), &QMenu::aboutToShow, this, [=, this] { fillMenu(*more->menu()); });
}

const TerrainSet* TerrainControls::currentSet() const {
    return findTerrainSet(findAsset(m_document.project().tilesets, m_name), m_current);
}

void TerrainControls::showTileset(const std::string& name) {
    const bool isOther = m_name != name;
    m_name = name;
    if (isOther || !currentSet())
        m_current = {};
    m_sheet.setMarking(m_mark->isChecked() ? std::optional(m_current) : std::nullopt);
    const Project& project = m_document.project();
    const Tileset* tileset = findAsset(project.tilesets, name);
    const auto sheet = tileset ? project.sprites.find(tileset->sprite) : project.sprites.end();
    std::pair shown(tileset ? tileset->terrainSets : std::vector<TerrainSet>(),
                    sheet == project.sprites.end() ? Shared<Sprite>() : sheet->second);
    if (m_shown != shown) {
        m_shown = std::move(shown);
        fillList(tileset);
    }
    if (m_mark->isChecked())
        m_list.setCurrentRow(
            static_cast<int>(std::ranges::find(m_rows, m_current) - m_rows.begin()));
}

void TerrainControls::fillList(const Tileset* tileset) {
    constexpr int rowHeight = 30;
    m_list.clear();
    m_rows.clear();
    for (std::size_t index = 0; tileset && index < tileset->terrainSets.size(); ++index) {
        const TerrainSet& set = tileset->terrainSets[index];
        int number = 0;
        for (const TerrainType& terrain : set.terrains) {
            m_rows.push_back({index, ++number});
            QImage picture(1, 1, QImage::Format_ARGB32);
            picture.fill(terrain.color.argb());
            if (const auto tile = tileOfTerrain(set, number))
                picture = tileImage(m_document.project(), m_name, *tile);
            auto* item =
                new QListWidgetItem(thumbnail(picture, 24),
                                    qt(terrain.name.empty() ? set.name : terrain.name), &m_list);
            item->setToolTip(
                plainTip(tr("Paint with this terrain of the set “%1”").arg(qt(set.name))));
        }
    }
    int length = 0;
    for (int row = 0; row < m_list.count(); ++row)
        length += m_list.sizeHintForIndex(m_list.model()->index(row, 0)).width();
    m_list.setFixedHeight((length > m_list.parentWidget()->width() - 8 ? 2 : 1) * rowHeight +
                          2 * m_list.frameWidth());
    m_list.setVisible(!m_rows.empty());
}

void TerrainControls::choose(TerrainId id) {
    m_current = id;
    showTileset(m_name);
    const TerrainSet* set = currentSet();
    if (!set)
        return;
    m_list.setCurrentRow(static_cast<int>(std::ranges::find(m_rows, id) - m_rows.begin()),
                         QItemSelectionModel::ClearAndSelect);
    if (!tileOfTerrain(*set, id.terrain)) {
        m_tool.setStamp({});
        return m_mark->setChecked(true);
    }
    m_tool.setTerrain(m_name, id);
    if (m_tool.mode() == ToolMode::Entities || m_tool.mode() >= ToolMode::Erase)
        m_tool.setMode(ToolMode::Brush);
}

void TerrainControls::edit(const QString& text, const std::function<TerrainId(Tileset&)>& change) {
    if (!m_document.project().tilesets.contains(m_name))
        return;
    TerrainId next;
    m_document.edit(text,
                    [&](Draft& draft) { next = change(draft.project.tilesets.at(m_name).edit()); });
    choose(next);
}

void TerrainControls::recognise() {
    const Project& project = m_document.project();
    const Tileset* tileset = findAsset(project.tilesets, m_name);
    const Sprite* sheet = tileset ? findAsset(project.sprites, tileset->sprite) : nullptr;
    CellRect block = m_sheet.chosenBlock();
    if (sheet && m_sheet.chosenIds().size() < 2) {
        const auto [columns, rows] = tileset->gridOf(*sheet->image);
        block = {0, 0, columns, rows};
    }
    const auto set = sheet ? recogniseTerrain(project, *tileset, block) : std::nullopt;
    if (set)
        edit(tr("New Terrain"), [&](Tileset& own) { return addTerrainSet(own, *set); });
    emit m_document.explained(
        set ? tr("The usual layout that fits best was taken. Press Mark to check it.")
            : tr("Drag over a block of 9, 16 or 47 tiles first, or mark the tiles by hand."));
}

void TerrainControls::fillMenu(QMenu& menu) {
    menu.clear();
    for (const auto& entry : {std::pair(TerrainKind::Edge, tr("New Set That Joins Cells")),
                              {TerrainKind::Corner, tr("New Set of Corners")}})
        menu.addAction(entry.second, [this, kind = entry.first] {
            edit(tr("New Terrain"),
                 [kind](Tileset& own) { return addTerrainSet(own, {.kind = kind}); });
        });
    const TerrainSet* set = currentSet();
    if (!set)
        return;
    const TerrainId id = m_current;
    const auto index = static_cast<std::size_t>(id.terrain - 1);
    const auto change = [=, this](const std::function<void(TerrainSet&)>& apply) {
        edit(tr("Change Terrain"), [&](Tileset& own) {
            apply(own.terrainSets[id.set]);
            return id;
        });
    };
    const TerrainType terrain = set->terrains[index];
    menu.addSection(menuText(terrain.name));
    menu.addAction(tr("Add a Terrain to Its Set"), [=, this] {
        edit(tr("New Terrain"), [&](Tileset& own) { return addTerrain(own, id.set); });
    });
    menu.addAction(tr("Rename…"), [=, this] {
        if (const QString name = QInputDialog::getText(this, tr("Change Terrain"), tr("Name"),
                                                       QLineEdit::Normal, qt(terrain.name));
            !name.isEmpty())
            change([&](TerrainSet& own) { own.terrains[index].name = name.toStdString(); });
    });
    menu.addAction(tr("Weight…"), [=, this] {
        const double weight = QInputDialog::getDouble(this, tr("Change Terrain"), tr("Weight"),
                                                      terrain.probability, 0, 1e6, 3);
        change([&](TerrainSet& own) { own.terrains[index].probability = weight; });
    });
    for (const auto& entry :
         {std::pair(&TerrainSet::flipX, tr("Tiles May Be Flipped Horizontally")),
          {&TerrainSet::flipY, tr("Tiles May Be Flipped Vertically")},
          {&TerrainSet::turns, tr("Tiles May Be Turned")}}) {
        QAction* action = menu.addAction(entry.second, [change, flag = entry.first](bool on) {
            change([&](TerrainSet& own) { own.*flag = on; });
        });
        action->setCheckable(true);
        action->setChecked(set->*entry.first);
    }
    menu.addAction(tr("Remove Terrain"), [=, this] {
        edit(tr("Remove Terrain"), [&](Tileset& own) {
            removeTerrain(own, id);
            return TerrainId();
        });
    });
}

} // namespace dabble
