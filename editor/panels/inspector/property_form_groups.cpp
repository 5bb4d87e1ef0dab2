// The order of a form's rows, and the headings that group and fold them.

#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/panels/inspector/property_form.h"
#include "editor/panels/inspector/row_filter.h"
#include "editor/widgets/style.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace dabble {
namespace {

struct RowGroup {
    std::string_view name; ///< Empty for rows with no heading.
    std::vector<const Property*> properties;
};

/// The record's rows in the order in which they are shown.
std::vector<RowGroup> groupsOf(const View& record) {
    std::vector<RowGroup> groups(1);
    for (const Property& property : record.type->properties) {
        const std::string_view name = property.hints.group;
        auto group = std::find_if(groups.begin(), groups.end(),
                                  [&](const RowGroup& each) { return each.name == name; });
        if (group == groups.end())
            group = groups.insert(group, {name, {}});
        if (isRelevant(record, property))
            group->properties.push_back(&property);
    }
    if (groups.size() == 1)
        return groups;
    // Among groups, the name comes first, and a record with a heading of its own last.
    std::vector<const Property*>& first = groups.front().properties;
    std::stable_partition(first.begin(), first.end(),
                          [](const Property* property) { return property->key == "name"; });
    const auto records =
        std::stable_partition(first.begin(), first.end(), [](const Property* property) {
            return property->type->shape != Type::Shape::Record;
        });
    RowGroup last{{}, {records, first.end()}};
    first.erase(records, first.end());
    groups.push_back(std::move(last));
    return groups;
}

} // namespace

int PropertyForm::addHeading(const QString& label, const QString& help) {
    QLabel* heading = plainLabel(label);
    heading->setProperty("role", "subheading");
    heading->setToolTip(help.isEmpty() ? help : plainTip(help));
    const int row = m_grid->rowCount();
    m_grid->addWidget(heading, row, 0, 1, 2);
    return row;
}

bool PropertyForm::addGroup(const std::string& name, const QString& label,
                            const std::vector<std::string>& paths, RowFilter* filter) {
    if (!filter || filter->isNarrowed()) {
        addHeading(label, {});
        return true;
    }
    // The groups of a list's items start folded.
    const bool isOpen = filter->isOpen(name, name.find_first_of("0123456789") == std::string::npos);
    auto* heading = new QPushButton(iconNamed(isOpen ? "chevron_down" : "chevron_right"), {});
    heading->setObjectName((isOpen ? "fold " : "unfold ") + qt(name));
    heading->setProperty("role", "group");
    heading->setAccessibleName(label);
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_grid->addWidget(heading, m_grid->rowCount(), 0, 1, 3);
    connect(heading, &QPushButton::clicked, filter, [=] { filter->toggleGroup(name); });
    m_refreshers.emplace_back([=, this](const std::vector<View>& subjects) {
        const auto changed =
            isOpen ? 0 : std::count_if(paths.begin(), paths.end(), [&](const std::string& path) {
                return isChanged(subjects, path);
            });
        heading->setText(
            menuText(changed == 0 ? label : tr("%1 (%2 changed)").arg(label).arg(changed)));
    });
    return isOpen;
}

void PropertyForm::addRecord(const std::string& path, const View& record, RowFilter* filter) {
    for (RowGroup& group : groupsOf(record)) {
        std::erase_if(group.properties, [&](const Property* property) {
            return filter && !filter->shows(joinPath(path, property->key));
        });
        std::vector<std::string> paths;
        paths.reserve(group.properties.size());
        for (const Property* property : group.properties)
            paths.push_back(joinPath(path, property->key));
        if (!group.name.empty()) {
            if (paths.empty() || !addGroup(joinPath(path, group.name),
                                           schemaText(std::string(group.name)), paths, filter))
                continue;
            m_headings.emplace_back(group.name, m_grid->rowCount());
            m_grid->setRowStretch(m_grid->rowCount(), 0); // Reserves that row.
        }
        for (const Property* property : group.properties)
            addProperty(path, record, *property, filter);
    }
    if (record.type == &typeOf<Comparison>())
        addLuaSwitch(path, !record.find("expression").isDefault());
}

void PropertyForm::addUnderHeadings(const std::function<QWidget*(std::string_view)>& make) {
    for (const auto& [heading, row] : m_headings)
        if (QWidget* widget = make(heading))
            m_grid->addWidget(widget, row, 0, 1, 3);
}

} // namespace dabble
