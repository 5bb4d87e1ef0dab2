#include "editor/panels/problems_panel.h"

#include "editor/document/edits/rule_edits.h"
#include "editor/document/storage/folder_state.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/preview/playback.h"
#include "editor/widgets/style.h"

#include <QLabel>
#include <QStackedLayout>
#include <QTreeWidget>

namespace dabble {
namespace {

/// A check reads the whole project, so it waits for a pause in the editing.
constexpr int checkDelayMilliseconds = 400;
constexpr std::size_t mostRows = 1000;

} // namespace

ProblemsPanel::ProblemsPanel(Document& document, Playback& playback)
    : m_document(document), m_pages(new QStackedLayout(this)), m_list(new QTreeWidget) {
    m_list->setAccessibleName(tr("Problems"));
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_pages->addWidget(hintLabel(tr("Nothing is wrong with this project.")));
    m_pages->addWidget(m_list);
    m_delay.setSingleShot(true);
    m_delay.setInterval(checkDelayMilliseconds);

    const auto jump = [this](QTreeWidgetItem* item) {
        jumpTo(m_problems[static_cast<std::size_t>(m_list->indexOfTopLevelItem(item))]);
    };
    connect(m_list, &QTreeWidget::itemClicked, this, jump);
    connect(m_list, &QTreeWidget::itemActivated, this, jump);
    connect(&m_delay, &Timer::timeout, this, &ProblemsPanel::refresh);
    connect(&document, &Document::projectChanged, &m_delay, qOverload<>(&Timer::start));
    connect(&document, &Document::diskChanged, &m_delay, qOverload<>(&Timer::start));
    connect(&document, &Document::sourceProblemsChanged, &m_delay, qOverload<>(&Timer::start));
    connect(&playback, &Playback::frameChanged, this, [this, &playback] {
        if (m_document.hasGesture()) // Lua that is half typed is always wrong.
            return;
        std::vector<Problem> now = playback.game().problems();
        if (std::equal(now.begin(), now.end(), m_stopped.begin(), m_stopped.end(),
                       [](const Problem& a, const Problem& b) { return a.text() == b.text(); }))
            return;
        m_stopped = std::move(now);
        m_delay.start();
        emit ruleStopped(m_stopped.empty() ? QString() : qt(m_stopped.back().text()));
    });
}

void ProblemsPanel::refresh() {
    m_problems = checkWithFiles(m_document.project(), *m_document.onDisk());
    // Lua that does not compile is found by the check, and again in play.
    std::erase_if(m_problems, [this](const Problem& problem) {
        return std::any_of(m_stopped.begin(), m_stopped.end(), [&](const Problem& stopped) {
            return stopped.file == problem.file && stopped.cause == problem.cause;
        });
    });
    m_problems.insert(m_problems.begin(), m_stopped.begin(), m_stopped.end());
    for (const SourceProblem& source : m_document.sourceProblems())
        if (source.kind != SourceProblem::Kind::Missing)
            m_problems.push_back(source.problem);
    std::stable_partition(m_problems.begin(), m_problems.end(),
                          [](const Problem& problem) { return problem.isError; });
    setWindowTitle(m_problems.empty() ? tr("Problems")
                                      : tr("Problems (%1)").arg(m_problems.size()));
    m_problems.resize(std::min(m_problems.size(), mostRows));
    m_pages->setCurrentIndex(m_problems.empty() ? 0 : 1);
    m_list->clear();
    for (const Problem& problem : m_problems) {
        auto* item = new QTreeWidgetItem(m_list, {qt(problem.text())});
        item->setIcon(0, iconNamed(problem.isError ? "error" : "warning"));
        item->setToolTip(0, plainTip(item->text(0)));
    }
}

void ProblemsPanel::jumpTo(const Problem& problem) {
    for (const SourceProblem& source : m_document.sourceProblems())
        if (source.kind == SourceProblem::Kind::Untrusted &&
            source.problem.text() == problem.text())
            emit m_document.trustReviewRequested();
    AssetId cause;
    forEachAssetKind([&](const AssetKind& kind, auto member) {
        for (const auto& entry : m_document.project().*member)
            if (assetFile(kind, entry.first) == problem.file && kind.refers != Refers::Nothing)
                cause = {kind.refers, entry.first};
    });
    if (cause.kind == Refers::Nothing && problem.file != settingsFile &&
        m_document.onDisk()->broken.contains(problem.file))
        return;
    if (cause.kind == Refers::Script) {
        emit m_document.scriptRequested(cause.name, qt(problem.place).toInt());
        return;
    }
    m_document.selectAsset(cause);
    const std::string id = problem.place.substr(0, problem.place.find('.'));
    if (cause.kind == Refers::Level && m_document.level().find(id)) {
        m_document.selectEntities({id});
        emit entityChosen();
    }
    if (const Entity* entity = subjectEntity(m_document.project(), m_document.selection())) {
        Selection selection = m_document.selection();
        std::string_view path = problem.place;
        path.remove_prefix(std::min(path.find("rules."), path.size()));
        while (!path.empty() && !rulePartAt(*entity, std::string(path)))
            path = splitPath(path).first;
        selection.rulePart = path;
        m_document.select(selection);
    }
}

} // namespace dabble
