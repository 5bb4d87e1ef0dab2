#include "editor/panels/rewind/solve_bar.h"

#include "editor/panels/rewind/rewind_colors.h"
#include "editor/widgets/choice_box.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <numeric>

namespace dabble {
namespace {

std::vector<TunableParameter> unnamed(const std::vector<NamedTunableParameter>& named) {
    std::vector<TunableParameter> parameters;
    parameters.reserve(named.size());
    for (const NamedTunableParameter& parameter : named)
        parameters.push_back(parameter.parameter);
    return parameters;
}

/// Parameters, each with its score from `sensitivitiesOf`.
using RatedParameters = std::pair<std::vector<NamedTunableParameter>, std::vector<double>>;

/// Those of the entities `ids`, and of what acts on the goal's entity on its way. A liquid that it
/// is never in is left out.
RatedParameters parametersActingOn(const Project& project, const History& history, const Goal& goal,
                                   std::vector<std::string> ids,
                                   const std::optional<AssetId>& asset,
                                   const CancelToken& cancelToken) {
    const std::vector<std::string> acting = entitiesActingOn(history, goal);
    ids.insert(ids.end(), acting.begin(), acting.end());
    std::vector<NamedTunableParameter> parameters =
        tunableParametersOf(project, goal.level, ids, asset);
    std::erase_if(parameters, [&](const NamedTunableParameter& named) {
        const std::string& owner = named.parameter.entity;
        return !owner.empty() && std::count(ids.begin(), ids.end(), owner) == 0;
    });
    return {parameters, sensitivitiesOf(project, history, goal, unnamed(parameters), cancelToken)};
}

Project withSolution(Project project, const std::vector<NamedTunableParameter>& parameters,
                     const Solution& solution) {
    for (std::size_t i = 0; i < parameters.size(); ++i)
        parameters[i].parameter.set(project, solution.values[i]);
    return project;
}

QString changesOf(const Project& project, const std::vector<NamedTunableParameter>& parameters,
                  const Solution& solution) {
    QStringList changes;
    for (std::size_t i = 0; i < parameters.size(); ++i)
        if (const auto hints = parameters[i].parameter.hints(project))
            changes += QString("%1 %2 → %3")
                           .arg(parameters[i].name,
                                quantityText(*parameters[i].parameter.value(project), *hints),
                                quantityText(solution.values[i], *hints));
    return changes.join(", ");
}

} // namespace

SolveBar::SolveBar(Document& document, Playback& playback, TrailTool& tool, QWidget* viewport)
    : QFrame(viewport), m_document(document), m_playback(playback), m_tool(tool),
      m_boxes{new ChoiceBox, new ChoiceBox}, m_solve(new QPushButton(tr("Solve"))),
      m_nearest(new QPushButton(tr("Use Nearest"))), m_status(plainLabel()) {
    setObjectName("solve bar");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    setStyleSheet(
        QString("dabble--SolveBar { background: %1; border: 1px solid %2; border-radius: 6px }")
            .arg(themeColors::panel.name(), themeColors::line.name()));
    QToolButton* close = iconButton("remove", tr("Forget the target (Esc)"));
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("Change")));
    row->addWidget(m_boxes[0], 1);
    row->addWidget(plainLabel(tr("and")));
    row->addWidget(m_boxes[1], 1);
    row->addWidget(m_solve);
    row->addWidget(close);
    auto* below = new QHBoxLayout;
    below->addWidget(m_status, 1);
    below->addWidget(m_nearest);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 6, 6);
    layout->setSpacing(3);
    layout->addLayout(row);
    layout->addLayout(below);
    m_status->setObjectName("solve status");
    m_status->setWordWrap(true);
    m_solve->setObjectName("solve");
    m_nearest->setObjectName("use nearest");
    m_boxes[0]->setObjectName("solve first");
    m_boxes[0]->setAccessibleName(tr("Property to change"));
    m_boxes[1]->setObjectName("solve second");
    m_boxes[1]->setAccessibleName(tr("Second property to change"));
    for (ChoiceBox* box : m_boxes) {
        box->setMaxVisibleItems(16);
        connect(box, &QComboBox::activated, this, [this] {
            m_picked = true;
            m_solve->setEnabled(true);
        });
    }
    connect(close, &QToolButton::clicked, &tool, &TrailTool::cancel);
    connect(m_solve, &QPushButton::clicked, this, &SolveBar::start);
    connect(m_nearest, &QPushButton::clicked, this, [this] { std::exchange(m_useNearest, {})(); });
    connect(&tool, &TrailTool::goalChanged, this, &SolveBar::takeGoal);
    // An edit keeps the target, so that the user can aim by hand, but discards the solver's result.
    connect(&document, &Document::projectChanged, this, [this] {
        if (!isHidden())
            takeGoal();
    });
    viewport->installEventFilter(this);
    hide();
}

bool SolveBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void SolveBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        m_solve->click();
    else if (event->key() == Qt::Key_Escape)
        m_tool.cancel();
}

void SolveBar::place() {
    constexpr int margin = 8;
    const int width =
        std::min(parentWidget()->width() - 2 * margin, fontMetrics().averageCharWidth() * 100);
    layout()->activate();
    setGeometry((parentWidget()->width() - width) / 2, margin, width,
                layout()->totalHeightForWidth(width));
}

void SolveBar::say(const QString& text, bool isBad) {
    QPalette colors = m_status->palette();
    colors.setColor(QPalette::WindowText, isBad ? themeColors::danger : themeColors::faint);
    m_status->setPalette(colors);
    m_status->setText(text);
    place();
}

void SolveBar::takeGoal() {
    m_jobs.cancel();
    m_nearest->hide();
    m_tool.setNearest({});
    const std::optional<Goal> goal = m_tool.goal();
    if (!goal) {
        if (isAncestorOf(window()->focusWidget()))
            parentWidget()->setFocus();
        m_picked = false;
        hide();
        return;
    }
    constexpr std::size_t mostSelected = 2;
    std::vector<std::string> ids = m_document.selection().entities;
    ids.resize(std::min(ids.size(), mostSelected));
    ids.insert(ids.begin(), goal->entity);
    const std::vector<NamedTunableParameter> kept = chosen();
    m_parameters =
        tunableParametersOf(m_document.project(), goal->level, ids, m_document.selection().asset);
    listParameters({});
    m_solve->setEnabled(m_picked);
    for (std::size_t i = 0; m_picked && i < kept.size(); ++i)
        m_boxes[i]->setCurrentText(kept[i].name);
    if (isHidden()) {
        show();
        setFocus();
    }
    say(tr("Finding out what moves this point…"));
    m_jobs.run(
        [project = m_document.project(), history = m_playback.history(), goal, ids,
         asset = m_document.selection().asset](const CancelToken& cancelToken) {
            return parametersActingOn(project, history, *goal, ids, asset, cancelToken);
        },
        [this](const RatedParameters& rated) {
            m_parameters = rated.first;
            const std::vector<double>& promise = rated.second;
            const bool moves =
                std::any_of(promise.begin(), promise.end(), [](double p) { return p > 0; });
            listParameters(promise);
            m_solve->setEnabled(!m_parameters.empty());
            say(moves
                    ? tr("The most promising are listed first. Select a platform to move that "
                         "instead.")
                    : tr("No small change moves this point. Choose a property to try large ones."));
        });
}

void SolveBar::listParameters(const std::vector<double>& promise) {
    const QStringList before{m_boxes[0]->currentText(), m_boxes[1]->currentText()};
    std::vector<std::size_t> order(m_parameters.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    if (!promise.empty())
        std::stable_sort(order.begin(), order.end(),
                         [&](std::size_t a, std::size_t b) { return promise[a] > promise[b]; });
    for (std::size_t b = 0; b < m_boxes.size(); ++b) {
        ChoiceBox& box = *m_boxes[b];
        box.clear();
        if (b > 0)
            box.addItem(tr("nothing else"));
        for (const std::size_t i : order) {
            box.addItem(m_parameters[i].name, QVariant::fromValue(i));
            if (!promise.empty() && promise[i] == 0)
                box.setItemData(box.count() - 1, themeColors::faint, Qt::ForegroundRole);
        }
        if (m_picked)
            box.setCurrentText(before[static_cast<qsizetype>(b)]);
    }
}

std::vector<NamedTunableParameter> SolveBar::chosen() const {
    std::vector<NamedTunableParameter> parameters;
    for (const ChoiceBox* box : m_boxes)
        if (const QVariant index = box->currentData();
            index.isValid() && (parameters.empty() || index != m_boxes[0]->currentData()))
            parameters.push_back(m_parameters[index.value<std::size_t>()]);
    return parameters;
}

void SolveBar::start() {
    const std::optional<Goal> goal = m_tool.goal();
    const std::vector<NamedTunableParameter> parameters = chosen();
    if (!goal || parameters.empty())
        return;
    m_nearest->hide();
    say(tr("Searching…"));
    m_jobs.run(
        [project = m_document.project(), history = m_playback.history(),
         stretch = TickRange{goal->from, m_playback.stretch().last}, goal,
         parameters](const CancelToken& cancelToken) {
            const Solution solution =
                solve(project, history, *goal, unnamed(parameters), cancelToken);
            return std::pair(solution,
                             solution.found
                                 ? Trace()
                                 : traceUnder(withSolution(project, parameters, solution), history,
                                              stretch, goal->level, {goal->entity}, cancelToken));
        },
        [this, parameters](std::pair<Solution, Trace> result) {
            m_tool.setNearest(std::move(result.second));
            conclude(parameters, result.first);
        });
}

void SolveBar::conclude(const std::vector<NamedTunableParameter>& parameters,
                        const Solution& solution) {
    if (solution.found) {
        apply(parameters, solution);
        return;
    }
    const Project& project = m_document.project();
    if (withSolution(project, parameters, solution) == project) {
        m_tool.setNearest({});
        say(tr("No values get there, and none come nearer than it does now. Try another property."),
            true);
        return;
    }
    m_useNearest = [this, parameters, solution] { apply(parameters, solution); };
    m_nearest->show();
    say(tr("No values get there. The red trail is the nearest, %L1 u off: %2.")
            .arg(solution.miss, 0, 'f', 2)
            .arg(changesOf(project, parameters, solution)),
        true);
}

void SolveBar::apply(const std::vector<NamedTunableParameter>& parameters,
                     const Solution& solution) {
    const QString changes = changesOf(m_document.project(), parameters, solution);
    const std::optional<Goal> goal = m_tool.goal();
    m_tool.cancel();
    m_playback.setRetuneStart(goal ? std::optional(goal->from) : std::nullopt);
    m_document.edit(tr("Solve"), [&](Draft& draft) {
        draft.project = withSolution(draft.project, parameters, solution);
    });
    m_playback.setRetuneStart({});
    if (!m_playback.loop())
        m_playback.seek(solution.tick);
    if (solution.needsExactTiming)
        emit solved(tr("Solved, but only for this exact timing: %1.").arg(changes));
    else
        emit solved(solution.found ? tr("Solved: %1. F5 plays on from here.").arg(changes)
                                   : changes);
}

} // namespace dabble
