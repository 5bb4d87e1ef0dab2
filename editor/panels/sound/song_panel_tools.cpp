// The song panel's row of tools, and their menus.

#include "editor/document/edits/entity_edits.h"
#include "editor/document/edits/sound/song_edits.h"
#include "editor/document/text.h"
#include "editor/panels/sound/order_strip.h"
#include "editor/panels/sound/pattern_view.h"
#include "editor/panels/sound/song_panel.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/field_edits.h"
#include "editor/widgets/number_field.h"
#include "editor/widgets/style.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace dabble {
namespace {

QToolButton* buttonFor(QAction* action) {
    QToolButton* button = iconButton("add", action->text());
    button->setDefaultAction(action);
    return button;
}

/// The menu is filled each time that it opens.
QToolButton* songMenuButton(const QString& icon, const QString& tip,
                            const std::function<void(QMenu&)>& fill) {
    QToolButton* button = iconButton(icon, tip);
    auto* menu = new QMenu(button);
    button->setObjectName("song " + icon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=] {
        menu->clear();
        fill(*menu);
    });
    return button;
}

} // namespace

QAction* SongPanel::makeAction(const QString& icon, const QString& text,
                               const std::function<void()>& run) {
    auto* action = new QAction(iconNamed(icon), text, this);
    action->setObjectName("song " + icon);
    connect(action, &QAction::triggered, this, [this, run] {
        if (song())
            run();
    });
    return action;
}

NumberField* SongPanel::makeField(const Property& property, const QString& name,
                                  const QString& prefix,
                                  const std::function<void(Song&, double)>& store) {
    Hints hints = property.hints;
    hints.whole = property.key == "seed";
    auto* field = new NumberField(hints, prefix);
    field->setObjectName(name);
    field->setAccessibleName(schemaText(property.label));
    field->setToolTip(plainTip(schemaText(property.help)));
    field->setFixedWidth(fontMetrics().horizontalAdvance(prefix + " 000.00"));
    connectEdits(field, m_document, tr("Change %1").arg(schemaText(property.label)),
                 [this, store](Draft& draft, double value) {
                     change(draft, [&](Song& song) { store(song, value); });
                 });
    return field;
}

QLayout* SongPanel::makeToolRow() {
    m_songs->setObjectName("song choice");
    m_songs->setAccessibleName(tr("Song"));
    connect(m_songs, &QComboBox::activated, this, [this](int row) {
        m_document.selectAsset({Refers::Song, m_songs->itemText(row).toStdString()});
    });
    m_play =
        makeAction("play", tr("Play from the chosen step, in place of the game's music (Space)"),
                   [this] { m_monitor.isPreviewing() ? m_monitor.stop() : play(m_step); });
    QIcon playing = iconNamed("play");
    playing.addFile(":/icons/stop.svg", {}, QIcon::Normal, QIcon::On);
    m_play->setIcon(playing);
    m_play->setCheckable(true);
    m_follow = makeAction("follow", tr("Show the pattern that is playing"), [] {});
    m_follow->setCheckable(true);
    m_tempo = makeField(*typeOf<Song>().property("tempo"), "song.tempo", tr("BPM"),
                        [](Song& song, double tempo) { song.tempo = tempo; });
    m_seed = makeField(*typeOf<Song>().property("seed"), "song.seed", tr("Seed"),
                       [](Song& song, double seed) { song.seed = static_cast<int>(seed); });

    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(m_songs, 1);
    row->addWidget(buttonFor(m_play));
    row->addWidget(buttonFor(m_follow));
    row->addWidget(m_tempo);
    row->addWidget(m_seed);
    row->addSpacing(8);
    addStepTools(*row);
    row->addSpacing(8);
    m_split = makeAction("split", tr("Split the pattern at the cursor"), [this] {
        edit(tr("Split Pattern"),
             [this](Song& song) { splitPattern(song, m_pattern, m_view->cursorRow()); });
    });
    row->addWidget(buttonFor(m_split));
    row->addWidget(songMenuButton("more", tr("Instruments, source and export"),
                                  [this](QMenu& menu) { fillMoreMenu(menu); }));
    return row;
}

void SongPanel::addStepTools(QLayout& row) {
    QLabel* label = plainLabel(tr("Step"));
    label->setForegroundRole(QPalette::PlaceholderText);
    m_stepPattern->setObjectName("step.pattern");
    m_stepPattern->setAccessibleName(tr("The step's pattern"));
    m_stepPattern->setToolTip(m_stepPattern->accessibleName());
    m_stepPattern->setMinimumContentsLength(8);
    connect(m_stepPattern, &QComboBox::activated, this, [this](int pattern) {
        editStep(tr("Change Pattern"), [pattern](OrderStep& step) {
            step.pattern = pattern;
            std::erase(step.others, pattern);
        });
    });
    m_stepTempo = makeField(*typeOf<OrderStep>().property("tempo"), "step.tempo", tr("BPM"),
                            [this](Song& song, double tempo) {
                                if (m_step >= song.order.size())
                                    return;
                                song.order[m_step].tempo = 0;
                                if (tempo != 0 && tempo != song.tempoAt(m_step))
                                    song.order[m_step].tempo = std::max(tempo, slowestTempo);
                            });
    m_loop = makeAction("loop", tr("Loop back to this step"), [this] {
        edit(tr("Change Loop"), [this](Song& song) {
            song.loopStep = std::cmp_equal(song.loopStep, m_step) ? 0 : static_cast<int>(m_step);
        });
        refresh();
    });
    m_loop->setCheckable(true);
    QAction* repeat = makeAction("duplicate", tr("Repeat this step"), [this] {
        edit(tr("Repeat Step"), [this](Song& song) {
            OrderStep copy = song.order[m_step];
            copy.tempo = 0;
            insertOrderStep(song, m_step + 1, copy);
        });
        chooseStep(m_step + 1);
    });
    m_remove = makeAction("delete", tr("Remove this step"), [this] {
        edit(tr("Remove Step"), [this](Song& song) { removeOrderStep(song, m_step); });
        chooseStep(m_step);
    });
    repeat->setShortcut(Qt::CTRL | Qt::Key_D);
    m_remove->setShortcut(QKeySequence::Delete);
    for (QAction* action : {repeat, m_remove})
        action->setShortcutContext(Qt::WidgetShortcut);
    m_order->addActions({repeat, m_remove, m_loop});
    m_order->setContextMenuPolicy(Qt::ActionsContextMenu);

    for (QWidget* widget : std::initializer_list<QWidget*>{
             label, m_stepPattern,
             songMenuButton("random", tr("Let this step choose among patterns by chance"),
                            [this](QMenu& menu) { fillChanceMenu(menu); }),
             m_stepTempo, buttonFor(m_loop), buttonFor(repeat), buttonFor(m_remove)})
        row.addWidget(widget);
}

void SongPanel::fillChanceMenu(QMenu& menu) {
    if (!song())
        return;
    const OrderStep& step = song()->order[m_step];
    for (int i = 0; i < std::ssize(song()->patterns); ++i) {
        QAction* action = menu.addAction(
            menuText(patternName(song()->patterns[static_cast<std::size_t>(i)])), this, [this, i] {
                editStep(tr("Change Chance"), [i](OrderStep& edited) { toggleChoice(edited, i); });
            });
        action->setCheckable(true);
        action->setChecked(step.pattern == i ||
                           std::count(step.others.begin(), step.others.end(), i) > 0);
    }
}

void SongPanel::fillMoreMenu(QMenu& menu) {
    if (!song())
        return;
    for (std::size_t i = 0; i < song()->instruments.size(); ++i) {
        const Instrument& instrument = song()->instruments[i];
        menu.addAction(iconNamed(instrument.pitchless ? "warning" : "sound"),
                       instrument.name.empty() ? tr("Instrument %1").arg(i)
                                               : menuText(instrument.name),
                       this, [this, i] { emit instrumentChosen(m_name, i); });
    }
    menu.addSeparator();
    menu.addAction(iconNamed("music"), tr("Play in This Level"), this,
                   [this] {
                       m_monitor.stop();
                       m_document.edit(tr("Add Music"), [this](Draft& draft) {
                           for (Shared<Entity>& entity : draft.level().entities)
                               if (entity->music && entity->music->sound.empty()) {
                                   entity.edit().music->song = m_name;
                                   return;
                               }
                           addEntities(draft, {{.id = "music", .music = Music{.song = m_name}}});
                       });
                   })
        ->setObjectName("play song in level");
    if (const auto& source = song()->source) {
        QAction* reload =
            menu.addAction(tr("Reload When %1 Changes")
                               .arg(menuText(QFileInfo(qt(source->file)).fileName().toStdString())),
                           this, [this](bool on) {
                               edit(tr("Change Reloading"), [on](Song& song) {
                                   if (song.source)
                                       song.source->reload = on;
                               });
                           });
        reload->setCheckable(true);
        reload->setChecked(source->reload);
    }
    menu.addAction(iconNamed("export"), tr("Export…"), this,
                   [this] { emit exportWanted({Refers::Song, m_name}); });
}

} // namespace dabble
