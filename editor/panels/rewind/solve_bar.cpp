#include "editor/panels/rewind/solve_bar.h"

#include "editor/panels/rewind/rewind_ink.h"
#include "editor/panels/widgets/choice_box.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <numeric>

namespace dabble {
namespace {

std::vector<Knob> unnamed(const std::vector<NamedKnob>& named) {
    std::vector<Knob> knobs;
    knobs.reserve(named.size());
    for (const NamedKnob& knob : named)
        knobs.push_back(knob.knob);
    return knobs;
}

Project withSolution(Project project, const std::vector<NamedKnob>& knobs,
                     const Solution& solution) {
    for (std::size_t i = 0; i < knobs.size(); ++i)
        knobs[i].knob.set(project, solution.values[i]);
    return project;
}

QString changesOf(const Project& project, const std::vector<NamedKnob>& knobs,
                  const Solution& solution) {
    QStringList changes;
    for (std::size_t i = 0; i < knobs.size(); ++i)
        if (const View view = knobs[i].knob.view(project))
            changes += QString("%1 %2 → %3")
                           .arg(knobs[i].name,
                                quantityText(*knobs[i].knob.value(project), view.property->hints),
                                quantityText(solution.values[i], view.property->hints));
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
            .arg(ink::panel.name(), ink::line.name()));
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
    colors.setColor(QPalette::WindowText, isBad ? ink::danger : ink::faint);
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
    const std::vector<NamedKnob> kept = chosen();
    m_knobs = knobsOf(m_document.project(), goal->level, ids);
    listKnobs({});
    m_solve->setEnabled(m_picked);
    for (std::size_t i = 0; m_picked && i < kept.size(); ++i)
        m_boxes[i]->setCurrentText(kept[i].name);
    if (isHidden()) {
        show();
        setFocus();
    }
    say(tr("Finding out what moves this point…"));
    m_jobs.run(
        [project = m_document.project(), history = m_playback.history(), goal,
         knobs = unnamed(m_knobs)](const Abandoned& abandoned) {
            return promiseOf(project, history, *goal, knobs, abandoned);
        },
        [this](const std::vector<double>& promise) {
            const bool moves =
                std::any_of(promise.begin(), promise.end(), [](double p) { return p > 0; });
            listKnobs(promise);
            m_solve->setEnabled(!m_knobs.empty());
            say(moves
                    ? tr("The most promising are listed first. Select a platform to move that "
                         "instead.")
                    : tr("No small change moves this point. Choose a property to try large ones."));
        });
}

void SolveBar::listKnobs(const std::vector<double>& promise) {
    const QStringList before{m_boxes[0]->currentText(), m_boxes[1]->currentText()};
    std::vector<std::size_t> order(m_knobs.size());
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
            box.addItem(m_knobs[i].name, QVariant::fromValue(i));
            if (!promise.empty() && promise[i] == 0)
                box.setItemData(box.count() - 1, ink::faint, Qt::ForegroundRole);
        }
        if (m_picked)
            box.setCurrentText(before[static_cast<qsizetype>(b)]);
    }
}

std::vector<NamedKnob> SolveBar::chosen() const {
    std::vector<NamedKnob> knobs;
    for (const ChoiceBox* box : m_boxes)
        if (const QVariant index = box->currentData();
            index.isValid() && (knobs.empty() || index != m_boxes[0]->currentData()))
            knobs.push_back(m_knobs[index.value<std::size_t>()]);
    return knobs;
}

void SolveBar::start() {
    const std::optional<Goal> goal = m_tool.goal();
    const std::vector<NamedKnob> knobs = chosen();
    if (!goal || knobs.empty())
        return;
    m_nearest->hide();
    say(tr("Searching…"));
    m_jobs.run(
        [project = m_document.project(), history = m_playback.history(),
         stretch = m_playback.stretch(), goal, knobs](const Abandoned& abandoned) {
            const Solution solution = solve(project, history, *goal, unnamed(knobs), abandoned);
            return std::pair(solution,
                             solution.found
                                 ? Trace()
                                 : traceUnder(withSolution(project, knobs, solution), history,
                                              stretch, goal->level, {goal->entity}, abandoned));
        },
        [this, knobs](std::pair<Solution, Trace> result) {
            m_tool.setNearest(std::move(result.second));
            conclude(knobs, result.first);
        });
}

void SolveBar::conclude(const std::vector<NamedKnob>& knobs, const Solution& solution) {
    if (solution.found) {
        apply(knobs, solution);
        return;
    }
    const Project& project = m_document.project();
    if (withSolution(project, knobs, solution) == project) {
        m_tool.setNearest({});
        say(tr("No values get there, and none come nearer than it does now. Try another property."),
            true);
        return;
    }
    m_useNearest = [this, knobs, solution] { apply(knobs, solution); };
    m_nearest->show();
    say(tr("No values get there. The red trail is the nearest, %L1 u off: %2.")
            .arg(solution.miss, 0, 'f', 2)
            .arg(changesOf(project, knobs, solution)),
        true);
}

void SolveBar::apply(const std::vector<NamedKnob>& knobs, const Solution& solution) {
    const QString changes = changesOf(m_document.project(), knobs, solution);
    m_tool.cancel();
    m_document.edit(tr("Solve"), [&](Draft& draft) {
        draft.project = withSolution(draft.project, knobs, solution);
    });
    if (!m_playback.loop())
        m_playback.seek(solution.tick);
    emit solved(solution.found ? tr("Solved: %1. F5 plays on from here.").arg(changes) : changes);
}

} // namespace dabble
