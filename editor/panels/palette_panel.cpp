#include "editor/panels/palette_panel.h"

#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/color_field.h"
#include "editor/widgets/field_edits.h"
#include "editor/widgets/style.h"
#include "editor/widgets/swatch_grid.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QStackedLayout>
#include <QToolButton>
#include <numeric>

namespace dabble {
namespace {

ColorIndices indicesFrom(std::size_t first, std::size_t count) {
    ColorIndices indices(count);
    std::iota(indices.begin(), indices.end(), static_cast<int>(first));
    return indices;
}

QToolButton* paletteMenuButton(const QString& icon, const QString& tip, QMenu* menu) {
    QToolButton* button = iconButton(icon, tip);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    return button;
}

} // namespace

PalettePanel::PalettePanel(Document& document)
    : m_document(document), m_pages(new QStackedLayout(this)), m_palettes(new ChoiceBox),
      m_swatches(new SwatchGrid), m_index(plainLabel()), m_usage(plainLabel()),
      m_color(new ColorField),
      m_highlight(iconButton("shown", tr("Pick out this colour's pixels in the game"))) {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(6, 2, 4, 4);
    layout->setSpacing(3);
    layout->addLayout(makePaletteRow());
    layout->addWidget(m_swatches, 1);
    layout->addLayout(makeColorRow());
    m_pages->addWidget(hintLabel(tr("Import a PNG, and its colours can be changed here.")));
    m_pages->addWidget(page);
    m_swatches->setArrangeable(true);

    connectEdits(m_color, document, tr("Change Colour"), [this](Draft& draft, Color color) {
        const auto index = static_cast<std::size_t>(m_swatches->current());
        if (const auto palette = draft.project.palettes.find(m_name);
            palette != draft.project.palettes.end() && index < palette->second->colors.size())
            palette->second.edit().colors[index] = color;
    });
    connect(m_swatches, &SwatchGrid::dropped, this, [this](int before) {
        editColors(tr("Move Colours"), [&](Draft& draft, const ColorIndices& chosen) {
            const int first = moveColors(draft.project, m_name, chosen, before);
            return indicesFrom(static_cast<std::size_t>(first), chosen.size());
        });
    });
    connect(m_swatches, &SwatchGrid::activated, m_color, &ColorField::openPicker);
    connect(m_swatches, &SwatchGrid::currentChanged, this, &PalettePanel::showChosen);
    connect(m_highlight, &QToolButton::toggled, this, &PalettePanel::showChosen);
    connect(&document, &Document::projectChanged, this, &PalettePanel::refresh);
    connect(&document, &Document::selectionChanged, this, &PalettePanel::refresh);
    connect(&document, &Document::historyChanged, this, &PalettePanel::refresh);
    refresh();
}

QLayout* PalettePanel::makePaletteRow() {
    m_palettes->setAccessibleName(tr("Palette"));
    connect(m_palettes, &QComboBox::activated, this, [this](int row) {
        m_document.selectAsset({Refers::Palette, m_palettes->itemText(row).toStdString()});
    });
    QToolButton* variant = iconButton(
        "duplicate",
        tr("New variant: a copy to recolour. The selected entities take it as their colour map."));
    variant->setObjectName("add variant");
    connect(variant, &QToolButton::clicked, this, [this] {
        m_document.edit(tr("New Variant"), [this](Draft& draft) { addVariant(draft, m_name); });
    });
    m_highlight->setObjectName("highlight");
    m_highlight->setCheckable(true);

    QMenu* colors = makeColorMenu();
    QToolButton* add = iconButton("add", tr("Add a colour"));
    connect(add, &QToolButton::clicked, colors->actions().front(), &QAction::trigger);
    m_swatches->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_swatches, &QWidget::customContextMenuRequested, colors,
            [=, this](QPoint at) { colors->popup(m_swatches->mapToGlobal(at)); });

    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(m_palettes, 1);
    for (QToolButton* button :
         {variant, add, m_highlight,
          paletteMenuButton("loop", tr("Animate the chosen colours"), makeAnimationMenu()),
          paletteMenuButton("more", tr("Remove, merge, sort and make ramps"), colors)})
        row->addWidget(button);
    return row;
}

QLayout* PalettePanel::makeColorRow() {
    m_index->setMinimumWidth(fontMetrics().horizontalAdvance("000"));
    m_index->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_index->setToolTip(tr("Its index"));
    m_usage->setObjectName("usage");
    m_usage->setToolTip(tr("How many pixels of all sprites have the chosen colours"));
    m_usage->setForegroundRole(QPalette::PlaceholderText);
    m_usage->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_usage->setFixedWidth(fontMetrics().horizontalAdvance(tr("%L1 px").arg(8'888'888)));
    auto* row = new QHBoxLayout;
    row->addWidget(m_index);
    row->addWidget(m_color, 1);
    row->addWidget(m_usage);
    return row;
}

void PalettePanel::editColors(const QString& text, const ColorChange& change) {
    ColorIndices chosen = m_swatches->chosen();
    m_document.edit(text, [&](Draft& draft) { chosen = change(draft, chosen); });
    m_swatches->choose(chosen);
}

QAction* PalettePanel::addEdit(QMenu& menu, const char* name, const QString& text, int fewest,
                               const ColorChange& change) {
    QAction* action = menu.addAction(text, this, [=, this] { editColors(text, change); });
    action->setObjectName(name);
    m_needs.emplace_back(action, fewest);
    return action;
}

QMenu* PalettePanel::makeColorMenu() {
    auto* menu = new QMenu(this);
    const auto append = [this](bool ramp) {
        return [this, ramp](Draft& draft, const ColorIndices& chosen) {
            const std::vector<Color> old = draft.project.palettes.at(m_name)->colors;
            const Color color =
                chosen.empty() ? white : old[static_cast<std::size_t>(m_swatches->current())];
            appendColors(draft.project, m_name, ramp ? rampAround(color) : std::vector{color});
            return indicesFrom(old.size(),
                               draft.project.palettes.at(m_name)->colors.size() - old.size());
        };
    };
    addEdit(*menu, "add color", tr("Add Colour"), 0, append(false));
    addEdit(*menu, "add ramp", tr("Add a Ramp of Its Shades"), 1, append(true));
    addEdit(*menu, "blend colors", tr("Blend from First to Last"), 3,
            [this](Draft& draft, const ColorIndices& chosen) {
                blendColors(draft.project.palettes.at(m_name).edit(), chosen);
                return chosen;
            });
    menu->addSeparator();
    QAction* remove = addEdit(*menu, "remove colors", tr("Remove Colours"), 1,
                              [this](Draft& draft, const ColorIndices& chosen) {
                                  removeColors(draft.project, m_name, chosen);
                                  return ColorIndices{chosen.front()};
                              });
    remove->setShortcut(QKeySequence::Delete);
    remove->setShortcutContext(Qt::WidgetShortcut);
    m_swatches->addAction(remove);
    addEdit(*menu, "remove unused", tr("Remove Unused Colours"), 1,
            [this](Draft& draft, const ColorIndices&) {
                removeColors(draft.project, m_name, unusedColors(draft.project, m_name));
                return ColorIndices{0};
            });
    addEdit(*menu, "merge colors", tr("Merge into the Last Clicked"), 2,
            [this](Draft& draft, const ColorIndices& chosen) {
                return ColorIndices{
                    mergeColors(draft.project, m_name, chosen, m_swatches->current())};
            });
    menu->addSeparator();
    const auto sort = [this](ColorOrder order) {
        return [this, order](Draft& draft, const ColorIndices& chosen) {
            const std::size_t count = draft.project.palettes.at(m_name)->colors.size();
            sortColors(draft.project, m_name, chosen.size() > 1 ? chosen : indicesFrom(0, count),
                       order);
            return chosen;
        };
    };
    addEdit(*menu, "sort by hue", tr("Sort by Hue"), 1, sort(ColorOrder::Hue));
    addEdit(*menu, "sort by lightness", tr("Sort by Lightness"), 1, sort(ColorOrder::Lightness));
    addEdit(*menu, "sort by usage", tr("Sort by Usage"), 1, sort(ColorOrder::Usage));
    menu->addSeparator();
    QMenu* merge = menu->addMenu(tr("Merge This Palette Into"));
    merge->setObjectName("merge palette");
    connect(merge, &QMenu::aboutToShow, this, [=, this] { fillMergeMenu(*merge); });
    return menu;
}

void PalettePanel::fillMergeMenu(QMenu& menu) {
    menu.clear();
    const PaletteFamily family = familyOf(m_document.project(), m_name);
    for (const std::string& other : m_document.project().names(Refers::Palette)) {
        if (family.contains(other))
            continue;
        menu.addAction(menuText(other), this, [this, other] {
            bool fits = false;
            m_document.edit(tr("Merge Palettes"),
                            [&](Draft& draft) { fits = mergePalettes(draft, m_name, other); });
            if (!fits)
                QMessageBox::information(
                    this, tr("Merge Palettes"),
                    tr("Together they need more than 256 colours. Remove or merge some first."));
        });
    }
    if (menu.isEmpty())
        menu.addAction(tr("No other palette"))->setEnabled(false);
}

QMenu* PalettePanel::makeAnimationMenu() {
    auto* menu = new QMenu(this);
    // The inspector shows a selected palette's animations.
    const auto add = [this](ColorEffect kind) {
        return [this, kind](Draft& draft, const ColorIndices& chosen) {
            Palette& palette = draft.project.palettes.at(m_name).edit();
            palette.animations.push_back(starterAnimation(palette, kind, chosen));
            draft.select(AssetId{Refers::Palette, m_name});
            return chosen;
        };
    };
    addEdit(*menu, "animate rotate", tr("Rotate Colours"), 2, add(ColorEffect::Rotate));
    addEdit(*menu, "animate ping_pong", tr("Ping-Pong Colours"), 1, add(ColorEffect::PingPong));
    addEdit(*menu, "animate fade", tr("Fade Colours"), 1, add(ColorEffect::Fade));
    addEdit(*menu, "animate flash", tr("Flash Colours on the Beat"), 1, add(ColorEffect::Flash));
    menu->addSeparator();
    menu->addAction(tr("Show Animations in the Inspector"), this,
                    [this] { m_document.selectAsset({Refers::Palette, m_name}); });
    return menu;
}

void PalettePanel::hideEvent(QHideEvent* /*event*/) {
    m_highlight->setChecked(false);
}

void PalettePanel::refresh() {
    const Project& project = m_document.project();
    if (std::string name = selectedPalette(project, m_document.selection()); !name.empty())
        m_name = std::move(name);
    else if (!project.palettes.contains(m_name))
        m_name = project.palettes.empty() ? "" : project.palettes.begin()->first;
    QStringList names;
    for (const auto& entry : project.palettes)
        names += qt(entry.first);
    m_palettes->setItems(names, names.indexOf(qt(m_name)));

    const Palette* palette = findAsset(project.palettes, m_name);
    m_pages->setCurrentIndex(palette ? 1 : 0);
    m_swatches->setColors(palette ? palette->colors : std::vector<Color>());
    if (palette) {
        // Counting at each move of a stroke would slow it down.
        if (auto images = imagesOf(project, familyOf(project, m_name));
            !m_document.hasGesture() && images != m_counted) {
            m_counts = countPixels(images);
            m_counted = std::move(images);
        }
        std::vector<SwatchNote> notes(palette->colors.size());
        for (std::size_t i = 0; i < notes.size(); ++i)
            notes[i].pixels = m_counts[i];
        for (const std::size_t index : changingIndices(project, m_name))
            if (index < notes.size())
                notes[index].animated = true;
        m_swatches->setNotes(std::move(notes));
    }
    showChosen();
}

void PalettePanel::showChosen() {
    const ColorIndices& chosen = m_swatches->chosen();
    const int current = m_swatches->current();
    for (const auto& [action, fewest] : m_needs)
        action->setEnabled(!m_name.empty() && std::ssize(chosen) >= fewest);
    std::size_t pixels = 0;
    for (const int index : chosen)
        pixels += m_counts[static_cast<std::size_t>(index)];
    m_usage->setText(tr("%L1 px").arg(pixels));
    m_index->setText(chosen.empty() ? QString() : QString::number(current));
    m_color->setEnabled(!chosen.empty());
    if (!chosen.empty())
        m_color->setValue(m_swatches->colorAt(current));
    emit highlighted(m_highlight->isChecked() ? m_name : "", current);
}

} // namespace dabble
