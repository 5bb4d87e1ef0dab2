// The inspector's section of the rows that the user has pinned.

#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/panels/inspector/inspector.h"
#include "editor/panels/inspector/item_section.h"
#include "editor/panels/inspector/property_form.h"
#include "editor/panels/inspector/row_filter.h"
#include "editor/panels/inspector/section.h"
#include "editor/panels/inspector/subject_shapes.h"

#include <QBoxLayout>

namespace dabble {

void Inspector::addFavourites(QVBoxLayout& layout, const std::vector<View>& subjects) {
    const View& subject = subjects.front();
    // While favourites are chosen, a growing section would move the rows from under the pointer.
    const bool isWanted = !m_filter->isNarrowed() && !m_filter->isChoosingFavourites();
    std::vector<std::pair<std::string, QString>> rows;
    for (QString favourite : isWanted ? RowFilter::favourites() : QStringList()) {
        const View component = subject.find(favourite.section('.', 0, 0).toStdString());
        if (!component || (component.type->item && component.size() == 0))
            continue;
        QString owner = schemaText(component.property->label);
        if (component.type->shape == Type::Shape::List) {
            const std::size_t item = m_shown.items.in(component.property->key, component.size());
            favourite.replace("*", QString::number(item));
            owner = titleOfItem(component, item);
        }
        const std::string path = favourite.toStdString();
        const std::string_view record = splitPath(path).first;
        const View row = subject.find(path);
        if (row && row.type->shape == Type::Shape::Leaf && allHave(subjects, path) &&
            isRelevant(record.empty() ? subject : contentOf(subject.find(record)), *row.property))
            rows.emplace_back(path, record.empty()
                                        ? owner
                                        : tr("%1: %2").arg(owner, schemaText(row.property->label)));
    }
    if (rows.empty())
        return;
    auto* section =
        new Section("favourite_on", tr("Favourites"), tr("The rows that you have pinned."), true);
    section->setObjectName("section favourites");
    m_forms.push_back(new PropertyForm(m_document, subject, rows, *m_filter));
    section->addToBody(m_forms.back());
    layout.addWidget(section);
}

} // namespace dabble
