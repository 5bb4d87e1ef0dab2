#pragma once

#include "editor/document/document.h"
#include "editor/formats/export/js/js_export.h"
#include "editor/jobs/clock.h"
#include "editor/jobs/latest_job_runner.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace dabble {

class BudgetBar;

/// What each asset adds to the zipped JavaScript export.
class BudgetPanel : public QWidget {
    Q_OBJECT

public:
    explicit BudgetPanel(Document& document);

    /// Measuring takes seconds, so the panel only measures while it is visible.
    void setInSight(bool inSight);

private:
    void schedule();
    void measure();
    void present(const JsExport& script, int budget);

    Document& m_document;
    QLabel* m_summary;
    BudgetBar* m_bar;
    QTreeWidget* m_list;
    Timer m_delay;
    LatestJobRunner m_jobs;
    bool m_inSight = false;
    bool m_stale = true;
};

} // namespace dabble
