#include "editor/panels/inspector/inspector.h"

#include "editor/document/edits/asset_edits.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/edits/key_recording.h"
#include "editor/document/edits/layer_edits.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/panels/asset_icons.h"
#include "editor/panels/effects/life_editor.h"
#include "editor/panels/inspector/prefab_bar.h"
#include "editor/panels/inspector/property_form.h"
#include "editor/panels/inspector/section.h"
#include "editor/panels/inspector/source_bar.h"
#include "editor/panels/plots/component_plots.h"
#include "editor/preview/playback.h"
#include "editor/widgets/style.h"
#include "editor/widgets/theme_colors.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace dabble {
namespace {

bool isComponent(const Property& property) {
    const Type& type = property.type->item ? *property.type->item : *property.type;
    return type.shape == Type::Shape::Record && !property.hints.hidden;
}

/// A signature of a record's rows: which properties are shown, and the lengths of their lists.
std::string shapeOf(const View& view) {
    std::string shape;
    for (const Property& property : view.type->properties)
        shape += isRelevant(view, property) || property.key == "properties"
                     ? "+" + shapeOf(view.field(property))
                     : "-";
    if (view.type->item) {
        shape += '[';
        for (std::size_t i = 0; i < view.size(); ++i)
            shape += shapeOf(view.item(i)) + ',';
    }
    return shape;
}

/// True if the component at `path` has the same rows in all subjects, so that one form can edit it.
bool allHave(const std::vector<View>& subjects, const std::string& path) {
    const View first = subjects.front().find(path);
    return std::all_of(subjects.begin(), subjects.end(), [&](const View& subject) {
        const View view = subject.find(path);
        return view && shapeOf(view) == shapeOf(first);
    });
}

template <class Visit> void forEachSection(const std::vector<View>& subjects, Visit visit) {
    for (const Property& component : subjects.front().type->properties) {
        if (!isComponent(component))
            continue;
        const View view = subjects.front().field(component);
        if (view.type->shape == Type::Shape::List) {
            for (std::size_t i = 0; i < view.size(); ++i)
                if (allHave(subjects, joinPath(component.key, std::to_string(i))))
                    visit(component, std::optional(i));
        } else if ((!view.type->item || view.size() > 0) && allHave(subjects, component.key)) {
            visit(component, std::optional<std::size_t>());
        }
    }
}

QList<QWidget*> tabStopsIn(const QWidget* form) {
    QList<QWidget*> stops = form ? form->findChildren<QWidget*>() : QList<QWidget*>();
    stops.removeIf([](const QWidget* widget) { return !(widget->focusPolicy() & Qt::TabFocus); });
    return stops;
}

} // namespace

Inspector::Inspector(Document& document, Playback& playback)
    : m_document(document), m_playback(playback), m_icon(new QLabel), m_name(new QLineEdit),
      m_add(iconButton("add", tr("Add a component"))), m_scroll(new QScrollArea) {
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(8, 4, 4, 4);
    heading->setSpacing(6);
    heading->addWidget(m_icon);
    heading->addWidget(m_name, 1);
    heading->addWidget(m_add);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(makePrefabBar(document, this));
    layout->addWidget(makeSourceBar(document, this));
    layout->addWidget(m_scroll);

    m_name->setObjectName("name");
    m_name->setAccessibleName(tr("Name"));
    m_add->setObjectName("add component");
    m_add->setText(tr("Component"));
    m_add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_add->setPopupMode(QToolButton::InstantPopup);
    m_add->setMenu(new QMenu(m_add));
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);

    connect(m_add->menu(), &QMenu::aboutToShow, this, [this] { fillAddMenu(*m_add->menu()); });
    connect(m_name, &QLineEdit::editingFinished, this, &Inspector::rename);
    connect(&document, &Document::projectChanged, this, &Inspector::refresh);
    connect(&document, &Document::selectionChanged, this, &Inspector::refresh);
    connect(&document, &Document::keyRecordingChanged, this, &Inspector::refresh);
    refresh();
    onThemeChange(this, [this] { showHeading(); });
}

QSize Inspector::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 54, 400};
}

void Inspector::refresh() {
    const Selection& selection = m_document.selection();
    const ShownSubjects shown(m_document);
    const std::vector<View>& subjects = shown.views();
    const Level& level = m_document.level();
    const bool hintsAtEmptyLevel =
        subjects.front().type == &typeOf<Level>() && level.entities.empty() && level.layers.empty();
    std::string layout = (hintsAtEmptyLevel ? "empty/" : "/") + shapeOf(subjects.front());
    if (subjects.front().type == &typeOf<Entity>())
        forEachSection(subjects, [&](const Property& component, std::optional<std::size_t> item) {
            layout += component.key + std::to_string(item.value_or(0));
        });

    if (subjects.front().type->property("properties") && allHave(subjects, "properties"))
        layout += "+";

    const bool reselected = std::exchange(m_shown, selection) != selection;
    if (std::exchange(m_layout, layout) != layout || reselected) {
        const int scrolled = reselected ? 0 : m_scroll->verticalScrollBar()->value();
        // Restore the focus by tab index: the controls before the focused one survive a rebuild.
        const qsizetype focused =
            reselected ? -1 : tabStopsIn(m_scroll->widget()).indexOf(QApplication::focusWidget());
        rebuild(subjects);
        m_scroll->verticalScrollBar()->setValue(scrolled);
        if (QWidget* stop = tabStopsIn(m_scroll->widget()).value(focused))
            stop->setFocus();
    }
    for (PropertyForm* form : m_forms)
        form->refresh(subjects);
    showHeading();
}

void Inspector::rebuild(const std::vector<View>& subjects) {
    m_forms.clear();
    // An old widget may have triggered this rebuild, so delete the old widgets later.
    if (QWidget* old = m_scroll->widget()) {
        // Discard unfinished typing, which was meant for the old selection.
        if (auto* typing = qobject_cast<QLineEdit*>(QApplication::focusWidget());
            typing && old->isAncestorOf(typing))
            typing->setModified(false);
        m_scroll->takeWidget()->deleteLater();
    }
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    if (subjects.front().type != &typeOf<Entity>())
        addAssetSection(*layout, subjects.front());
    else
        forEachSection(subjects, [&](const Property& component, std::optional<std::size_t> item) {
            addComponentSection(*layout, subjects, component, item);
        });
    if (subjects.front().type->property("properties") && allHave(subjects, "properties")) {
        auto* section =
            new Section("properties", tr("Custom properties"),
                        tr("Typed data for a game's own code. It is saved and exported."), true);
        m_forms.push_back(
            PropertyForm::forCustomProperties(m_document, subjects.front().find("properties")));
        section->addToBody(m_forms.back());
        layout->addWidget(section);
    }
    layout->addStretch();
    m_scroll->setWidget(content);
}

void Inspector::addComponentSection(QVBoxLayout& layout, const std::vector<View>& subjects,
                                    const Property& component, std::optional<std::size_t> item) {
    const std::string& key = component.key;
    const std::string path = item ? joinPath(key, std::to_string(*item)) : key;
    const QString label = schemaText(component.label);
    const std::size_t count = item ? subjects.front().field(component).size() : 1;
    auto* section = new Section(
        qt(key), count > 1 ? tr("%1 (%2 of %3)").arg(label).arg(*item + 1).arg(count) : label,
        schemaText(component.help), !m_folded.contains(path));
    section->setObjectName("section " + qt(key));
    layout.addWidget(section);
    connect(section, &Section::toggled, this, [this, path](bool open) {
        if (open)
            m_folded.erase(path);
        else
            m_folded.insert(path);
    });

    if (component.type->item) {
        QToolButton* remove = iconButton("remove", tr("Remove this component"));
        remove->setObjectName("remove " + qt(path));
        section->addToHeader(remove);
        connect(remove, &QToolButton::clicked, this, [=, this] {
            m_document.edit(tr("Remove %1").arg(label), [&](Draft& draft) {
                editSubjects(draft, [&](const Slot& s) { s.find(key).erase(item.value_or(0)); });
            });
        });
    }
    QWidget* plot = m_shown.entities.size() == 1
                        ? plotFor(key, m_playback, m_shown.entities.front(), item.value_or(0))
                        : nullptr;
    if (QWidget* top = withLifeEditors(plot, key, m_document, item.value_or(0)))
        section->addToBody(top);

    const View record = contentOf(subjects.front().find(path));
    if (std::none_of(record.type->properties.begin(), record.type->properties.end(),
                     [&](const Property& property) { return isRelevant(record, property); })) {
        section->addToBody(hintLabel(schemaText(component.help)));
    } else {
        m_forms.push_back(new PropertyForm(m_document, path, record));
        section->addToBody(m_forms.back());
    }
}

void Inspector::addAssetSection(QVBoxLayout& layout, const View& asset) {
    if (asset.type == &typeOf<Sound>()) {
        auto* play = new QPushButton(iconNamed("play"), tr("Listen"));
        layout.addWidget(play);
        connect(play, &QPushButton::clicked, this, [this] {
            m_playback.audition(m_document.project().sounds.at(m_shown.asset->name));
        });
    }
    m_forms.push_back(new PropertyForm(m_document, {}, asset));
    layout.addWidget(m_forms.back());
    if (asset.type == &typeOf<Level>())
        layout.addWidget(hintLabel(
            m_document.level().entities.empty() && m_document.level().layers.empty()
                ? tr("This level is empty. Add ground, water and a player from the Add menu, or "
                     "drop a PNG on the window.")
                : tr("Click something in the game to tune it while it runs.")));
}

void Inspector::showHeading() {
    const std::vector<std::string>& ids = m_shown.entities;
    const AssetId asset = m_shown.asset.value_or(AssetId{Refers::Level, m_shown.level});
    m_add->setVisible(subjectEntity(m_document.project(), m_shown) != nullptr);
    m_name->setEnabled(ids.empty() ? asset.kind != Refers::Nothing : ids.size() == 1);
    if (ids.empty())
        m_name->setText(asset.kind == Refers::Nothing ? tr("Project settings") : qt(asset.name));
    else
        m_name->setText(ids.size() == 1 ? qt(ids.front()) : tr("%1 entities").arg(ids.size()));
    QIcon icon = ids.empty() ? iconOf(asset.kind) : iconOf(*m_document.level().find(ids.front()));
    if (const Layer* layer = subjectLayer(m_document.project(), m_shown)) {
        m_name->setText(qt(layer->name));
        icon = iconOf(layer->kind);
    }
    m_icon->setPixmap(icon.pixmap(QSize(18, 18), devicePixelRatioF()));
}

void Inspector::rename() {
    if (!m_name->isModified())
        return;
    const std::string name = m_name->text().trimmed().toStdString();
    m_name->setModified(false);
    m_document.edit(tr("Rename"), [&](Draft& draft) {
        if (subjectLayer(draft.project, m_shown))
            renameLayer(draft, name);
        else if (m_shown.entities.empty())
            renameAsset(draft, m_shown.asset.value_or(AssetId{Refers::Level, m_shown.level}), name);
        else
            renameEntity(draft, m_shown.entities.front(), name);
    });
    showHeading();
}

void Inspector::scrollToSection(const std::string& key) {
    const auto sections = m_scroll->widget()->findChildren<Section*>("section " + qt(key));
    if (!sections.isEmpty())
        m_scroll->verticalScrollBar()->setValue(sections.back()->y());
}

void Inspector::fillAddMenu(QMenu& menu) {
    qDeleteAll(menu.findChildren<QMenu*>());
    menu.clear();
    const std::array titles = {tr("Gameplay"), tr("Creatures"), tr("Effects"), tr("Screen"),
                               tr("Sound")};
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
                m_document.edit(tr("Add %1").arg(label), [&](Draft& draft) {
                    editSubjectEntities(
                        draft, [&](Entity& entity) { addComponent(entity, component.key); });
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
}

} // namespace dabble
