// The inspector's section for each component of an entity.

#include "editor/document/edits/item_edits.h"
#include "editor/document/edits/variable_edits.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/panels/effects/life_editor.h"
#include "editor/panels/inspector/inspector.h"
#include "editor/panels/inspector/item_section.h"
#include "editor/panels/inspector/property_form.h"
#include "editor/panels/inspector/row_filter.h"
#include "editor/panels/inspector/section.h"
#include "editor/panels/plots/component_plots.h"
#include "editor/panels/plots/move_plots.h"
#include "editor/panels/rules/rule_sheet.h"
#include "editor/widgets/style.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace dabble {

void Inspector::addComponentSection(QVBoxLayout& layout, const std::vector<View>& subjects,
                                    const Property& component, std::optional<std::size_t> item) {
    const std::string& key = component.key;
    const std::string path = item ? joinPath(key, std::to_string(*item)) : key;
    if (!m_filter->shows(path))
        return;
    const QString label = schemaText(component.label);
    const std::size_t count = item ? subjects.front().field(component).size() : 1;
    // Of a list's items, only the chosen one is open.
    const bool isChosen = !item || m_shown.items.in(key, count) == *item;
    const bool isOpen = m_filter->isNarrowed() || (isChosen && !m_folded.contains(key));
    Section* section =
        item ? m_items.emplace_back(new ItemSection(m_document, component, *item, count, isOpen))
             : new Section(qt(key), label, schemaText(component.help), isOpen);
    section->setObjectName("section " + qt(key));
    layout.addWidget(section);
    connect(section, &Section::toggled, this, [=, this](bool open) {
        if (open || !isChosen)
            m_folded.erase(key);
        else
            m_folded.insert(key);
        if (!isChosen) {
            Selection selection = m_shown;
            selection.items.byList[key] = *item;
            m_document.select(selection);
        }
    });

    if (key == "rules") {
        section->addToBody(m_sheet = new RuleSheet(
                               m_document, *static_cast<const Entity*>(subjects.front().data)));
        return;
    }
    if (key == "scripts")
        section->addToHeader(scriptButton(*item));
    if (component.type->item) {
        QToolButton* remove = iconButton("remove", tr("Remove this component"));
        remove->setObjectName("remove " + qt(path));
        section->addToHeader(remove);
        connect(remove, &QToolButton::clicked, this, [=, this] {
            m_document.edit(tr("Remove %1").arg(label), [&](Draft& draft) {
                if (item)
                    removeItem(draft, key, *item);
                else
                    editSubjects(draft, [&](const Slot& s) { s.find(key).erase(0); });
            });
        });
    }
    if (isChosen || isOpen)
        fillSection(*section, subjects.front(), component, path, item.value_or(0));
}

void Inspector::fillSection(Section& section, const View& subject, const Property& component,
                            const std::string& path, std::size_t item) {
    const std::string& key = component.key;
    const bool isNarrowed = m_filter->isNarrowed();
    const Entity* plotted =
        isNarrowed ? nullptr
                   : m_document.level().find(representativeOf(m_document.level(), m_shown));
    QWidget* top = plotted ? plotFor(key, m_playback, *plotted, item) : nullptr;
    const auto lifeEditorsFor = [&](QWidget* plot, QStringList keys) {
        keys.removeIf([&](const QString& curve) {
            return !m_filter->shows(joinPath(path, curve.toStdString()));
        });
        return makeLifeEditors(plot, keys, m_document, item);
    };
    const QStringList ofMotion = {"speed_over_life", "spin_over_life", "drag_over_life"};
    if (key == "emitters")
        top = lifeEditorsFor(top,
                             QStringList{"size_over_life", "opacity_over_life", "color_over_life"} +
                                 (isNarrowed ? ofMotion : QStringList()));
    if (top)
        section.addToBody(top);

    const View record = contentOf(subject.find(path));
    if (std::none_of(record.type->properties.begin(), record.type->properties.end(),
                     [&](const Property& property) { return isRelevant(record, property); }))
        return section.addToBody(hintLabel(schemaText(component.help)));
    m_forms.push_back(new PropertyForm(m_document, path, record, m_filter));
    m_forms.back()->addUnderHeadings([&](std::string_view heading) -> QWidget* {
        if (key == "emitters" && heading == "Motion" && !isNarrowed)
            return lifeEditorsFor(nullptr, ofMotion);
        return key == "agility" && plotted ? movePlotFor(heading, m_playback, plotted->id)
                                           : nullptr;
    });
    section.addToBody(m_forms.back());
}

/// Opens the entity's script, which is made first if it has none.
QWidget* Inspector::scriptButton(std::size_t item) {
    QToolButton* button =
        iconButton("rename", tr("Edit the script, or make a new one if none is chosen"));
    button->setObjectName(QString("edit scripts.%1").arg(item));
    button->setText(tr("Edit"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(button, &QToolButton::clicked, this, [item, &document = m_document] {
        const Entity& entity = *subjectEntity(document.project(), document.selection());
        std::string name = entity.scripts[item].name;
        if (!document.project().scripts.contains(name))
            document.edit(tr("New Script"),
                          [&, wanted = name.empty() ? entity.id : name](Draft& draft) {
                              name = addScript(draft.project, wanted);
                              editSubjectEntities(draft, [&](Entity& own) {
                                  if (item < own.scripts.size())
                                      own.scripts[item].name = name;
                              });
                          });
        emit document.scriptRequested(name, 0);
    });
    return button;
}

} // namespace dabble
