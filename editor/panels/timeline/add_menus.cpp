#include "editor/panels/timeline/add_menus.h"

#include "core/model/queries/keying.h"
#include "editor/document/text.h"
#include "editor/document/track_targets.h"
#include "editor/panels/asset_icons.h"
#include "editor/panels/timeline/timeline_session.h"
#include "editor/widgets/style.h"
#include "editor/widgets/thumbnails.h"

#include <QCoreApplication>
#include <QMenu>

namespace dabble {
namespace {

constexpr std::size_t mostMenuRows = 256;

struct AddMenus {
    Q_DECLARE_TR_FUNCTIONS(dabble::AddMenus)
};

void emptyMenu(QMenu& menu) {
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
}

/// An entry for each property in `view` that can be keyed, in submenus as the schema nests them.
void addKeyable(QMenu& menu, TimelineSession& session, const View& root, const View& view,
                const QString& label, const Track& track) {
    if (view.type->shape == Type::Shape::Optional) {
        if (view.size() > 0)
            addKeyable(menu, session, root, view.item(0), label, track);
        return;
    }
    if (view.type->shape == Type::Shape::Leaf) {
        if (!keyable(root, track.property))
            return;
        QAction* action = menu.addAction(label, [track, &session] {
            if (!session.sequence()) // The sequence may have closed since the menu was filled.
                return;
            Track known = track;
            for (const Track& other : session.sequence()->tracks)
                if (std::tie(other.target, other.palette, other.layer, other.property) ==
                    std::tie(track.target, track.palette, track.layer, track.property))
                    known = other;
            session.addKey(known, session.cursor());
        });
        action->setObjectName(
            "track " + qt(joinPath(track.palette + track.layer + track.target, track.property)));
        if (const Value value = view.value(); std::holds_alternative<Color>(value)) {
            QPixmap swatch(16, 16);
            swatch.fill(toQColor(std::get<Color>(value)));
            action->setIcon(swatch);
        }
        return;
    }
    QMenu* inner = menu.addMenu(label);
    const auto add = [&](const View& part, const std::string& key, const QString& title) {
        Track deeper = track;
        deeper.property = joinPath(track.property, key);
        addKeyable(*inner, session, root, part, title, deeper);
    };
    for (const Property& property : view.type->properties)
        if (!property.hints.hidden || property.key == "colors")
            add(view.field(property), property.key, schemaText(property.label));
    for (std::size_t i = 0; view.type->item && i < std::min(view.size(), mostMenuRows); ++i)
        add(view.item(i), std::to_string(i), QString::number(i));
    if (inner->isEmpty())
        delete inner;
}

} // namespace

void fillFrameMenu(QMenu& menu, TimelineSession& session) {
    emptyMenu(menu);
    const Project& project = session.document().project();
    const Sprite* sprite = findAsset(project.sprites, session.id().sprite);
    for (std::size_t frame = 0; sprite && frame < std::min(sprite->frames.size(), mostMenuRows);
         ++frame) {
        const auto insert = [&session, frame](Sequence& sequence) {
            std::size_t place = sequence.steps.size();
            for (const Mark mark : session.marks())
                place = mark.row == Mark::steps ? mark.index + 1 : place;
            const double duration =
                place > 0 ? sequence.steps[place - 1].duration : Step().duration;
            return pasteMarks(sequence,
                              {.steps = {{.frame = static_cast<int>(frame), .duration = duration}}},
                              place, 0);
        };
        menu.addAction(thumbnail(frameImage(project, *sprite, frame), 32),
                       AddMenus::tr("Frame %1").arg(frame),
                       [=, &session] { session.edit(AddMenus::tr("Add Step"), insert); });
    }
}

void fillTrackMenu(QMenu& menu, TimelineSession& session) {
    emptyMenu(menu);
    const Document& document = session.document();
    const auto add = [&](QMenu& to, const auto& record, const QString& label, const QIcon& icon,
                         const Track& track) {
        addKeyable(to, session, View::of(record), View::of(record), label, track);
        if (!to.isEmpty())
            to.actions().constLast()->setIcon(icon);
    };
    std::vector<Target> targets = targetsOf(document.project(), document.selection(), session.id());
    targets.resize(std::min(targets.size(), mostMenuRows));
    for (const auto& [name, entity] : targets)
        add(menu, *entity, menuText(name.empty() ? entity->id : name), iconOf(*entity),
            {.target = name});
    if (targets.empty())
        menu.addAction(session.id().sprite.empty()
                           ? AddMenus::tr("Select an entity to key it")
                           : AddMenus::tr("Put the sprite in the level to key it"))
            ->setEnabled(false);
    menu.addSeparator();
    if (session.id().sprite.empty()) {
        add(menu, document.level(), AddMenus::tr("Level"), iconOf(Refers::Level), {});
        for (const Shared<Layer>& layer : document.level().layers)
            add(menu, *layer, menuText(layer->name), iconOf(layer->kind), {.layer = layer->name});
    }
    QMenu* palettes = menu.addMenu(iconOf(Refers::Palette), AddMenus::tr("Palettes"));
    for (const auto& [name, palette] : document.project().palettes)
        add(*palettes, *palette, menuText(name), {}, {.palette = name});
    palettes->setEnabled(!palettes->isEmpty());
}

void fillEventMenu(QMenu& menu, TimelineSession& session) {
    emptyMenu(menu);
    const Document& document = session.document();
    const auto add = [&](const char* icon, const QString& text, Cue cue) {
        cue.time = session.cursor();
        menu.addAction(iconNamed(icon), text,
                       [cue, &session] {
                           session.edit(AddMenus::tr("Add Event"),
                                        [&](Sequence& sequence) { return addCue(sequence, cue); });
                       })
            ->setObjectName(QString("event %1").arg(icon));
    };
    const std::vector<std::string> sounds = document.project().names(Refers::Sound);
    Cue particles{.kind = CueKind::Particles};
    for (const auto& [name, entity] :
         targetsOf(document.project(), document.selection(), session.id()))
        if (!entity->emitters.empty() && particles.target.empty())
            particles.target = name;
    add("sound", AddMenus::tr("Sound"), {.sound = sounds.empty() ? "" : sounds.front()});
    add("emitters", AddMenus::tr("Particles"), particles);
    add("trigger", AddMenus::tr("Trigger"), {.kind = CueKind::Trigger, .name = "trigger"});
}

} // namespace dabble
