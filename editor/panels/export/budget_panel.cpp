#include "editor/panels/export/budget_panel.h"

#include "editor/document/text.h"
#include "editor/formats/export/export.h"
#include "editor/panels/asset_icons.h"
#include "editor/panels/export/budget_bar.h"
#include "editor/panels/export/export_presets.h"
#include "editor/widgets/style.h"

#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace dabble {
namespace {

struct MeasuredScript {
    JsExport script;
    QString failure;
};

ExportPreset scriptPresetOf(const Project& project) {
    const std::vector<ExportPreset> presets = offeredPresets(project);
    return *std::find_if(presets.begin(), presets.end(), [](const ExportPreset& preset) {
        return preset.format == ExportFormat::Js;
    });
}

QColor budgetColorOf(Refers kind) {
    switch (kind) {
    case Refers::Nothing:
        return themeColors::faint;
    case Refers::Sprite:
        return themeColors::accent;
    case Refers::Palette:
        return themeColors::warm;
    case Refers::Sound:
    case Refers::Song:
        return themeColors::violet;
    default:
        return themeColors::solid;
    }
}

} // namespace

BudgetPanel::BudgetPanel(Document& document)
    : m_document(document), m_summary(plainLabel()), m_bar(new BudgetBar), m_list(new QTreeWidget) {
    m_summary->setObjectName("budget summary");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_list->setObjectName("budget list");
    m_list->setAccessibleName(tr("Zipped bytes of each asset"));
    m_list->setHeaderLabels({tr("Asset"), tr("Bytes"), tr("Of the Budget")});
    m_list->setRootIsDecorated(false);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_bar->present({}, usualJsBudget);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 0);
    layout->setSpacing(2);
    layout->addWidget(m_summary);
    layout->addWidget(m_bar);
    layout->addWidget(m_list, 1);

    m_delay.setSingleShot(true);
    m_delay.setInterval(400);
    connect(&m_delay, &Timer::timeout, this, &BudgetPanel::measure);
    connect(&document, &Document::projectChanged, this, [this] {
        m_stale = true;
        schedule();
    });
    connect(m_list, &QTreeWidget::currentItemChanged, m_bar,
            [this](QTreeWidgetItem* item) { m_bar->setMarked(m_list->indexOfTopLevelItem(item)); });
    connect(m_bar, &BudgetBar::chosen, m_list,
            [this](int part) { m_list->setCurrentItem(m_list->topLevelItem(part)); });
}

void BudgetPanel::setInSight(bool inSight) {
    if (std::exchange(m_inSight, inSight) != inSight)
        schedule();
}

void BudgetPanel::schedule() {
    m_jobs.cancel();
    m_delay.stop();
    if (!m_stale || !m_inSight)
        return;
    m_summary->setText(tr("Measuring the JavaScript export…"));
    m_delay.start();
}

void BudgetPanel::measure() {
    const ExportPreset preset = scriptPresetOf(m_document.project());
    m_jobs.run(
        [project = m_document.project(), preset](const JobProgress& progress) {
            MeasuredScript measured;
            try {
                measured.script =
                    exportJs(exportedPartOf(project, preset), preset.encoding, progress);
            } catch (const Error& error) {
                measured.failure = qt(error.what());
            }
            return measured;
        },
        [this, preset](const MeasuredScript& measured) {
            m_stale = false;
            present(measured.script, preset.budget > 0 ? preset.budget : usualJsBudget);
            if (!measured.failure.isEmpty())
                m_summary->setText(tr("It cannot be exported: %1").arg(measured.failure));
        });
}

void BudgetPanel::present(const JsExport& script, int budget) {
    m_list->clear();
    std::vector<BudgetBar::Part> parts;
    for (const JsShare& share : script.shares) {
        const bool isAsset = share.kind != Refers::Nothing;
        const QString name = isAsset ? qt(share.name) : tr("The decoder and the zip's headers");
        const auto bytes = static_cast<double>(share.bytes);
        parts.push_back({name, bytes, budgetColorOf(share.kind)});
        auto* item = new QTreeWidgetItem(m_list, {name, QLocale().toString(bytes, 'f', 0),
                                                  tr("%L1%").arg(100 * bytes / budget, 0, 'f', 1)});
        item->setIcon(0, isAsset ? iconOf(share.kind) : iconNamed("export"));
        for (const int column : {1, 2})
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_bar->present(std::move(parts), budget);
    const auto size = static_cast<qint64>(script.zippedSize);
    m_summary->setText((size > budget
                            ? tr("The JavaScript export zips to %L1 bytes, which is %L2 too many.")
                            : tr("The JavaScript export zips to %L1 bytes, which leaves %L2."))
                           .arg(size)
                           .arg(std::abs(budget - size)));
    QStringList notes;
    for (const std::string& note : script.notes)
        notes += qt(note);
    m_summary->setToolTip(notes.isEmpty() ? QString() : plainTip(notes.join('\n')));
}

} // namespace dabble
