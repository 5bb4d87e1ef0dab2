#include "editor/panels/inspector/item_section.h"

#include "editor/document/edits/item_edits.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/widgets/style.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QToolButton>

namespace dabble {
namespace {

QString numberOf(double number) {
    return QLocale().toString(number, 'g', number < 1000 ? 3 : 8);
}

QString choiceAt(const View& item, std::string_view key) {
    const View choice = item.find(key);
    return schemaText(
        labelFor(choice.type->choices[static_cast<std::size_t>(std::get<int>(choice.value()))]));
}

QString summaryOf(const Entity& entity, const std::string& list, std::size_t index) {
    const View item = View::of(entity).find(list).item(index);
    QStringList parts;
    if (list == "emitters") {
        const Emitter& emitter = entity.emitters[index];
        if (emitter.when != EmitWhen::Always)
            parts += choiceAt(item, "when");
        if (emitter.uses("spawn_rate") && emitter.spawnRate > 0)
            parts += ItemSection::tr("%1/s").arg(numberOf(emitter.spawnRate));
        if (emitter.uses("burst") && emitter.burst > 0)
            parts += "×" + numberOf(emitter.burst);
        parts += ItemSection::tr("%1 s").arg(numberOf(emitter.duration.max));
        if (emitter.collision != ParticleCollision::None)
            parts += choiceAt(item, "collision");
        if (emitter.uses("texture") && !emitter.texture.empty())
            parts += qt(emitter.texture.front());
    } else if (list == "weapons") {
        parts = {qt(entity.weapons[index].prefab), choiceAt(item, "aim")};
    } else if (list == "joints") {
        parts = {choiceAt(item, "kind"), qt(entity.joints[index].target)};
    }
    parts.removeAll({});
    return parts.join(" · ");
}

} // namespace

QString titleOfItem(const View& list, std::size_t index) {
    const QString name = qt(std::get<std::string>(list.item(index).find("name").value()));
    const QString label = schemaText(list.property->label);
    return !name.isEmpty()   ? name
           : list.size() > 1 ? QString("%1 %2").arg(label).arg(index + 1)
                             : label;
}

ItemSection::ItemSection(Document& document, const Property& list, std::size_t index,
                         std::size_t count, bool open)
    : Section(qt(list.key), {}, schemaText(list.help), open), m_document(document), m_list(list),
      m_index(index), m_count(count), m_path(joinPath(list.key, std::to_string(index))),
      m_mute(iconButton("shown", tr("Mute: switch it off or on"))) {
    m_mute->setObjectName("mute " + qt(m_path));
    addToHeader(m_mute);
    connect(m_mute, &QToolButton::clicked, this, [this] {
        const std::string path = m_path + ".enabled";
        const bool isOn = std::get<bool>(
            subjectsOf(m_document.project(), m_document.selection()).front().find(path).value());
        m_document.edit(isOn ? tr("Mute") : tr("Unmute"), [&](Draft& draft) {
            editSubjects(draft, [&](const Slot& subject) { subject.find(path).set(!isOn); });
        });
    });
    if (list.key == "emitters" && count > 1) {
        m_solo = iconButton("solo", tr("Solo: show only this one, in the editor"));
        m_solo->setObjectName("solo " + qt(m_path));
        m_solo->setCheckable(true);
        addToHeader(m_solo);
        connect(m_solo, &QToolButton::clicked, this, [this](bool isSolo) {
            Selection selection = m_document.selection();
            selection.items.byList[m_list.key] = m_index;
            selection.items.isSolo = isSolo;
            m_document.select(selection);
            if (isSolo && selection.entities.empty())
                emit m_document.canvasRequested();
        });
    }
    QToolButton* more = iconButton("more", tr("Duplicate, move or copy it"));
    more->setObjectName("more " + qt(m_path));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    addToHeader(more);
    connect(more->menu(), &QMenu::aboutToShow, this, [=, this] { fillMenu(*more->menu()); });
}

void ItemSection::refresh(const View& subject) {
    const ChosenItems& chosen = m_document.selection().items;
    setTitle(titleOfItem(subject.field(m_list), m_index),
             summaryOf(*static_cast<const Entity*>(subject.data), m_list.key, m_index));
    m_mute->setIcon(
        iconNamed(std::get<bool>(subject.find(m_path + ".enabled").value()) ? "shown" : "hidden"));
    if (m_solo)
        m_solo->setChecked(chosen.isSolo && chosen.in(m_list.key, m_count) == m_index);
}

void ItemSection::addPasteAction(QMenu& menu, Document& document) {
    const std::string text = QApplication::clipboard()->text().toStdString();
    if (const Property* list = listInText(text))
        menu.addAction(iconNamed("paste"), tr("Paste into %1").arg(schemaText(list->label)),
                       [text, &document] {
                           document.edit(tr("Paste"),
                                         [&](Draft& draft) { pasteItem(draft, text); });
                       })
            ->setObjectName("paste item");
}

void ItemSection::fillMenu(QMenu& menu) {
    menu.clear();
    const auto add = [&](const QString& icon, const QString& text, bool isEnabled,
                         const Change& change) {
        QAction* action = menu.addAction(
            iconNamed(icon), text, [=, &document = m_document] { document.edit(text, change); });
        action->setObjectName(icon + " item");
        action->setEnabled(isEnabled);
    };
    const std::string key = m_list.key;
    const std::size_t index = m_index;
    add("duplicate", tr("Duplicate"), true,
        [=](Draft& draft) { duplicateItem(draft, key, index); });
    add("chevron_up", tr("Move Up"), index > 0,
        [=](Draft& draft) { swapItems(draft, key, index, index - 1); });
    add("chevron_down", tr("Move Down"), index + 1 < m_count,
        [=](Draft& draft) { swapItems(draft, key, index, index + 1); });
    add("solo", tr("Mute or Unmute the Others"), m_count > 1,
        [=](Draft& draft) { soloItem(draft, key, index); });
    menu.addSeparator();
    menu.addAction(tr("Copy"),
                   [=, &document = m_document] {
                       QApplication::clipboard()->setText(qt(textOfItem(
                           *subjectEntity(document.project(), document.selection()), key, index)));
                   })
        ->setObjectName("copy item");
    addPasteAction(menu, m_document);
}

} // namespace dabble
