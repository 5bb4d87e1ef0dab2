#include "editor/panels/variables_panel.h"

#include "editor/document/edits/asset_edits.h"
#include "editor/document/text.h"
#include "editor/panels/rules/formula_editors.h"
#include "editor/preview/playback.h"
#include "editor/widgets/style.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace dabble {

VariablesPanel::VariablesPanel(Document& document, Playback& playback)
    : m_document(document), m_playback(playback) {
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    connect(&document, &Document::projectChanged, this, &VariablesPanel::refresh);
    connect(&playback, &Playback::frameChanged, this, &VariablesPanel::followGame);
}

void VariablesPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void VariablesPanel::refresh() {
    if (!isVisible())
        return;
    const std::vector<Variable>& variables = m_document.project().settings.variables;
    if (!widget() || m_rows.size() != variables.size())
        rebuild(variables.size());
    for (std::size_t i = 0; i < variables.size(); ++i)
        for (std::size_t column = 0; column < m_rows[i].editors.size(); ++column)
            m_rows[i].editors[column].show(
                {View::of(variables[i]).field(typeOf<Variable>().properties[column]).value()});
    followGame();
}

void VariablesPanel::rebuild(std::size_t count) {
    // An old button may have triggered this rebuild, so delete the old widgets later.
    if (widget())
        takeWidget()->deleteLater();
    m_rows.clear();
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(8, 4, 8, 4);
    grid->setVerticalSpacing(2);
    QStringList headings;
    for (const Property& property : typeOf<Variable>().properties)
        headings += schemaText(property.label);
    headings += tr("Now");
    for (int column = 0; column < headings.size() && count > 0; ++column) {
        QLabel* heading = plainLabel(headings[column]);
        heading->setForegroundRole(QPalette::PlaceholderText);
        grid->addWidget(heading, 0, column);
        grid->setColumnMinimumWidth(
            column, fontMetrics().averageCharWidth() *
                        std::array{24, 22, 8, 14}[static_cast<std::size_t>(column)]);
    }
    for (std::size_t i = 0; i < count; ++i)
        addRow(*grid, i);

    const QString help = tr("Rules set and compare variables, and text shows them as {name}.");
    QToolButton* add = iconButton("add", help);
    add->setObjectName("add variable");
    add->setText(tr("Variable"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(add, &QToolButton::clicked, this, [this] {
        m_document.edit(tr("Add Variable"), [](Draft& draft) {
            draft.project.settings.variables.emplace_back();
            renameVariable(draft.project, draft.project.settings.variables.size() - 1, "score");
        });
        m_rows.back().editors.front().widget->setFocus(Qt::TabFocusReason);
    });
    grid->addWidget(add, grid->rowCount(), 0, Qt::AlignLeft);
    if (count == 0)
        grid->addWidget(hintLabel(tr("Add a variable for a score, lives or keys.") + '\n' + help),
                        grid->rowCount(), 0, 2, 6);
    grid->setRowStretch(grid->rowCount() - (count == 0 ? 1 : 0), 1);
    grid->setColumnStretch(5, 1);
    setWidget(page);
}

void VariablesPanel::addRow(QGridLayout& grid, std::size_t index) {
    const int line = static_cast<int>(index) + 1;
    Row& row = m_rows.emplace_back(Row{{}, plainLabel()});
    int column = 0;
    for (const Property& property : typeOf<Variable>().properties) {
        const auto access = [index, &property](Draft& draft,
                                               const std::function<void(Value&)>& change) {
            if (index >= draft.project.settings.variables.size())
                return;
            Variable& variable = draft.project.settings.variables[index];
            Value value = View::of(variable).field(property).value();
            change(value);
            if (const auto* name = std::get_if<std::string>(&value))
                renameVariable(draft.project, index, *name);
            else
                Slot::of(variable).field(property).set(value);
        };
        QWidget* editor = row.editors
                              .emplace_back(makeEditor(
                                  {&m_document, property.key, &property, access}, *property.type))
                              .widget;
        editor->setObjectName(QString("variables.%1.%2").arg(index).arg(qt(property.key)));
        editor->setAccessibleName(schemaText(property.label));
        editor->setToolTip(plainTip(schemaText(property.help)));
        editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid.addWidget(editor, line, column++);
    }
    row.now->setObjectName(QString("variables.%1.now").arg(index));
    row.now->setForegroundRole(QPalette::Link);
    grid.addWidget(row.now, line, column++);
    QToolButton* remove = iconButton("remove", tr("Remove Variable"));
    grid.addWidget(remove, line, column);
    connect(remove, &QToolButton::clicked, this, [this, index] {
        m_document.edit(tr("Remove Variable"), [index](Draft& draft) {
            Slot::of(draft.project.settings).find("variables").erase(index);
        });
    });
}

void VariablesPanel::followGame() {
    const std::vector<Variable>& variables = m_document.project().settings.variables;
    for (std::size_t i = 0; i < std::min(variables.size(), m_rows.size()) && isVisible(); ++i)
        if (const Variables& running = m_playback.game().state().session.variables;
            running.contains(variables[i].name))
            m_rows[i].now->setText(textOf(running.at(variables[i].name)).left(60));
}

} // namespace dabble
