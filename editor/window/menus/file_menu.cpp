#include "editor/document/content/library.h"
#include "editor/document/content/templates.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/panels/sprite/sprite_dialogs.h"
#include "editor/widgets/style.h"
#include "editor/window/export_actions.h"
#include "editor/window/file_actions.h"
#include "editor/window/menus/menus.h"

#include <QDir>
#include <QMainWindow>
#include <QToolBar>

namespace dabble {

void addFileMenu(const EditorContext& context) {
    QMenu& menu = newMenu(context, Menus::tr("&File"));
    FileActions& files = context.files;
    context.toolBar.addAction(addCommand(menu, "new", Menus::tr("&New Project…"),
                                         {QKeySequence::New}, [&](bool) { files.newProject(); }));
    context.toolBar.addAction(addCommand(menu, "open", Menus::tr("&Open…"), {QKeySequence::Open},
                                         [&](bool) { files.askToOpen(); }));
    QMenu* recent = menu.addMenu(Menus::tr("Open &Recent"));
    recent->setObjectName("recent");
    QObject::connect(recent, &QMenu::aboutToShow, recent,
                     [=, &files] { files.fillRecentMenu(*recent); });
    QMenu* samples = menu.addMenu(Menus::tr("Open Sa&mple"));
    for (const QString& name : sampleNames())
        samples->addAction(libraryTitle(name.toStdString()),
                           [=, &files] { files.openSample(name); });
    menu.addSeparator();
    context.toolBar.addAction(addCommand(menu, "save", Menus::tr("&Save"), {QKeySequence::Save},
                                         [&](bool) { files.save(); }));
    addCommand(menu, "save_as", Menus::tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
               [&](bool) { files.saveAs(); });
    menu.addSeparator();
    context.toolBar.addAction(addCommand(menu, "import", Menus::tr("&Import…"),
                                         {Qt::CTRL | Qt::Key_I},
                                         [&](bool) { files.imports().askToImport(); }));
    QAction* reimport =
        addCommand(menu, "reimport", Menus::tr("Re-import S&prite…"),
                   {Qt::CTRL | Qt::SHIFT | Qt::Key_I}, [&](bool) { files.imports().reimport(); });
    QAction* setUpMaps = addCommand(menu, "set_up_maps", Menus::tr("Set Up Maps…"), {},
                                    [&](bool) { files.imports().setUpMaps(); });
    addCommand(menu, "new_sprite", Menus::tr("Ne&w Sprite…"), {}, [context](bool) {
        askForNewSprite(context.document, &context.window);
    })->setIcon(iconNamed("sprite"));
    QAction* editSprite =
        addCommand(menu, "pencil", Menus::tr("Edit Sprite's &Frames"), {Qt::Key_F3},
                   [&document = context.document](bool) {
                       emit document.spriteRequested(
                           selectedSprite(document.project(), document.selection()), {});
                   });
    auto* exports = new ExportActions(context.document, context.playback, &context.window);
    QObject::connect(exports, &ExportActions::reported, &files, &FileActions::reported);
    context.toolBar.addAction(addCommand(menu, "export", Menus::tr("&Export…"),
                                         {Qt::CTRL | Qt::Key_E},
                                         [=](bool) { exports->showExportDialog(); }));
    addCommand(menu, "bake", Menus::tr("&Bake…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_B},
               [=](bool) { exports->showBakeDialog(); });
    addCommand(menu, "export_bundle", Menus::tr("Export Bun&dle As…"), {},
               [=, &files](bool) { exports->exportBundle(files.suggestedPath(".zip")); });
    addCommand(menu, "export_map", Menus::tr("Export Level for &Tiled…"), {},
               [=, &files](bool) { exports->exportMap(QFileInfo(files.suggestedPath({})).dir()); });
    QAction* exportPalette = addCommand(menu, "export_palette", Menus::tr("Export Pa&lette…"), {},
                                        [=](bool) { exports->exportPalette(); });
    QAction* exportSound = addCommand(menu, "export_sound", Menus::tr("Export So&und or Song…"), {},
                                      [=, &document = context.document](bool) {
                                          exports->exportSound(*document.selection().asset);
                                      });
    const auto followSelection = [=, &document = context.document] {
        const Project& project = document.project();
        const Sprite* sprite =
            findAsset(project.sprites, selectedSprite(project, document.selection()));
        setUpMaps->setEnabled(document.level().source.has_value());
        reimport->setEnabled(sprite != nullptr);
        editSprite->setEnabled(sprite != nullptr);
        reimport->setStatusTip(sprite && sprite->source
                                   ? QDir::toNativeSeparators(qt(sprite->source->file))
                                   : QString());
        const Refers kind = document.selection().asset.value_or(AssetId()).kind;
        exportSound->setEnabled(kind == Refers::Sound || kind == Refers::Song);
        exportPalette->setEnabled(
            project.palettes.contains(selectedPalette(project, document.selection())));
    };
    keepUpdated(context.document, &Document::selectionChanged, &menu, followSelection);
    keepUpdated(context.document, &Document::projectChanged, &menu, followSelection);
    menu.addSeparator();
    addCommand(menu, "git", Menus::tr("Set Up &Git Merging…"), {},
               [&](bool) { files.offerGitMerging(); });
    menu.addSeparator();
    addCommand(menu, "quit", Menus::tr("&Quit"), {Qt::CTRL | Qt::Key_Q},
               [&window = context.window](bool) { window.close(); });
    context.toolBar.addSeparator();
}

} // namespace dabble
