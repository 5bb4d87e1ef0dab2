#include "editor/panels/playtest/playtest_panel.h"

#include "editor/document/edits/asset_edits.h"
#include "editor/document/text.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/style.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace dabble {
namespace {

constexpr int mostFindingRows = 200;

/// What stays the same about a finding from one report to the next.
QString identityOf(const playtest::Finding& finding) {
    const bool isPlace =
        finding.entity.empty() && finding.kind > playtest::Finding::Kind::NoWin && finding.position;
    const Vec2 place = isPlace ? *finding.position / 4 : Vec2();
    return QString("%1 %2 %3 ")
               .arg(static_cast<int>(finding.kind))
               .arg(std::floor(place.x))
               .arg(std::floor(place.y)) +
           qt(finding.level + "." + finding.entity);
}

} // namespace

PlaytestPanel::PlaytestPanel(Document& document, PlaytestSession& session)
    : m_document(document), m_session(session), m_switch(new QCheckBox(tr("Playtest"))),
      m_status(plainLabel()), m_watch(new QPushButton(tr("Watch"))),
      m_save(new QPushButton(iconNamed("replay"), tr("Save Win"))), m_list(new QTreeWidget),
      m_hint(hintInside(*m_list, {})) {
    auto* start = new ChoiceBox;
    start->addItems({tr("From this level"), tr("From the start")});
    start->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    start->setObjectName("playtest start");
    start->setAccessibleName(tr("Where the playtester starts"));
    m_switch->setObjectName("playtest switch");

    m_status->setObjectName("playtest status");
    m_status->setWordWrap(true);
    m_status->setContentsMargins(8, 0, 4, 2);
    m_watch->setObjectName("watch finding");
    m_watch->setToolTip(tr("Plays a run that shows the chosen finding"));
    m_save->setObjectName("save win");
    m_save->setToolTip(tr("Keeps the quickest winning run as a test"));
    m_list->setObjectName("findings");
    m_list->setAccessibleName(tr("Findings"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->resizeSection(1, fontMetrics().averageCharWidth() * 16);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 2, 4, 2);
    row->setSpacing(8);
    row->addWidget(m_switch);
    row->addWidget(start);
    row->addStretch(1);
    row->addWidget(m_watch);
    row->addWidget(m_save);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(row);
    layout->addWidget(m_status);
    layout->addWidget(m_list, 1);

    connect(m_switch, &QCheckBox::clicked, &session, &PlaytestSession::setEnabled);
    connect(start, &QComboBox::activated, this,
            [this](int index) { m_session.setStart(static_cast<PlaytestSession::Start>(index)); });
    connect(&session, &PlaytestSession::changed, this, &PlaytestPanel::refresh);
    connect(m_list, &QTreeWidget::itemClicked, this, &PlaytestPanel::showChosen);
    connect(m_list, &QTreeWidget::itemActivated, this, &PlaytestPanel::watchChosen);
    connect(m_list, &QTreeWidget::currentItemChanged, this,
            [this] { m_watch->setEnabled(chosen() && chosen()->route); });
    connect(m_watch, &QPushButton::clicked, this, &PlaytestPanel::watchChosen);
    connect(m_save, &QPushButton::clicked, this, &PlaytestPanel::saveWin);
    refresh();
}

const playtest::Finding* PlaytestPanel::chosen() const {
    const playtest::Report* report = m_session.report();
    const int row = m_list->currentIndex().row();
    return report && row >= 0 && row < std::ssize(report->findings)
               ? &report->findings[static_cast<std::size_t>(row)]
               : nullptr;
}

void PlaytestPanel::refresh() {
    const playtest::Report* report = m_session.report();
    listFindings();
    m_switch->setChecked(m_session.isEnabled());
    m_status->setText(statusText());
    m_status->setVisible(m_session.isEnabled());
    m_watch->setEnabled(chosen() && chosen()->route);
    m_save->setEnabled(m_session.isUpToDate() && report->goal);
    m_hint->setText(m_session.isEnabled()
                        ? tr("No findings. Click a tinted place to watch a run that gets there.")
                        : tr("Switch the playtester on. It plays the game by itself, and shows "
                             "what can be reached."));
    m_hint->setVisible(m_list->topLevelItemCount() == 0);
}

/// Rows are changed in place, so that the list keeps its scroll position and its chosen finding.
void PlaytestPanel::listFindings() {
    const playtest::Report* report = m_session.report();
    const int count =
        report ? static_cast<int>(std::min<std::size_t>(report->findings.size(), mostFindingRows))
               : 0;
    const QTreeWidgetItem* current = m_list->currentItem();
    const QString wanted = current ? current->data(0, Qt::UserRole).toString() : QString();
    while (m_list->topLevelItemCount() > count)
        delete m_list->topLevelItem(count);
    // In the first moments, what has not been reached says little.
    constexpr double settlingSeconds = 3;
    const bool isEarly = report && !report->isFinished && m_session.seconds() < settlingSeconds;
    QTreeWidgetItem* kept = nullptr;
    for (int row = 0; row < count; ++row) {
        const playtest::Finding& finding = report->findings[static_cast<std::size_t>(row)];
        QTreeWidgetItem* item = row < m_list->topLevelItemCount() ? m_list->topLevelItem(row)
                                                                  : new QTreeWidgetItem(m_list);
        const QString identity = identityOf(finding);
        const QString text = finding.kind == playtest::Finding::Kind::NoWin && !report->isFinished
                                 ? tr("No win so far. This run has made the most progress.")
                                 : qt(finding.text);
        if (item->data(0, Qt::UserRole) != identity || item->text(0) != text) {
            item->setData(0, Qt::UserRole, identity);
            item->setIcon(
                0, iconNamed(finding.kind == playtest::Finding::Kind::Won ? "passed" : "warning"));
            item->setText(0, text);
            item->setToolTip(0, plainTip(item->text(0)));
            item->setText(1, qt(finding.level));
        }
        const bool isFaint = isEarly && finding.kind != playtest::Finding::Kind::Won;
        item->setData(0, Qt::ForegroundRole,
                      isFaint ? QVariant(QColor(themeColors::faint)) : QVariant());
        kept = identity == wanted && !kept ? item : kept;
    }
    if (kept != m_list->currentItem())
        m_list->setCurrentItem(kept);
}

QString PlaytestPanel::statusText() const {
    const playtest::Report* report = m_session.report();
    if (!report)
        return tr("Starting…");
    if (!m_session.isUpToDate() || !report->hasTriedKnownRoutes)
        return tr("Trying the routes that it knows…");
    return (report->isFinished
                ? tr("Resting after %L1 s, or %L2 min of play from %3. “Not reached” is no proof.")
                : tr("Looking: %L1 s so far, or %L2 min of play from %3."))
        .arg(m_session.seconds(), 0, 'f', 0)
        .arg(static_cast<double>(report->ticks) * secondsPerTick / 60, 0, 'f', 0)
        .arg(qt(report->origin.level));
}

void PlaytestPanel::showChosen() {
    if (!chosen())
        return;
    const playtest::Finding finding = *chosen();
    m_session.showLevel(finding.level);
    if (m_document.level().find(finding.entity))
        m_document.selectEntities({finding.entity});
    if (finding.position)
        emit placeChosen(*finding.position);
}

void PlaytestPanel::watchChosen() {
    if (const playtest::Finding* finding = chosen(); finding && finding->route)
        m_session.watch(*finding->route, finding->kind == playtest::Finding::Kind::Won);
}

void PlaytestPanel::saveWin() {
    const Replay replay = m_session.replayOf(*m_session.report()->goal);
    m_document.edit(tr("Save Win as Test"), [&](Draft& draft) {
        const std::string name = freeAssetName(draft.project, Refers::Replay, "playtest");
        draft.project.replays[name] = replay;
        draft.select(AssetId{Refers::Replay, name});
    });
}

} // namespace dabble
