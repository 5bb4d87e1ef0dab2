#include "editor/panels/animator_panel.h"

#include "core/model/queries/animation_rules.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/preview/playback.h"
#include "editor/widgets/style.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QStyleOptionComboBox>
#include <QToolButton>

namespace dabble {
namespace {

constexpr int noEntity = -2;
constexpr int noAnimator = -1;

const std::vector<Property>& ruleColumns() {
    return typeOf<AnimationRule>().properties;
}

/// Makes a list as wide as what it shows now, and not as its longest item.
void fitToChoice(QComboBox& list) {
    QStyleOptionComboBox option;
    option.initFrom(&list);
    const QSize text = list.fontMetrics().size(Qt::TextSingleLine, list.currentText());
    list.setMinimumWidth(
        list.style()->sizeFromContents(QStyle::CT_ComboBox, &option, text, &list).width());
}

} // namespace

AnimatorPanel::AnimatorPanel(Document& document, Playback& playback)
    : m_document(document), m_playback(playback), m_scroll(new QScrollArea) {
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_scroll);
    connect(&document, &Document::projectChanged, this, &AnimatorPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &AnimatorPanel::refresh);
    connect(&playback, &Playback::frameChanged, this, &AnimatorPanel::followGame);
}

const Entity* AnimatorPanel::entity() const {
    const Entity* subject = subjectEntity(m_document.project(), m_document.selection());
    return subject && subject->sprite ? subject : nullptr;
}

void AnimatorPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void AnimatorPanel::refresh() {
    if (!isVisible())
        return;
    const Entity* shown = entity();
    int layout = shown ? noAnimator : noEntity;
    if (shown && shown->animator)
        layout = static_cast<int>(shown->animator->rules.size());
    if (std::exchange(m_layout, layout) != layout) {
        // An old button may have triggered this rebuild, so delete the old widgets later.
        if (m_scroll->widget())
            m_scroll->takeWidget()->deleteLater();
        m_rows.clear();
        m_lit.reset();
        m_scroll->setWidget(layout < 0 ? makeHint() : makeTable(static_cast<std::size_t>(layout)));
    }
    if (m_rows.empty())
        return;
    const Sprite* sprite = findAsset(m_document.project().sprites, shown->sprite->name);
    const std::vector<std::string> reasons = whyRulesNeverFire(*shown, sprite ? *sprite : Sprite());
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        for (const auto& [property, editor] : m_rows[i].cells) {
            editor.show({View::of(shown->animator->rules[i]).field(*property).value()});
            if (auto* choice = qobject_cast<QComboBox*>(editor.widget))
                fitToChoice(*choice);
        }
        QLabel* flag = m_rows[i].flag;
        if (reasons[i].empty())
            flag->setNum(static_cast<int>(i + 1));
        else
            flag->setPixmap(iconNamed("warning").pixmap(QSize(16, 16), devicePixelRatioF()));
        flag->setToolTip(reasons[i].empty() ? QString() : plainTip(qt(reasons[i])));
    }
    followGame();
}

QWidget* AnimatorPanel::makeHint() {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addStretch();
    layout->addWidget(
        hintLabel(m_layout == noEntity
                      ? tr("Select an entity with a sprite to choose its sequences by rules.")
                      : tr("An animator chooses this entity's sequence by what it is doing.")));
    if (m_layout == noAnimator) {
        auto* add = new QPushButton(iconNamed("animator"), tr("Add an Animator"));
        add->setObjectName("add animator");
        layout->addWidget(add, 0, Qt::AlignCenter);
        connect(add, &QPushButton::clicked, this, [this] {
            m_document.edit(tr("Add an Animator"), [](Draft& draft) {
                editSubjectEntities(draft, [](Entity& e) { addComponent(e, "animator"); });
            });
        });
    }
    layout->addStretch();
    return page;
}

QWidget* AnimatorPanel::makeTable(std::size_t rules) {
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(4, 2, 2, 2);
    grid->setSpacing(2);
    int column = 1;
    for (const Property& property : ruleColumns()) {
        QLabel* heading = plainLabel(schemaText(property.label));
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.85);
        heading->setFont(small);
        heading->setForegroundRole(property.key == "sequence" ? QPalette::Link
                                                              : QPalette::PlaceholderText);
        heading->setToolTip(plainTip(schemaText(property.help)));
        const bool isNumber =
            std::holds_alternative<double>(property.type->get(property.type->defaults));
        grid->setColumnMinimumWidth(column, fontMetrics().averageCharWidth() * (isNumber ? 7 : 8));
        grid->setColumnStretch(column, isNumber ? 0 : 1);
        grid->addWidget(heading, 0, column++);
    }
    for (std::size_t i = 0; i < rules; ++i)
        addRow(*grid, i, rules);

    QToolButton* add =
        iconButton("add", tr("The first rule whose conditions all hold chooses the sequence."));
    add->setObjectName("add rule");
    add->setText(tr("Rule"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setEnabled(rules < maxAnimationRules);
    connect(add, &QToolButton::clicked, this, [this] {
        const Sprite* sprite = findAsset(m_document.project().sprites, entity()->sprite->name);
        const std::string first =
            sprite && !sprite->sequences.empty() ? motionsOf(*sprite).front() : "";
        editRules(tr("Add Rule"),
                  [&](std::vector<AnimationRule>& all) { all.push_back({.sequence = first}); });
    });
    grid->addWidget(add, grid->rowCount(), 0, 1, 3, Qt::AlignLeft);
    grid->setRowStretch(grid->rowCount(), 1);
    return page;
}

void AnimatorPanel::addRow(QGridLayout& grid, std::size_t index, std::size_t count) {
    const int line = static_cast<int>(index) + 1;
    const std::string path = "animator.rules." + std::to_string(index);
    Row& row = m_rows.emplace_back(Row{new QWidget, new QLabel, {}});
    row.light->setBackgroundRole(QPalette::Highlight);
    row.flag->setObjectName("flag " + qt(path));
    row.flag->setAlignment(Qt::AlignCenter);
    row.flag->setMinimumWidth(20);
    grid.addWidget(row.light, line, 0, 1, static_cast<int>(ruleColumns().size()) + 4);
    grid.addWidget(row.flag, line, 0);
    int column = 1;
    for (const Property& property : ruleColumns()) {
        const ValueEditor editor =
            makeEditor({&m_document, joinPath(path, property.key), &property}, *property.type);
        editor.widget->setObjectName(qt(joinPath(path, property.key)));
        editor.widget->setAccessibleName(schemaText(property.label));
        editor.widget->setToolTip(plainTip(schemaText(property.help)));
        editor.widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid.addWidget(editor.widget, line, column++);
        row.cells.emplace_back(&property, editor);
    }
    const auto addButton = [&](const QString& icon, const QString& text, std::size_t other) {
        QToolButton* button = iconButton(icon, text);
        button->setObjectName(icon + " " + qt(path));
        button->setFixedWidth(18);
        button->setEnabled(other < count);
        grid.addWidget(button, line, column++);
        connect(button, &QToolButton::clicked, this, [=, this] {
            editRules(text, [=](std::vector<AnimationRule>& all) {
                if (std::max(index, other) >= all.size())
                    return;
                if (other == index)
                    all.erase(all.begin() + static_cast<std::ptrdiff_t>(index));
                else
                    std::swap(all[index], all[other]);
            });
        });
    };
    addButton("chevron_up", tr("Raise Rule"), index - 1);
    addButton("chevron_down", tr("Lower Rule"), index + 1);
    addButton("remove", tr("Remove Rule"), index);
}

void AnimatorPanel::editRules(const QString& text,
                              const std::function<void(std::vector<AnimationRule>&)>& change) {
    m_document.edit(text, [&](Draft& draft) {
        editSubjectEntities(draft, [&](Entity& edited) {
            if (edited.animator)
                change(edited.animator->rules);
        });
    });
}

void AnimatorPanel::followGame() {
    const Game& game = m_playback.game();
    const std::vector<std::string>& ids = m_document.selection().entities;
    const auto index =
        ids.empty() || m_rows.empty() ? std::nullopt : game.cast().indexOf(ids.front());
    const int rule = index ? game.state().entities[*index].rule : noIndex;
    const auto lit = rule >= 0 && rule < std::ssize(m_rows)
                         ? std::optional(static_cast<std::size_t>(rule))
                         : std::nullopt;
    for (const auto& changed : {std::exchange(m_lit, lit), lit}) {
        if (changed && m_rows[*changed].light->autoFillBackground() != (changed == lit)) {
            m_rows[*changed].light->setAutoFillBackground(changed == lit);
            m_rows[*changed].light->update();
        }
    }
}

} // namespace dabble
