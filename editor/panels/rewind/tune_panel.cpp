#include "editor/panels/rewind/tune_panel.h"

#include "editor/panels/rewind/compare_form.h"
#include "editor/panels/rewind/run_plot.h"
#include "editor/panels/rewind/sweep_form.h"
#include "editor/widgets/style.h"

#include <QTabBar>
#include <QTabWidget>

namespace dabble {

TunePanel::TunePanel(Document& document, Playback& playback, Trails& trails)
    : m_plot(new RunPlot(playback, trails)) {
    auto* tabs = new QTabWidget;
    ignoreWheel(*tabs->tabBar());
    tabs->setObjectName("tune tabs");
    tabs->setDocumentMode(true);
    tabs->tabBar()->setAccessibleName(tr("Ways to tune"));
    tabs->addTab(new CompareForm(document, trails), tr("Compare"));
    tabs->addTab(new SweepForm(document, playback, trails), tr("Sweep"));
    addWidget(m_plot);
    addWidget(tabs);
    setChildrenCollapsible(false);
    setSizes({500, 400});
}

void TunePanel::setInSight(bool inSight) {
    m_plot->setInSight(inSight);
}

} // namespace dabble
