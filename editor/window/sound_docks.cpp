#include "editor/window/sound_docks.h"

#include "editor/document/edits/entity_edits.h"
#include "editor/panels/sound/song_panel.h"
#include "editor/panels/sound/sound_panel.h"
#include "editor/viewport/viewport.h"
#include "editor/widgets/style.h"
#include "editor/window/export_actions.h"
#include "editor/window/status_bar.h"
#include "editor/window/workspaces.h"

#include <QDockWidget>
#include <QMainWindow>

namespace dabble {

void addSoundDocks(const EditorContext& context) {
    Workspaces& spaces = context.workspaces;
    auto* soundPanel = new SoundPanel(context.document, context.playback);
    auto* songPanel = new SongPanel(context.document, context.playback);
    QDockWidget* sound = spaces.add("sound_panel", Menus::tr("Sound"), soundPanel, DockSide::Right,
                                    {Workspace::Sound});
    QDockWidget* song = spaces.add("song_panel", Menus::tr("Song"), songPanel, DockSide::Bottom,
                                   {Workspace::Sound});
    const auto* exports = context.window.findChild<ExportActions*>();
    QObject::connect(sound, &QDockWidget::visibilityChanged, soundPanel, &SoundPanel::setInSight);
    QObject::connect(song, &QDockWidget::visibilityChanged, songPanel, &SongPanel::setInSight);
    QObject::connect(soundPanel, &SoundPanel::exportWanted, exports, &ExportActions::exportSound);
    QObject::connect(songPanel, &SongPanel::exportWanted, exports, &ExportActions::exportSound);
    QObject::connect(
        soundPanel, &SoundPanel::reported, sound,
        [&window = context.window](const QString& news) { showStatusMessage(window, news); });
    QObject::connect(songPanel, &SongPanel::instrumentChosen, soundPanel,
                     [=, &spaces](const std::string& name, std::size_t instrument) {
                         spaces.show("sound_panel");
                         soundPanel->showInstrument(name, instrument);
                     });
    QObject::connect(&context.document, &Document::selectionChanged, sound,
                     [sound, &spaces, &document = context.document] {
                         const Selection& selection = document.selection();
                         const Refers kind = selection.asset.value_or(AssetId()).kind;
                         if (kind == Refers::Sound)
                             spaces.showUnlessHidden("sound_panel");
                         else if (kind == Refers::Song)
                             spaces.showUnlessHidden("song_panel");
                         else if (!sound->visibleRegion().isEmpty() &&
                                  (selection.asset || !selection.entities.empty()))
                             spaces.show("inspector");
                     });
}

void addSoundStarters(const EditorContext& context, QMenu& menu) {
    const auto addStarter = [&](const char* id, const QString& title,
                                const std::function<void(Entity&, const Project&)>& equip) {
        const auto add = [=, &document = context.document, &viewport = context.viewport](bool) {
            Entity entity{.id = id};
            equip(entity, document.project());
            moveBy(entity, snappedTo(viewport.camera().centre(), 0.5));
            document.edit(Menus::tr("Add %1").arg(title),
                          [&](Draft& draft) { addEntities(draft, {entity}); });
            viewport.tileTool().setMode(ToolMode::Entities);
            viewport.setFocus();
        };
        addCommand(menu, QString("add %1 entity").arg(id), title, {}, add)->setIcon(iconNamed(id));
    };
    addStarter("music", Menus::tr("Music"), [](Entity& entity, const Project& project) {
        entity.music = Music{.song = project.songs.empty() ? "" : project.songs.begin()->first};
    });
    addStarter("rhythm", Menus::tr("Rhythm Game"), [](Entity& entity, const Project&) {
        entity.rhythm =
            Rhythm{.riffs = {{.times = 2}, {.notes = "1... 1.2. 3... 4...", .taught = true}}};
    });
}

} // namespace dabble
