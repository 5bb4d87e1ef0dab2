#include "editor/window/sound_docks.h"

#include "editor/document/entity_edits.h"
#include "editor/panels/sound/song_panel.h"
#include "editor/panels/sound/sound_panel.h"
#include "editor/panels/widgets/style.h"
#include "editor/window/file_actions.h"
#include "editor/window/viewport.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QStatusBar>

namespace dabble {

void linkSoundDocks(const Workbench& bench, QDockWidget& sound, QDockWidget& song) {
    auto* soundPanel = static_cast<SoundPanel*>(sound.widget());
    auto* songPanel = static_cast<SongPanel*>(song.widget());
    QMainWindow& window = bench.window;
    ImportActions* imports = &bench.files.imports();
    QObject::connect(&sound, &QDockWidget::visibilityChanged, soundPanel, &SoundPanel::setInSight);
    QObject::connect(&song, &QDockWidget::visibilityChanged, songPanel, &SongPanel::setInSight);
    QObject::connect(soundPanel, &SoundPanel::exportWanted, imports, &ImportActions::exportSound);
    QObject::connect(songPanel, &SongPanel::exportWanted, imports, &ImportActions::exportSound);
    QObject::connect(soundPanel, &SoundPanel::reported, &window, [&window](const QString& news) {
        window.statusBar()->showMessage(news, 10'000);
    });
    QObject::connect(songPanel, &SongPanel::instrumentChosen, soundPanel,
                     [=, &sound](const std::string& name, std::size_t instrument) {
                         sound.show();
                         sound.raise();
                         soundPanel->showInstrument(name, instrument);
                     });
    // A mixer needs more room than a timeline.
    QObject::connect(&song, &QDockWidget::visibilityChanged, &song,
                     [&, &document = bench.document](bool shown) {
                         const int wanted = std::min(320, window.height() * 5 / 12);
                         if (shown && song.height() < wanted && !document.project().songs.empty())
                             window.resizeDocks({&song}, {wanted}, Qt::Vertical);
                     });
    QObject::connect(&bench.document, &Document::selectionChanged, &sound,
                     [&, &document = bench.document] {
                         const Selection& selection = document.selection();
                         const Refers kind = selection.asset.value_or(AssetId()).kind;
                         if (kind == Refers::Sound)
                             sound.raise();
                         else if (kind == Refers::Song)
                             song.raise();
                         else if (!sound.visibleRegion().isEmpty() &&
                                  (selection.asset || !selection.entities.empty()))
                             window.findChild<QDockWidget*>("inspector")->raise();
                     });
}

void addSoundStarters(const Workbench& bench, QMenu& menu) {
    const auto addStarter = [&](const char* id, const QString& title,
                                const std::function<void(Entity&, const Project&)>& equip) {
        const auto add = [=, &document = bench.document, &viewport = bench.viewport](bool) {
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
