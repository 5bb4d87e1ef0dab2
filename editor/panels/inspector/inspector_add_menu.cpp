// The inspector's menu that adds a component.

#include "editor/document/content/starters.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/panels/inspector/inspector.h"
#include "editor/panels/inspector/item_section.h"
#include "editor/panels/inspector/row_filter.h"
#include "editor/panels/inspector/section.h"
#include "editor/panels/inspector/subject_shapes.h"
#include "editor/panels/rules/rule_sheet.h"
#include "editor/widgets/style.h"

#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace dabble {

void Inspector::scrollToSection(const std::string& key) {
    const auto sections = m_scroll->widget()->findChildren<Section*>("section " + qt(key));
    if (!sections.isEmpty())
        m_scroll->verticalScrollBar()->setValue(sections.back()->y());
}

void Inspector::fillAddMenu(QMenu& menu) {
    qDeleteAll(menu.findChildren<QMenu*>());
    menu.clear();
    const std::array titles = {tr("Gameplay"), tr("Creatures"), tr("Motions"), tr("Flow"),
                               tr("Effects"),  tr("Screen"),    tr("Sound")};
    QList<QMenu*> categoryMenus = {&menu}; // In `ComponentCategory` order.
    for (const QString& title : titles)
        categoryMenus += new QMenu(title, &menu);
    const std::vector<View> subjects = subjectsOf(m_document.project(), m_shown);
    for (const Property& component : typeOf<Entity>().properties) {
        const bool lacking = std::any_of(subjects.begin(), subjects.end(), [&](const View& entity) {
            return component.type->shape == Type::Shape::Optional &&
                   entity.field(component).size() == 0;
        });
        if (!isComponent(component) || (!lacking && component.type->shape != Type::Shape::List))
            continue;
        const QString label = schemaText(component.label);
        QMenu* category = categoryMenus[static_cast<int>(component.hints.category)];
        QAction* action =
            category->addAction(iconNamed(qt(component.key)), label, [=, this, &component] {
                if (component.key == "rules")
                    return RuleSheet::askForRule(m_document, *m_add,
                                                 m_add->mapToGlobal(m_add->rect().bottomLeft()));
                m_filter->clear();
                m_folded.erase(component.key);
                m_document.edit(tr("Add %1").arg(label), [&](Draft& draft) {
                    addComponentToSubjects(draft, component.key);
                });
                scrollToSection(component.key);
            });
        action->setObjectName("add " + qt(component.key));
        action->setToolTip(plainTip(schemaText(component.help)));
    }
    menu.addSeparator();
    for (QMenu* category : categoryMenus) {
        category->setToolTipsVisible(true);
        if (category != &menu && !category->isEmpty())
            menu.addMenu(category)->setIcon(category->actions().constFirst()->icon());
    }
    ItemSection::addPasteAction(menu, m_document);
}

} // namespace dabble
