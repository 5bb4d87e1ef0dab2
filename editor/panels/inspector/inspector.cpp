#include "editor/panels/inspector/inspector.h"

#include "editor/document/edits/art/key_recording.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/edits/layer_edits.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/panels/asset_icons.h"
#include "editor/panels/inspector/item_section.h"
#include "editor/panels/inspector/prefab_bar.h"
#include "editor/panels/inspector/property_form.h"
#include "editor/panels/inspector/row_filter.h"
#include "editor/panels/inspector/section.h"
#include "editor/panels/inspector/source_bar.h"
#include "editor/panels/inspector/subject_shapes.h"
#include "editor/panels/inspector/variables_form.h"
#include "editor/panels/rules/lua_field.h"
#include "editor/panels/rules/rule_sheet.h"
#include "editor/panels/rules/running_subject.h"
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

bool hasMatchingVariable(const View& subject, const RowFilter& filter) {
    for (const char* key : {"properties", "variables"})
        for (std::size_t i = 0; subject.find(key) && i < subject.find(key).size(); ++i)
            if (filter.matches(
                    qt(std::get<std::string>(subject.find(key).item(i).find("name").value()))))
                return true;
    return false;
}

QList<QWidget*> tabStopsIn(const QWidget* form) {
    QList<QWidget*> stops = form ? form->findChildren<QWidget*>() : QList<QWidget*>();
    stops.removeIf([](const QWidget* widget) { return !(widget->focusPolicy() & Qt::TabFocus); });
    return stops;
}

} // namespace

Inspector::Inspector(Document& document, Playback& playback)
    : m_document(document), m_playback(playback), m_icon(new QLabel), m_name(new QLineEdit),
      m_add(iconButton("add", tr("Add a component"))), m_scroll(new QScrollArea),
      m_filter(new RowFilter) {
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
    layout->addWidget(m_filter);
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
    connect(m_filter, &RowFilter::changed, this, &Inspector::refresh);
    connect(&document, &Document::replaced, m_filter, &RowFilter::clear);
    connect(&document, &Document::projectChanged, this, &Inspector::refresh);
    connect(&document, &Document::selectionChanged, this, &Inspector::refresh);
    connect(&document, &Document::keyRecordingChanged, this, &Inspector::refresh);
    connect(&document, &Document::historyChanged, this, [this] {
        if (m_awaitsRebuild)
            refresh();
    });
    connect(&playback, &Playback::frameChanged, this, &Inspector::followGame);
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

    if (allHaveVariables(m_document.project(), subjects))
        layout += "+" + VariablesForm::shapeOf(m_document.project(), subjects.front());
    layout += selection.rulePart;
    for (const auto& [list, item] : selection.items.byList)
        layout += list + std::to_string(item);

    m_shown.rulePart = selection.rulePart;
    if (std::exchange(m_shown.items, selection.items).byList != selection.items.byList)
        std::erase_if(m_folded,
                      [&](const std::string& key) { return selection.items.byList.contains(key); });
    const bool reselected = std::exchange(m_shown, selection) != selection;
    m_filter->update(m_document.project(), subjects, reselected);
    if (reselected && !m_filter->shows({})) {
        const QSignalBlocker quiet(m_filter);
        m_filter->clear();
    }
    layout += m_filter->signature();
    // A rebuild would end the drag of a number, which holds the keyboard, so new rows wait for its
    // end.
    m_awaitsRebuild = !reselected && layout != m_layout && isAncestorOf(keyboardGrabber());
    if (!m_awaitsRebuild && (std::exchange(m_layout, layout) != layout || reselected)) {
        const int scrolled = reselected ? 0 : m_scroll->verticalScrollBar()->value();
        // Restore the focus by tab index: the controls before the focused one survive a rebuild.
        const QWidget* focus = QApplication::focusWidget();
        const qsizetype focused = reselected ? -1 : tabStopsIn(m_scroll->widget()).indexOf(focus);
        const QString focusedSentence = focused >= 0 && focus->inherits("dabble::SentenceView")
                                            ? focus->objectName()
                                            : QString();
        rebuild(subjects);
        showValues(subjects);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        m_scroll->verticalScrollBar()->setValue(scrolled);
        QWidget* stop = tabStopsIn(m_scroll->widget()).value(focused);
        if (auto* sentence = m_scroll->widget()->findChild<QWidget*>(
                "sentence " + qt(selection.rulePart).section('.', 0, 1))) {
            stop = focusedSentence.isEmpty() ? stop : sentence;
            showOpenPart(*sentence);
        } else if (!focusedSentence.isEmpty()) {
            stop = m_scroll->widget()->findChild<QWidget*>(focusedSentence);
        }
        if (stop)
            stop->setFocus();
    } else {
        showValues(subjects);
    }
    showHeading();
}

void Inspector::showValues(const std::vector<View>& subjects) {
    for (PropertyForm* form : m_forms)
        form->refresh(subjects);
    for (ItemSection* item : m_items)
        item->refresh(subjects.front());
    if (m_sheet)
        m_sheet->refresh(subjects);
    m_machine.reset();
    m_endless.clear();
    followGame();
}

/// Scrolls so that the open part's form shows, as far as its sentence still does.
void Inspector::showOpenPart(QWidget& sentence) {
    QMetaObject::invokeMethod(
        &sentence,
        [this, &sentence] {
            if (!sentence.isVisible())
                return;
            if (auto* form = sentence.parentWidget()->findChild<PropertyForm*>())
                m_scroll->ensureVisible(
                    0, form->mapTo(m_scroll->widget(), form->rect().bottomLeft()).y(), 0, 8);
            m_scroll->ensureVisible(0, sentence.mapTo(m_scroll->widget(), QPoint()).y(), 0, 8);
        },
        Qt::QueuedConnection);
}

void Inspector::followGame() {
    // The game hears of an edit before the inspector does.
    if (m_shown != m_document.selection() || (!m_sheet && !m_variables && m_luaFields.isEmpty()))
        return;
    const RunningSubject subject(m_playback.game(), m_document.project(), m_shown);
    if (m_sheet)
        m_sheet->showLog(m_playback.game().state().levelState, subject.ruleOwner());
    if (m_variables)
        m_variables->showRunning(subject.variables());
    for (LuaField* field : std::as_const(m_luaFields)) {
        const std::string lua = field ? field->soundLua() : "";
        if (lua.empty() || m_endless.contains(lua))
            continue;
        const RunningSubject::Answer answer = subject.evaluate(m_machine, lua);
        field->showValue(answer.text, answer.isError);
        if (answer.isEndless)
            m_endless.insert(lua);
    }
}

void Inspector::rebuild(const std::vector<View>& subjects) {
    m_forms.clear();
    m_items.clear();
    m_sheet = nullptr;
    m_variables = nullptr;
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
    addFavourites(*layout, subjects);
    if (subjects.front().type != &typeOf<Entity>())
        addAssetSection(*layout, subjects.front());
    else
        forEachSection(subjects, [&](const Property& component, std::optional<std::size_t> item) {
            addComponentSection(*layout, subjects, component, item);
        });
    if (allHaveVariables(m_document.project(), subjects) &&
        (!m_filter->isNarrowed() || hasMatchingVariable(subjects.front(), *m_filter))) {
        auto* section =
            subjects.front().type == &typeOf<Entity>()
                ? new Section("properties", tr("Variables"),
                              tr("Its own values: its scripts' parameters, its variables and its "
                                 "custom properties. "
                                 "Rules call them self.NAME, and Lua self.vars.NAME."),
                              true)
                : new Section("properties", tr("Custom properties"),
                              tr("Typed data for a game's own code. It is saved and exported."),
                              true);
        m_forms.push_back(m_variables = new VariablesForm(m_document, subjects.front()));
        section->addToBody(m_variables);
        layout->addWidget(section);
    }
    if (!m_filter->shows({}) && !m_variables)
        layout->addWidget(hintLabel(tr("No row matches.")));
    layout->addStretch();
    m_scroll->setWidget(content);
    const QList<LuaField*> fields = content->findChildren<LuaField*>();
    m_luaFields = {fields.begin(), fields.end()};
}

void Inspector::addAssetSection(QVBoxLayout& layout, const View& asset) {
    if (asset.type == &typeOf<Sound>()) {
        auto* play = new QPushButton(iconNamed("play"), tr("Listen"));
        layout.addWidget(play);
        connect(play, &QPushButton::clicked, this, [this] {
            m_playback.audition(m_document.project().sounds.at(m_shown.asset->name));
        });
    }
    m_forms.push_back(new PropertyForm(m_document, {}, asset, m_filter));
    layout.addWidget(m_forms.back());
    if (asset.type == &typeOf<Script>())
        layout.addWidget(
            hintLabel(tr("An entity runs a script that its Scripts component names.")));
    if (asset.type == &typeOf<Level>() && !m_filter->isNarrowed())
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

} // namespace dabble
