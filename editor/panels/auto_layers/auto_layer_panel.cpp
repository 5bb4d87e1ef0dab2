#include "editor/panels/auto_layers/auto_layer_panel.h"

#include "editor/document/maps/auto_layer_edits.h"
#include "editor/document/maps/tile_stacker.h"
#include "editor/document/text.h"
#include "editor/panels/auto_layers/pattern_grid.h"
#include "editor/panels/auto_layers/tile_rule_form.h"
#include "editor/panels/auto_layers/tile_rule_list.h"
#include "editor/panels/tiles/sheet_view.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/style.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace dabble {
namespace {

QScrollArea* scrolling(QWidget* content) {
    auto* scroll = new QScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    return scroll;
}

} // namespace

AutoLayerPanel::AutoLayerPanel(Document& document)
    : m_document(document), m_content(new QWidget),
      m_hint(hintLabel(tr("Choose an auto-layer in the Layers panel, or add one there. Its rules "
                          "dress the values that you paint."))),
      m_source(new ChoiceBox), m_tileset(new ChoiceBox), m_ruleSet(new ChoiceBox),
      m_runs(new QCheckBox(tr("Run"))), m_list(new TileRuleList(document)), m_brush(new ChoiceBox),
      m_side(new ChoiceBox), m_pattern(new PatternGrid),
      m_stamps(new QCheckBox(tr("Place a block whole"))), m_sheet(new SheetView(document)),
      m_form(new TileRuleForm(document,
                              [this](Draft& draft) { return m_list->chosenRuleIn(draft); })) {
    auto* columns = new QHBoxLayout;
    columns->setSpacing(8);
    columns->addWidget(m_list, 4);
    columns->addLayout(makePatternColumn(), 3);
    columns->addLayout(makeTilesColumn(), 5);
    QScrollArea* options = scrolling(m_form);
    options->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    options->setMinimumWidth(m_form->minimumSizeHint().width() +
                             options->verticalScrollBar()->sizeHint().width());
    columns->addWidget(options, 3);
    auto* column = new QVBoxLayout(m_content);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(makeLayerRow());
    column->addLayout(columns, 1);
    auto* all = new QVBoxLayout(this);
    all->setContentsMargins(4, 4, 4, 4);
    all->addWidget(m_hint);
    all->addWidget(m_content);

    connect(m_list, &TileRuleList::chosen, this, [this] {
        if (const TileRule* rule = m_list->chosenRule();
            rule && !rule->tiles.empty() && !rule->tiles[0].empty()) {
            m_stamps->setChecked(rule->tiles[0].size() > 1);
            if (const auto area = m_sheet->showTile(rule->tiles[0][0]))
                static_cast<QScrollArea*>(m_sheet->parentWidget()->parentWidget())
                    ->ensureVisible(area->center().x(), area->center().y());
        }
        refresh();
    });
    connect(&document, &Document::projectChanged, this, &AutoLayerPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &AutoLayerPanel::refresh);
}

QLayout* AutoLayerPanel::makeLayerRow() {
    auto* row = new QHBoxLayout;
    for (const auto& [box, text] : {std::pair(m_source, tr("Values")),
                                    {m_ruleSet, tr("Rules")},
                                    {m_tileset, tr("Tileset")}}) {
        box->setAccessibleName(text);
        row->addWidget(plainLabel(text));
        row->addWidget(box, 1);
    }
    QToolButton* reseed = iconButton("random", tr("Make the random choices anew"));
    m_runs->setToolTip(plainTip(tr("Off, the layer keeps what the rules gave it as plain tiles. On "
                                   "again, the rules replace those.")));
    row->addWidget(m_runs);
    row->addWidget(reseed);
    connect(m_source, &QComboBox::activated, this, [this] {
        editLayer(
            [this](Layer& layer) { layer.rules->source = m_source->currentText().toStdString(); });
    });
    connect(m_ruleSet, &QComboBox::activated, this, [this] {
        editLayer([this](Layer& layer) {
            layer.rules->ruleSet = m_ruleSet->currentText().toStdString();
        });
    });
    connect(m_tileset, &QComboBox::activated, this, [this] {
        editLayer([this](Layer& layer) {
            layer.tilesets.resize(std::max<std::size_t>(1, layer.tilesets.size()));
            layer.tilesets[0] = m_tileset->currentText().toStdString();
        });
    });
    connect(m_runs, &QCheckBox::clicked, this, [this](bool on) {
        const std::string& level = m_document.selection().level;
        const Layer plain = *activeAutoLayer(
            *(on ? m_document.project() : withRuleTilesPlaced(m_document.project(), level))
                 .levels.at(level),
            m_document.selection());
        editLayer([&](Layer& layer) {
            layer.rules->runs = on;
            layer.grid = on ? TileGrid() : plain.grid;
            layer.looseTiles = on ? std::vector<LooseTile>() : plain.looseTiles;
        });
    });
    connect(reseed, &QToolButton::clicked, this, [this] {
        editLayer(
            [](Layer& layer) { layer.rules->seed = (layer.rules->seed + 7919) % 10'000'000; });
    });
    return row;
}

QLayout* AutoLayerPanel::makePatternColumn() {
    m_brush->setAccessibleName(tr("Value to ask for"));
    m_side->setAccessibleName(tr("Size of the pattern"));
    for (int side = 1; side <= maxPatternSide; side += 2)
        m_side->addItem(QString("%1 × %1").arg(side));
    auto* column = new QVBoxLayout;
    column->addWidget(m_brush);
    column->addWidget(m_pattern, 1);
    column->addWidget(m_side);
    connect(m_brush, &QComboBox::activated, this, &AutoLayerPanel::refresh);
    connect(m_side, &QComboBox::activated, this, [this](int row) {
        editRule([row](TileRule& rule) { rule = resized(rule, 2 * row + 1); });
    });
    connect(m_pattern, &PatternGrid::changed, this, [this](int index, int code) {
        editRule([=](TileRule& rule) {
            rule = resized(rule, rule.side());
            rule.pattern[static_cast<std::size_t>(index)] = code;
        });
    });
    return column;
}

QLayout* AutoLayerPanel::makeTilesColumn() {
    m_sheet->setObjectName("tile rule sheet");
    m_sheet->setToolTip(
        plainTip(tr("Drag over the tiles that the rule chooses from. With Ctrl, they are added.")));
    auto* column = new QVBoxLayout;
    column->addWidget(scrolling(m_sheet), 1);
    column->addWidget(m_stamps);
    connect(m_sheet, &SheetView::choiceMade, this, [this](Qt::KeyboardModifiers modifiers) {
        takeTiles(modifiers.testFlag(Qt::ControlModifier));
    });
    connect(m_stamps, &QCheckBox::clicked, this, [this](bool on) {
        editRule([on](TileRule& rule) {
            std::vector<std::vector<int>> choices;
            for (const std::vector<int>& choice : rule.tiles)
                for (const int id : choice)
                    (on && !choices.empty() ? choices.back() : choices.emplace_back())
                        .push_back(id);
            rule.tiles = std::move(choices);
        });
    });
    return column;
}

void AutoLayerPanel::takeTiles(bool adds) {
    const std::vector<int> ids = m_sheet->chosenIds();
    editRule([&](TileRule& rule) {
        if (!adds)
            rule.tiles.clear();
        for (const int id : ids)
            (m_stamps->isChecked() && id != ids.front() ? rule.tiles.back()
                                                        : rule.tiles.emplace_back())
                .push_back(id);
    });
}

void AutoLayerPanel::editLayer(const std::function<void(Layer&)>& change) {
    if (const Layer* layer = activeAutoLayer(m_document.level(), m_document.selection()))
        m_document.edit(tr("Change Auto-Layer"),
                        [&](Draft& draft) { change(*draft.level().editLayer(layer->name)); });
}

void AutoLayerPanel::editRule(const std::function<void(TileRule&)>& change) {
    m_document.edit(tr("Change Rule"), [&](Draft& draft) {
        if (TileRule* rule = m_list->chosenRuleIn(draft))
            change(*rule);
    });
}

void AutoLayerPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void AutoLayerPanel::showLayer(const Layer& layer) {
    const Project& project = m_document.project();
    const auto offer = [](ChoiceBox* box, const QStringList& names, const std::string& current) {
        box->setItems(names, names.indexOf(qt(current)));
    };
    QStringList sources;
    for (const Shared<Layer>& other : m_document.level().layers)
        if (const Tileset* own = project.tilesetOf(*other, Cell(0)); own && !own->ruleSets.empty())
            sources += qt(other->name);
    offer(m_source, sources, layer.rules->source);
    QStringList tilesets;
    for (const auto& [name, tileset] : project.tilesets)
        if (!tileset->holdsValues())
            tilesets += qt(name);
    const std::string art = layer.tilesets.empty() ? "" : layer.tilesets[0];
    offer(m_tileset, tilesets, art);
    m_sheet->setTileset(art);
    m_runs->setChecked(layer.rules->runs);

    const Tileset* values =
        findAsset(project.tilesets, valuesOf(project, m_document.level(), layer));
    QStringList sets;
    QStringList brushes = {tr("Any value")};
    m_brushCodes = {anyRuleValue};
    const auto addBrush = [&](int code, const QString& text) {
        if (std::ranges::count(m_brushCodes, code) == 0) {
            m_brushCodes.push_back(code);
            brushes += text;
        }
    };
    for (const TileRuleSet& set :
         values ? std::span(values->ruleSets) : std::span<const TileRuleSet>())
        sets += qt(set.name);
    for (const Tile& value : values ? std::span(values->tiles) : std::span<const Tile>()) {
        if (value.id > 0 && value.id <= maxRuleValue)
            addBrush(value.id,
                     QString("%1 %2").arg(QString::number(value.id), qt(nameOfValue(value))));
        if (value.group != 0)
            addBrush(patternCodeOfGroup(value.group), tr("Group %1").arg(value.group));
    }
    offer(m_ruleSet, sets, layer.rules->ruleSet);
    m_brush->setItems(brushes,
                      std::clamp<qsizetype>(m_brush->currentIndex(), 0, brushes.size() - 1));
    m_pattern->setBrush(m_brushCodes[static_cast<std::size_t>(m_brush->currentIndex())]);
}

void AutoLayerPanel::showRule(const Layer& layer) {
    const TileRule* chosen = m_list->chosenRule();
    const TileRule rule = chosen ? *chosen : TileRule();
    for (QWidget* widget : QList<QWidget*>{m_brush, m_side, m_pattern, m_stamps, m_sheet, m_form})
        widget->setEnabled(chosen != nullptr);
    const Project& project = m_document.project();
    m_pattern->showPattern(
        rule, chosen ? project.tilesets.at(valuesOf(project, m_document.level(), layer))
                     : Shared<Tileset>());
    m_side->setCurrentIndex(rule.side() / 2);
    std::set<int> ids;
    for (const std::vector<int>& choice : rule.tiles)
        ids.insert(choice.begin(), choice.end());
    m_sheet->setHighlighted(std::move(ids));
    m_form->showRule(rule);
}

void AutoLayerPanel::refresh() {
    if (!isVisible())
        return;
    const Layer* layer = activeAutoLayer(m_document.level(), m_document.selection());
    m_hint->setVisible(!layer);
    m_content->setVisible(layer != nullptr);
    m_list->refresh();
    if (!layer)
        return;
    showLayer(*layer);
    showRule(*layer);
}

} // namespace dabble
