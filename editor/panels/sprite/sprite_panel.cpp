#include "editor/panels/sprite/sprite_panel.h"

#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/panels/sprite/box_list.h"
#include "editor/panels/sprite/external_editor.h"
#include "editor/panels/sprite/frame_strip.h"
#include "editor/panels/sprite/sprite_canvas.h"
#include "editor/panels/sprite/sprite_dialogs.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/color_field.h"
#include "editor/widgets/style.h"
#include "editor/widgets/swatch_grid.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QInputDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QScopedValueRollback>
#include <QToolButton>

namespace dabble {

SpritePanel::SpritePanel(Document& document)
    : m_session(*new SpriteSession(document, this)), m_canvas(new SpriteCanvas(m_session)),
      m_sprites(new ChoiceBox), m_swatches(new SwatchGrid), m_color(new ColorField),
      m_tools(new QButtonGroup(this)), m_hint(plainLabel()),
      m_empty(hintLabel(tr("Choose a sprite above, or press + to make one."))),
      m_body(new QWidget) {
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    m_hint->setWordWrap(true);
    m_hint->setAlignment(Qt::AlignTop);
    m_hint->setFixedHeight(2 * fontMetrics().lineSpacing());
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* middle = new QHBoxLayout;
    middle->addLayout(makeTools());
    middle->addWidget(m_canvas, 1);
    middle->addWidget(makeSide());
    auto* body = new QVBoxLayout(m_body);
    body->setContentsMargins({});
    body->setSpacing(3);
    body->addLayout(middle, 1);
    body->addWidget(m_hint);
    body->addLayout(makeFrameRow());
    body->addWidget(new FrameStrip(m_session));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(3);
    column->addLayout(makeTopRow());
    column->addWidget(m_body, 1);
    column->addWidget(m_empty, 1);
    connect(&m_session, &SpriteSession::changed, this, &SpritePanel::refresh);
    refresh();
}

bool SpritePanel::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return QWidget::event(event);
    const auto& key = *static_cast<QKeyEvent*>(event);
    const bool deletes = key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace;
    const std::function<void()> command = deletes || key.modifiers().testFlag(Qt::ControlModifier)
                                              ? m_canvas->commandFor(key)
                                              : nullptr;
    if (!command)
        return QWidget::event(event);
    if (event->type() == QEvent::KeyPress && deletes && findChild<FrameStrip*>()->hasFocus())
        findChild<QToolButton*>("sprite delete")->click();
    else if (event->type() == QEvent::KeyPress)
        command();
    event->accept();
    return true;
}

void SpritePanel::focusCanvas() {
    m_canvas->setFocus();
}

QToolButton* SpritePanel::addButton(QLayout& layout, const QString& icon, const QString& tip,
                                    const std::function<void()>& run) {
    QToolButton* button = iconButton(icon, tip);
    button->setObjectName("sprite " + icon);
    layout.addWidget(button);
    connect(button, &QToolButton::clicked, this, run);
    return button;
}

QLayout* SpritePanel::makeTopRow() {
    Document& document = m_session.document();
    auto* row = new QHBoxLayout;
    m_sprites->setAccessibleName(tr("Sprite"));
    m_sprites->setPlaceholderText(tr("No sprite"));
    row->addWidget(m_sprites, 1);
    connect(m_sprites, &QComboBox::activated, this,
            [this](int index) { m_session.open(m_sprites->itemText(index).toStdString()); });
    addButton(*row, "add", tr("New Sprite"),
              [this, &document] { askForNewSprite(document, this); });
    QToolButton* onion =
        addButton(*row, "onion", tr("Onion skin: show the frames before and after"), [] {});
    onion->setCheckable(true);
    connect(onion, &QToolButton::toggled, m_canvas, &SpriteCanvas::setOnionSkin);
    QToolButton* more = addButton(*row, "more", tr("More"), [] {});
    auto* menu = new QMenu(more);
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);
    QAction* external = menu->addAction(tr("Open in External Editor"), this, [this, &document] {
        if (m_session.sprite())
            openInExternalEditor(document, std::string(m_session.name()), this);
    });
    menu->addAction(tr("Choose External Editor…"), this, [this] { askForExternalEditor(this); });
    menu->addAction(tr("Save as a New Source…"), this, [this, &document] {
        if (m_session.sprite())
            askToSaveAsSource(document, std::string(m_session.name()), this);
    });
    m_needSprite = {onion, more,
                    addButton(*row, "open", external->text(), [external] { external->trigger(); })};
    row->removeWidget(more);
    row->addWidget(more);
    return row;
}

QLayout* SpritePanel::makeTools() {
    struct Tool {
        SpriteMode mode;
        const char* icon;
        QString name;
        QList<QKeySequence> keys;
    };
    using enum SpriteMode;
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    const auto bind = [this](QToolButton* button, const QList<QKeySequence>& keys) {
        QAction* action = addAction(button->accessibleName(), button, &QToolButton::click);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        button->setToolTip(plainTip(button->accessibleName() + " (" +
                                    keys.front().toString(QKeySequence::NativeText) + ")"));
    };
    for (const Tool& tool : {Tool{Pencil, "pencil", tr("Pencil"), {Qt::Key_B}},
                             {Eraser, "erase", tr("Eraser"), {Qt::Key_E}},
                             {Line, "line", tr("Line"), {Qt::Key_L}},
                             {Rectangle, "rectangle", tr("Rectangle"), {Qt::Key_U, Qt::Key_P}},
                             {Fill, "fill", tr("Fill"), {Qt::Key_G, Qt::Key_F}},
                             {Replace, "replace", tr("Replace a colour"), {Qt::Key_R}},
                             {Pick, "pick", tr("Pick a colour"), {Qt::Key_I}},
                             {Select, "marquee", tr("Select and move"), {Qt::Key_M}},
                             {Pivot, "pivot", tr("Pivot"), {Qt::Key_V}},
                             {Box, "box", tr("Box"), {Qt::Key_H}},
                             {Point, "point", tr("Point"), {Qt::Key_T}}}) {
        if (tool.mode == Pivot) {
            bind(addButton(*column, "flip_x", tr("Flip left to right"),
                           [this] { m_canvas->flip(Qt::Horizontal); }),
                 {Qt::SHIFT | Qt::Key_H});
            bind(addButton(*column, "flip_y", tr("Flip top to bottom"),
                           [this] { m_canvas->flip(Qt::Vertical); }),
                 {Qt::SHIFT | Qt::Key_V});
            column->addSpacing(8);
        }
        QToolButton* button = addButton(*column, tool.icon, tool.name, [this, mode = tool.mode] {
            m_session.setMode(mode);
            focusCanvas();
        });
        button->setCheckable(true);
        m_tools->addButton(button, static_cast<int>(tool.mode));
        bind(button, tool.keys);
    }
    column->addStretch();
    return column;
}

QWidget* SpritePanel::makeSide() {
    auto* side = new QWidget;
    side->setFixedWidth(std::max(124, 17 * fontMetrics().averageCharWidth()));
    m_swatches->setObjectName("sprite colors");
    m_swatches->setAccessibleName(tr("Colours"));
    m_color->setAccessibleName(tr("Colour"));
    const auto useColor = [this](Pixel color) {
        if (m_syncing || !m_session.sprite())
            return;
        m_session.setColor(color);
        if (m_session.mode() == SpriteMode::Eraser || m_session.mode() >= SpriteMode::Pick)
            m_session.setMode(SpriteMode::Pencil);
    };
    connect(m_swatches, &SwatchGrid::currentChanged, this,
            [=, this] { useColor(static_cast<Pixel>(std::max(0, m_swatches->current()))); });
    connect(m_swatches, &SwatchGrid::activated, this, [this] {
        m_session.document().selectAsset({Refers::Palette, m_session.sprite()->palette});
        emit paletteWanted();
    });
    for (const auto signal : {&ColorField::entered, &ColorField::scrubbed})
        connect(m_color, signal, this, [=](Color color) { useColor(color.argb()); });
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addWidget(m_color);
    column->addWidget(m_swatches, 1);
    column->addWidget(new BoxList(m_session, m_canvas->boxTool()), 1);
    return side;
}

QLayout* SpritePanel::makeFrameRow() {
    auto* row = new QHBoxLayout;
    m_changeFrames = {
        addButton(*row, "new", tr("Add an empty frame"), [this] { addFrameLike(false); }),
        addButton(*row, "duplicate", tr("Add a copy of this frame"),
                  [this] { addFrameLike(true); }),
        addButton(*row, "split", tr("Cut this frame into several"),
                  [this] { askToCutFrame(m_session, this); }),
        addButton(*row, "delete", tr("Remove the chosen frames"),
                  [this] { removeChosenFrames(); })};
    QToolButton* sequence = addButton(*row, "timeline", tr("Make a sequence of the chosen frames"),
                                      [this] { makeSequence(); });
    sequence->setText(tr("Make Sequence"));
    sequence->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* all = new QCheckBox(tr("All frames"));
    all->setObjectName("all frames");
    all->setFocusPolicy(Qt::TabFocus);
    all->setToolTip(plainTip(tr("Pivots, boxes, points, flips and replaced colours apply to all "
                                "frames, and not only to the chosen ones.")));
    connect(all, &QCheckBox::toggled, this, [this](bool on) { m_session.appliesToAll = on; });
    QLabel* place = plainLabel();
    place->setForegroundRole(QPalette::PlaceholderText);
    place->setAlignment(Qt::AlignCenter);
    place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(m_canvas, &SpriteCanvas::pointed, place, [place](std::optional<QPoint> pixel) {
        place->setText(pixel ? QString("%1, %2").arg(pixel->x()).arg(pixel->y()) : QString());
    });
    row->addWidget(place, 1);
    row->addWidget(all);
    return row;
}

void SpritePanel::addFrameLike(bool copies) {
    bool added = false;
    m_session.document().edit(tr("Add Frame"), [&](Draft& draft) {
        added = addFrame(draft.project, m_session.name(), m_session.frameNumber(), copies);
    });
    if (added)
        m_session.chooseFrames(m_session.sprite()->frames.size() - 1);
    else
        emit m_session.document().explained(
            tr("The sheet or its palette has no room for another frame."));
}

void SpritePanel::removeChosenFrames() {
    const FrameNumbers chosen = m_session.chosenFrames();
    if (m_session.sprite()->frames.size() == 1)
        return emit m_session.document().explained(tr("A sprite needs at least one frame."));
    QStringList shortened;
    for (const Sequence& sequence : m_session.sprite()->sequences)
        if (std::ranges::any_of(sequence.steps, [&](const Step& step) {
                return std::ranges::binary_search(chosen, static_cast<std::size_t>(step.frame));
            }))
            shortened += qt(sequence.name);
    m_session.document().edit(tr("Remove Frames"), [&](Draft& draft) {
        removeFrames(draft.project, m_session.name(), chosen);
    });
    m_session.chooseFrames(chosen.front());
    if (!shortened.isEmpty())
        emit m_session.document().explained(
            tr("These sequences have lost steps: %1").arg(shortened.join(", ")));
}

void SpritePanel::makeSequence() {
    const QString name =
        QInputDialog::getText(this, tr("Make Sequence"),
                              tr("The name of the new sequence, such as walk or attack:"),
                              QLineEdit::Normal, "sequence")
            .trimmed();
    if (name.isEmpty() || !m_session.sprite())
        return;
    SequenceId id;
    m_session.document().edit(tr("Make Sequence"), [&](Draft& draft) {
        id = addSequenceOf(draft, m_session.name(), m_session.targetFrames(), name.toStdString());
        if (selectedSprite(draft.project, draft.selection) != m_session.name())
            draft.select(AssetId{Refers::Sprite, m_session.name()});
    });
    emit sequenceMade(id);
}

QString SpritePanel::hintForMode() const {
    switch (m_session.mode()) {
    case SpriteMode::Line:
        return tr("Drag a line. Shift keeps it straight or diagonal.");
    case SpriteMode::Rectangle:
        return tr("Drag a rectangle. Shift fills it.");
    case SpriteMode::Fill:
        return tr("Click an area to fill it.");
    case SpriteMode::Replace:
        return tr("Click a colour to replace it in the chosen frames.");
    case SpriteMode::Pick:
        return tr("Click a pixel to take its colour.");
    case SpriteMode::Select:
        return tr("Drag to select, then drag the pixels; Ctrl copies them. Esc selects nothing.");
    case SpriteMode::Pivot:
        return tr("Drag the point that lies on the entity's centre. The right button removes it.");
    case SpriteMode::Box:
        return tr("Drag to draw the chosen box in the chosen frames, or drag its edges. The right "
                  "button removes it.");
    case SpriteMode::Point:
        return tr(
            "Click to place the chosen point in the chosen frames. The right button removes it.");
    default:
        return tr("The right button erases, Alt picks a colour, and Shift draws a line from the "
                  "last pixel.");
    }
}

void SpritePanel::refresh() {
    const QScopedValueRollback syncing(m_syncing, true);
    const Project& project = m_session.document().project();
    QStringList names;
    for (const auto& entry : project.sprites)
        names += qt(entry.first);
    m_sprites->setItems(names, names.indexOf(qt(m_session.name())));
    const Sprite* sprite = m_session.sprite();
    m_body->setVisible(sprite != nullptr);
    m_empty->setVisible(!sprite);
    for (QAction* action : actions())
        action->setEnabled(sprite != nullptr);
    for (QWidget* widget : std::as_const(m_needSprite))
        widget->setEnabled(sprite != nullptr);
    if (!sprite)
        return;
    for (QWidget* widget : std::as_const(m_changeFrames))
        widget->setEnabled(sprite->characters.empty());
    m_tools->button(static_cast<int>(m_session.mode()))->setChecked(true);
    m_hint->setText(hintForMode());
    const bool isFullColor = sprite->image->isFullColor();
    const Palette* palette = findAsset(project.palettes, sprite->palette);
    m_color->setVisible(isFullColor);
    m_swatches->setVisible(!isFullColor);
    if (isFullColor) {
        m_color->setValue(Color::fromArgb(m_session.color()));
    } else {
        m_swatches->setColors(palette ? palette->colors : std::vector<Color>());
        if (palette && !palette->colors.empty())
            m_swatches->setCurrent(static_cast<int>(m_session.color()));
    }
}

} // namespace dabble
