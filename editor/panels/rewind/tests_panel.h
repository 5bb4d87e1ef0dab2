#pragma once

#include "core/game/analysis/replay_check.h"
#include "editor/document/document.h"
#include "editor/preview/playback.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedLayout;
class QTreeWidget;
class QTreeWidgetItem;

namespace dabble {

/// Runs the project's replays again after edits, and shows which tests fail.
class TestsPanel : public QWidget {
    Q_OBJECT

public:
    TestsPanel(Document& document, Playback& playback);

    QSize sizeHint() const override { return {600, 160}; }
    bool isBusy() const { return m_delay.isActive() || m_jobs.isBusy() || m_search.isBusy(); }

signals:
    /// An edit has broken a test or mended the last one, or the search for a new route has ended.
    void reported(const QString& news);

private:
    using TestResults = std::map<std::string, TestResult>;

    void run();
    void take(TestResults testResults);
    void list();
    void jumpTo(const QTreeWidgetItem* item);
    /// The name of the chosen test, if it fails and a new route could mend it. Otherwise empty.
    std::string mendableTest() const;
    void offerNewRoute();
    void toggleSearch();

    Document& m_document;
    Playback& m_playback;
    TestResults m_testResults; ///< By replay name.
    QStackedLayout* m_pages;
    QTreeWidget* m_list;
    QLabel* m_summary;
    QPushButton* m_mend;
    Timer m_delay;
    LatestJobRunner m_jobs;
    LatestJobRunner m_search;
};

} // namespace dabble
