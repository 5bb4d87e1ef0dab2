#include "editor/panels/inspector/row_filter.h"

#include "core/model/assets/prefab.h"
#include "editor/document/edits/prefab_edits.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/widgets/style.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSettings>
#include <QToolButton>

namespace dabble {
namespace {

constexpr const char* favouritesKey = "inspector/favourites";
constexpr const char* toggledGroupsKey = "inspector/toggled_groups";

QString withoutIndex(const std::string& path) {
    static const QRegularExpression index(R"(\.\d+(?=\.))");
    return qt(path).replace(index, ".*");
}

} // namespace

struct RowFilter::Walk {
    View subject;
    std::optional<Entity> inherited;
    bool readsHelp;
};

RowFilter::RowFilter()
    : m_search(new QLineEdit), m_changed(iconButton("changed", tr("Show only what is changed"))),
      m_choose(iconButton("favourite", tr("Choose favourite rows, which are pinned at the top"))) {
    m_search->setObjectName("search rows");
    m_search->setPlaceholderText(tr("Search properties"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_changed->setObjectName("changed rows");
    m_choose->setObjectName("favourite rows");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 4, 4);
    row->setSpacing(2);
    row->addWidget(m_search, 1);
    const auto read = [this] {
        m_words = m_search->text().split(' ', Qt::SkipEmptyParts);
        m_changedOnly = m_changed->isChecked();
        m_shown.clear();
        emit changed();
    };
    connect(m_search, &QLineEdit::textChanged, this, read);
    for (QToolButton* button : {m_changed, m_choose}) {
        button->setCheckable(true);
        row->addWidget(button);
        connect(button, &QToolButton::toggled, this, read);
    }
}

void RowFilter::clear() {
    m_search->clear();
    m_changed->setChecked(false);
    m_choose->setChecked(false);
}

bool RowFilter::matches(const QString& text) const {
    return std::all_of(m_words.begin(), m_words.end(), [&](const QString& word) {
        return text.contains(word, Qt::CaseInsensitive);
    });
}

bool RowFilter::collect(const Walk& walk, const std::string& path, const View& view,
                        const QString& context) {
    bool passes = false;
    const bool isComponentList = view.type->shape == Type::Shape::List &&
                                 walk.subject.type == &typeOf<Entity>() &&
                                 path.find('.') == std::string::npos && path != "rules";
    if (view.type->shape == Type::Shape::Record) {
        for (const Property& property : view.type->properties)
            if (isRelevant(view, property) || property.key.ends_with("_over_life"))
                passes |= collect(walk, joinPath(path, property.key), view.field(property),
                                  QStringList{context, schemaText(property.label), qt(property.key),
                                              schemaText(property.hints.group)}
                                      .join(' '));
    } else if (view.type->shape == Type::Shape::Optional) {
        passes = view.size() > 0 && collect(walk, path, view.item(0), context);
    } else if (isComponentList) {
        for (std::size_t i = 0; i < view.size(); ++i) {
            const View name = view.item(i).find("name");
            passes |=
                collect(walk, joinPath(path, std::to_string(i)), view.item(i),
                        context + ' ' + (name ? qt(std::get<std::string>(name.value())) : ""));
        }
    } else if (path != "rules" || view.size() > 0) {
        passes =
            matches(walk.readsHelp ? context + ' ' + schemaText(view.property->help) : context) &&
            (!m_changedOnly ||
             (walk.inherited ? isOverridden(*static_cast<const Entity*>(walk.subject.data),
                                            *walk.inherited, path)
                             : !view.isDefault()));
    }
    if (passes)
        m_shown.insert(path);
    return passes;
}

void RowFilter::update(const Project& project, const std::vector<View>& subjects,
                       bool isNewSelection) {
    constexpr std::size_t mostSubjects = 20;
    if (isNewSelection)
        m_shown.clear();
    if (!isNarrowed())
        return;
    // The help is searched only if no label has the words.
    bool found = false;
    for (const bool readsHelp : {false, true}) {
        if (found)
            break;
        for (const View& subject :
             std::span(subjects).first(std::min(subjects.size(), mostSubjects))) {
            const auto* entity = subject.type == &typeOf<Entity>()
                                     ? static_cast<const Entity*>(subject.data)
                                     : nullptr;
            found |= collect({subject,
                              entity && !entity->prefab.empty()
                                  ? std::optional(inheritedBy(project, *entity))
                                  : std::nullopt,
                              readsHelp},
                             {}, subject, {});
        }
    }
}

std::string RowFilter::signature() const {
    const QSettings settings;
    std::string text = (settings.value(toggledGroupsKey).toStringList() + favourites() + m_words)
                           .join(',')
                           .toStdString();
    text += {m_changedOnly ? 'c' : '-', isChoosingFavourites() ? 'f' : '-'};
    for (const std::string& path : m_shown)
        text += path;
    return text;
}

bool RowFilter::isOpen(const std::string& group, bool byDefault) const {
    return isNarrowed() ||
           byDefault !=
               QSettings().value(toggledGroupsKey).toStringList().contains(withoutIndex(group));
}

void RowFilter::toggleSetting(const char* key, const std::string& path) {
    QStringList paths = QSettings().value(key).toStringList();
    if (!paths.removeOne(withoutIndex(path)))
        paths += withoutIndex(path);
    QSettings().setValue(key, paths);
    emit changed();
}

void RowFilter::toggleGroup(const std::string& group) {
    toggleSetting(toggledGroupsKey, group);
}

QStringList RowFilter::favourites() {
    return QSettings().value(favouritesKey).toStringList();
}

bool RowFilter::isFavourite(const std::string& path) {
    return favourites().contains(withoutIndex(path));
}

void RowFilter::toggleFavourite(const std::string& path) {
    toggleSetting(favouritesKey, path);
}

bool RowFilter::isChoosingFavourites() const {
    return m_choose->isChecked();
}

} // namespace dabble
