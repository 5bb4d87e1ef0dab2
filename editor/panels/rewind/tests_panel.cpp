#include "editor/panels/rewind/tests_panel.h"

#include "core/game/analysis/playtest/routes/new_route.h"
#include "editor/document/text.h"
#include "editor/panels/playtest/playtest_session.h"
#include "editor/panels/rewind/rewind_colors.h"
#include "editor/panels/rewind/save_run_dialog.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QStackedLayout>
#include <QTreeWidget>

namespace dabble {
namespace {

/// Tests wait for a pause in the editing, so as not to slow the trails.
constexpr int testDelayMilliseconds = 500;
constexpr int replayRole = Qt::UserRole;
constexpr int tickRole = Qt::UserRole + 1;

void describe(QTreeWidgetItem& item, const std::string& replay,
              const TestResult::Outcome& outcome) {
    item.setData(0, replayRole, qt(replay));
    item.setData(0, tickRole, QVariant::fromValue(outcome.tick));
    item.setIcon(0, iconNamed(outcome.met ? "passed" : "error"));
    item.setText(1, qt(outcome.level));
    item.setText(2, qt(outcome.text));
    item.setToolTip(2, plainTip(item.text(2)));
}

} // namespace

TestsPanel::TestsPanel(Document& document, Playback& playback)
    : m_document(document), m_playback(playback), m_pages(new QStackedLayout),
      m_list(new QTreeWidget), m_summary(plainLabel()), m_mend(new QPushButton) {
    m_list->setObjectName("test list");
    m_list->setAccessibleName(tr("Tests"));
    m_list->setHeaderLabels({tr("Replay"), tr("Level"), tr("Result")});
    m_list->setUniformRowHeights(true);
    m_list->setExpandsOnDoubleClick(false);
    m_list->header()->setMinimumSectionSize(fontMetrics().averageCharWidth() * 20);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_pages->addWidget(hintLabel(tr("Play a level and save the run. It is played again after every "
                                    "edit, and this panel says if it still gets through.")));
    m_pages->addWidget(m_list);
    auto* save = new QPushButton(iconNamed("replay"), tr("Save Run…"));
    auto* show = new QPushButton(tr("Go to the Tick"));
    show->setObjectName("go to tick");
    show->setEnabled(false);
    m_mend->setObjectName("find new route");
    m_mend->setToolTip(
        tr("Has the playtester look for new input that meets the test's expectations"));
    m_summary->setObjectName("test summary");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 2, 4, 2);
    row->addWidget(m_summary, 1);
    row->addWidget(m_mend);
    row->addWidget(show);
    row->addWidget(save);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(row);
    layout->addLayout(m_pages, 1);

    m_delay.setSingleShot(true);
    m_delay.setInterval(testDelayMilliseconds);
    connect(&m_delay, &Timer::timeout, this, &TestsPanel::run);
    connect(&document, &Document::replaced, this, [this] {
        m_testResults.clear();
        list();
    });
    connect(&document, &Document::projectChanged, this, [this] {
        m_jobs.cancel();
        m_search.cancel();
        m_delay.start();
        offerNewRoute();
        m_summary->setEnabled(false);
    });
    connect(save, &QPushButton::clicked, this, [this] { saveRun(m_document, m_playback, this); });
    connect(show, &QPushButton::clicked, this, [this] { jumpTo(m_list->currentItem()); });
    connect(m_list, &QTreeWidget::itemActivated, this, &TestsPanel::jumpTo);
    connect(m_list, &QTreeWidget::currentItemChanged, show,
            [show](const QTreeWidgetItem* item) { show->setEnabled(item != nullptr); });
    connect(m_list, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        m_document.selectAsset(
            {Refers::Replay, item->data(0, replayRole).toString().toStdString()});
    });
    connect(m_list, &QTreeWidget::currentItemChanged, this, &TestsPanel::offerNewRoute);
    connect(m_mend, &QPushButton::clicked, this, &TestsPanel::toggleSearch);
    list();
}

void TestsPanel::run() {
    m_jobs.run(
        [project = m_document.project()](const CancelToken& cancelToken) {
            TestResults testResults;
            for (const auto& [name, replay] : project.replays)
                testResults[name] = replay->expect.empty() || cancelToken()
                                        ? TestResult()
                                        : testReplay(project, *replay, cancelToken);
            return testResults;
        },
        [this](TestResults testResults) { take(std::move(testResults)); });
}

void TestsPanel::take(TestResults testResults) {
    for (const auto& [name, testResult] : testResults)
        if (const TestResult::Outcome* failure = testResult.failure();
            failure && m_testResults.contains(name) && !m_testResults.at(name).failure())
            emit reported(tr("That change broke the test %1, in %2: %3")
                              .arg(qt(name), qt(failure->level), qt(failure->text)));
    const auto fails = [](const auto& entry) { return entry.second.failure() != nullptr; };
    if (!testResults.empty() && std::ranges::any_of(m_testResults, fails) &&
        std::ranges::none_of(testResults, fails))
        emit reported(tr("The tests pass again."));
    m_testResults = std::move(testResults);
    list();
}

void TestsPanel::list() {
    const QTreeWidgetItem* chosen = m_list->currentItem();
    const QString current = chosen ? chosen->data(0, replayRole).toString() : QString();
    m_list->clear();
    QStringList broken;
    int tests = 0;
    int failing = 0;
    for (const auto& [name, testResult] : m_testResults) {
        auto* item = new QTreeWidgetItem(m_list, {qt(name)});
        const TestResult::Outcome* failure = testResult.failure();
        const bool isTest = !testResult.outcomes.empty();
        describe(*item, name,
                 failure ? *failure
                         : TestResult::Outcome{
                               true,
                               0,
                               {},
                               (isTest ? tr("passes")
                                       : tr("expects nothing: click it to add an expectation"))
                                   .toStdString()});
        if (!isTest)
            item->setIcon(0, iconNamed("replay"));
        for (const TestResult::Outcome& outcome : testResult.outcomes) {
            describe(*new QTreeWidgetItem(item), name, outcome);
            if (!outcome.met && !broken.contains(qt(outcome.level)))
                broken += qt(outcome.level);
        }
        tests += isTest ? 1 : 0;
        failing += failure ? 1 : 0;
        item->setExpanded(m_testResults.size() == 1);
        if (qt(name) == current || (failure && !m_list->currentItem()))
            m_list->setCurrentItem(item);
    }
    m_pages->setCurrentIndex(m_document.project().replays.empty() ? 0 : 1);
    m_summary->setEnabled(true);
    if (failing > 0)
        m_summary->setText(
            tr("%1 of %2 fail. Broken levels: %3").arg(failing).arg(tests).arg(broken.join(", ")));
    else
        m_summary->setText(tests > 0 ? tr("%1 of %1 pass.").arg(tests) : QString());
    offerNewRoute();
    setWindowTitle(failing > 0 ? tr("Tests (%1)").arg(failing) : tr("Tests"));
}

void TestsPanel::jumpTo(const QTreeWidgetItem* item) {
    const Replay* replay = item ? findAsset(m_document.project().replays,
                                            item->data(0, replayRole).toString().toStdString())
                                : nullptr;
    if (!replay)
        return;
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    m_playback.showReplay(*replay, item->data(0, tickRole).value<std::int64_t>());
    QGuiApplication::restoreOverrideCursor();
}

std::string TestsPanel::mendableTest() const {
    const QTreeWidgetItem* item = m_list->currentItem();
    const std::string name = item ? item->data(0, replayRole).toString().toStdString() : "";
    const Replay* replay = findAsset(m_document.project().replays, name);
    return replay && m_testResults.contains(name) && m_testResults.at(name).failure() &&
                   playtest::hasEndToReach(*replay)
               ? name
               : "";
}

void TestsPanel::offerNewRoute() {
    m_mend->setText(m_search.isBusy() ? tr("Stop Looking") : tr("Find a New Route"));
    m_mend->setVisible(m_search.isBusy() || !mendableTest().empty());
}

void TestsPanel::toggleSearch() {
    const std::string name = mendableTest();
    if (m_search.isBusy() || name.empty()) {
        m_search.cancel();
        offerNewRoute();
        return;
    }
    const auto end = [this](const QString& news) {
        offerNewRoute();
        emit reported(news);
    };
    m_search.run(
        [project = m_document.project(), name](const CancelToken& cancelToken) {
            return playtest::findNewRoute(project, *project.replays.at(name), playtestThreads(),
                                          cancelToken);
        },
        [this, name, end, began = clockNanoseconds()](const std::optional<Replay>& found) {
            if (found)
                m_document.edit(tr("Find a New Route"),
                                [&](Draft& draft) { draft.project.replays[name] = *found; });
            end(found ? tr("The test %1 has a new route.").arg(qt(name))
                      : tr("In %L1 s of looking, no new route was found for %2.")
                            .arg(static_cast<double>(clockNanoseconds() - began) / 1e9, 0, 'f', 0)
                            .arg(qt(name)));
        },
        onError([end](const Error& error) { end(qt(error.problem().cause)); }));
    offerNewRoute();
}

} // namespace dabble
