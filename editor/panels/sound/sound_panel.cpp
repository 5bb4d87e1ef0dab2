#include "editor/panels/sound/sound_panel.h"

#include "editor/document/edits/asset_edits.h"
#include "editor/document/edits/sound/sound_edits.h"
#include "editor/document/text.h"
#include "editor/formats/sounds/zzfx_export.h"
#include "editor/formats/sounds/zzfx_import.h"
#include "editor/panels/sound/sound_form.h"
#include "editor/panels/sound/sound_plots.h"
#include "editor/preview/playback.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/style.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QToolButton>

namespace dabble {
namespace {

RandomKey nextKey() {
    return RandomKey().with(QRandomGenerator::global()->generate64());
}

QToolButton* soundButton(const QString& icon, const QString& tip, const QString& text = {}) {
    QToolButton* button = iconButton(icon, tip);
    button->setObjectName("sound " + icon);
    button->setText(text);
    button->setToolButtonStyle(text.isEmpty() ? Qt::ToolButtonIconOnly
                                              : Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace

SoundPanel::SoundPanel(Document& document, Playback& playback)
    : m_document(document), m_playback(playback), m_choice(new ChoiceBox),
      m_auditions(soundButton("volume", tr("Play it whenever it changes"))),
      m_warning(soundButton("warning",
                            tr("Its file left the frequency empty, which ZzFXM plays as silence."),
                            tr("Silent: click to give it a pitch"))),
      m_hint(hintLabel(tr("Choose a preset, paste a sound from ZzFX, or drop a WAV, Ogg, FLAC or "
                          "MP3 file on the window."))),
      m_body(new QWidget), m_plots(new SoundPlots),
      m_form(new SoundForm(document, [this](Draft& draft, const std::string& path,
                                            const auto& edit) { change(draft, path, edit); })) {
    auto* scroll = new QScrollArea;
    scroll->setWidget(m_form);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    auto* body = new QVBoxLayout(m_body);
    body->setContentsMargins({});
    body->setSpacing(0);
    body->addWidget(m_warning, 0, Qt::AlignHCenter);
    body->addWidget(m_plots);
    body->addWidget(scroll, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(makeChoiceRow());
    layout->addLayout(makeToolRow());
    layout->addWidget(m_hint, 1);
    layout->addWidget(m_body, 1);
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(tr("Sound"));

    // During a drag, the sound plays a few times a second rather than on every mouse move.
    m_auditionTimer.setSingleShot(true);
    connect(&m_auditionTimer, &Timer::timeout, this, &SoundPanel::listen);
    connect(m_warning, &QToolButton::clicked, this, [this] {
        m_document.edit(tr("Give a Pitch"),
                        [this](Draft& d) { change(d, "frequency", [](Sound&) {}); });
    });
    connectPlots();
    connect(&document, &Document::selectionChanged, this, &SoundPanel::followSelection);
    connect(&document, &Document::projectChanged, this, &SoundPanel::followSelection);
    connect(&document, &Document::replaced, this, [this] {
        m_asset = {Refers::Sound, {}};
        m_shown.reset();
    });
}

QLayout* SoundPanel::makeChoiceRow() {
    m_choice->setObjectName("sound choice");
    m_choice->setAccessibleName(tr("Sound"));
    m_choice->setPlaceholderText(tr("No sounds yet"));
    connect(m_choice, &QComboBox::activated, this, [this](int row) {
        if (m_asset.kind == Refers::Song)
            return showInstrument(m_asset.name, static_cast<std::size_t>(row));
        m_document.selectAsset({Refers::Sound, m_choice->itemText(row).toStdString()});
        listen();
    });
    QToolButton* play = soundButton("play", tr("Listen (Space)"));
    connect(play, &QToolButton::clicked, this, &SoundPanel::listen);
    QToolButton* add = soundButton("add", tr("New sound from a preset"));
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(makePresetMenu(true));
    QToolButton* save = soundButton("export", tr("Export…"));
    connect(save, &QToolButton::clicked, this, [this] { emit exportWanted(m_asset); });
    m_auditions->setCheckable(true);
    m_auditions->setChecked(true);
    m_needSound += {play, save};

    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 4, 4, 0);
    row->setSpacing(2);
    row->addWidget(m_choice, 1);
    for (QToolButton* button : {play, m_auditions, add, save})
        row->addWidget(button);
    return row;
}

QLayout* SoundPanel::makeToolRow() {
    QToolButton* presets = soundButton("sound", tr("Start again from a preset"), tr("Preset"));
    presets->setPopupMode(QToolButton::InstantPopup);
    presets->setMenu(makePresetMenu(false));
    QToolButton* random = soundButton("random", tr("Make up another sound"), tr("Randomise"));
    connect(random, &QToolButton::clicked, this, [this] {
        takeParameters(tr("Randomise Sound"), randomSound(nextKey()), "sound", false);
    });
    QToolButton* mutate = soundButton("mutate", tr("Change it a little, at random"), tr("Mutate"));
    connect(mutate, &QToolButton::clicked, this, [this] {
        if (const Sound* sound = soundIn(m_document.project()))
            takeParameters(tr("Mutate Sound"), mutated(*sound, nextKey()), {}, false);
    });
    QToolButton* copying = soundButton("duplicate", tr("Copy as ZzFX (Ctrl+C)"));
    connect(copying, &QToolButton::clicked, this, &SoundPanel::copy);
    QToolButton* pasting = soundButton("paste", tr("Paste from ZzFX (Ctrl+V)"));
    connect(pasting, &QToolButton::clicked, this, &SoundPanel::paste);
    m_needSynthesiser += {mutate, copying};

    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 0, 4, 0);
    row->setSpacing(2);
    for (QToolButton* button : {presets, random, mutate})
        row->addWidget(button);
    row->addStretch();
    row->addWidget(copying);
    row->addWidget(pasting);
    return row;
}

QMenu* SoundPanel::makePresetMenu(bool asNew) {
    auto* menu = new QMenu(this);
    for (const SoundPreset& preset : soundPresets())
        menu->addAction(qt(preset.title), this,
                        [=, this] {
                            takeParameters(tr("Use the Preset %1").arg(qt(preset.title)),
                                           preset.sound, preset.name, asNew);
                        })
            ->setObjectName((asNew ? "new sound " : "sound preset ") + qt(preset.name));
    return menu;
}

void SoundPanel::connectPlots() {
    connect(m_plots, &SoundPlots::dragStarted, this,
            [this] { m_drag.emplace(m_document, tr("Trim or Loop a Recording")); });
    connect(m_plots, &SoundPlots::dragged, this, [this](const std::string& key, double seconds) {
        m_drag->update([&](Draft& draft) {
            change(draft, key, [&](Sound& sound) {
                if (sound.recording)
                    Slot::of(*sound.recording).find(key).set(seconds);
            });
        });
    });
    connect(m_plots, &SoundPlots::dragFinished, this, [this](bool kept) {
        if (kept)
            m_drag->commit();
        m_drag.reset();
    });
}

const Sound* SoundPanel::soundIn(const Project& project) const {
    if (m_asset.kind == Refers::Sound)
        return findAsset(project.sounds, m_asset.name);
    const Song* song = findAsset(project.songs, m_asset.name);
    return song && m_instrument < song->instruments.size() ? &song->instruments[m_instrument].sound
                                                           : nullptr;
}

void SoundPanel::change(Draft& draft, const std::string& path,
                        const std::function<void(Sound&)>& edit) const {
    if (!soundIn(draft.project))
        return;
    if (m_asset.kind == Refers::Sound)
        return edit(draft.project.sounds.at(m_asset.name).edit());
    Instrument& instrument = draft.project.songs.at(m_asset.name).edit().instruments[m_instrument];
    instrument.pitchless = instrument.pitchless && path != "frequency";
    edit(instrument.sound);
}

void SoundPanel::takeParameters(const QString& text, const Sound& from, const std::string& name,
                                bool asNew) {
    const Sound* sound = soundIn(m_document.project());
    m_document.edit(text, [&](Draft& draft) {
        // Never overwrite a recording, which synthesiser parameters cannot restore.
        if (sound && !sound->recording && !asNew)
            return change(draft, "frequency", [&](Sound& s) { s = withParameters(s, from); });
        addAsset(draft, Refers::Sound, name.empty() ? "sound" : name);
        draft.project.sounds[draft.selection.asset->name] = from;
    });
    if (m_auditions->isChecked())
        m_auditionTimer.start(0);
}

void SoundPanel::paste() {
    try {
        const ZzfxContent content = readZzfx(QGuiApplication::clipboard()->text().toStdString());
        if (content.sounds.empty())
            throw Error("", "",
                        tr("that is a song; save it as a file and import it").toStdString());
        takeParameters(tr("Paste Sound"), content.sounds.front().asset, content.sounds.front().name,
                       false);
        if (!content.notes.empty())
            emit reported(qt(content.notes.front()));
    } catch (const Error& error) {
        emit reported(tr("Nothing was pasted: %1").arg(qt(error.what())));
    }
}

void SoundPanel::copy() {
    const Sound* sound = soundIn(m_document.project());
    if (!sound || sound->recording)
        return;
    const QString text = qt(m_asset.kind == Refers::Song ? parameterList(*sound, true)
                                                         : writeZzfx(*sound, m_asset.name));
    QGuiApplication::clipboard()->setText(text);
    emit reported(tr("Copied %1").arg(text));
}

void SoundPanel::listen() {
    m_auditionTimer.stop();
    if (const Sound* sound = soundIn(m_document.project()))
        m_playback.audition(*sound);
}

void SoundPanel::showInstrument(const std::string& song, std::size_t instrument) {
    m_asset = {Refers::Song, song};
    m_instrument = instrument;
    m_shown.reset();
    refresh();
    listen();
}

void SoundPanel::followSelection() {
    const auto& selected = m_document.selection().asset;
    if (selected && selected->kind == Refers::Sound && *selected != m_asset) {
        m_asset = *selected;
        m_shown.reset();
    }
    refresh();
}

void SoundPanel::setInSight(bool inSight) {
    m_inSight = inSight;
    refresh();
}

bool SoundPanel::event(QEvent* event) {
    // In this panel, copy and paste act on the sound, not on the selected entities.
    if (const auto* key = dynamic_cast<QKeyEvent*>(event);
        event->type() == QEvent::ShortcutOverride &&
        (key->matches(QKeySequence::Copy) || key->matches(QKeySequence::Paste))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void SoundPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space)
        listen();
    else if (event->matches(QKeySequence::Copy))
        copy();
    else if (event->matches(QKeySequence::Paste))
        paste();
    else
        QWidget::keyPressEvent(event);
}

void SoundPanel::refresh() {
    const Project& project = m_document.project();
    if (!soundIn(project)) {
        m_asset = {Refers::Sound, project.sounds.empty() ? "" : project.sounds.begin()->first};
        m_shown.reset();
    }
    const Sound* sound = soundIn(project);
    const Song* song =
        m_asset.kind == Refers::Song ? findAsset(project.songs, m_asset.name) : nullptr;
    QStringList names;
    for (std::size_t i = 0; song && i < song->instruments.size(); ++i)
        names += tr("%1 › %2").arg(qt(m_asset.name), song->instruments[i].name.empty()
                                                         ? tr("Instrument %1").arg(i)
                                                         : qt(song->instruments[i].name));
    for (auto entry = project.sounds.begin(); !song && entry != project.sounds.end(); ++entry)
        names += qt(entry->first);
    m_choice->setItems(names, song ? static_cast<qsizetype>(m_instrument)
                                   : names.indexOf(qt(m_asset.name)));
    m_hint->setVisible(!sound);
    m_body->setVisible(sound != nullptr);
    m_warning->setVisible(song && song->instruments[m_instrument].pitchless);
    for (QWidget* widget : std::as_const(m_needSound))
        widget->setEnabled(sound != nullptr);
    for (QWidget* widget : std::as_const(m_needSynthesiser))
        widget->setEnabled(sound && !sound->recording);
    if (!sound || (m_shown && **m_shown == *sound))
        return;
    if (!m_inSight) {
        m_shown.reset();
        return;
    }
    if (m_shown && m_auditions->isChecked() && !m_auditionTimer.isActive())
        m_auditionTimer.start(m_document.hasGesture() ? 160 : 0);
    m_shown = *sound;
    m_form->showSound(*sound, song != nullptr);
    m_plots->showSound(*m_shown);
}

} // namespace dabble
