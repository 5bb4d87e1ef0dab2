#include "editor/panels/inspector/prefab_bar.h"

#include "core/model/assets/prefab.h"
#include "editor/document/document.h"
#include "editor/document/edits/prefab_edits.h"
#include "editor/document/text.h"
#include "editor/widgets/style.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QToolButton>

namespace dabble {
namespace {

struct PrefabBar {
    Q_DECLARE_TR_FUNCTIONS(dabble::PrefabBar)
};

const Entity* selectedInstance(const Document& document) {
    const std::vector<std::string>& ids = document.selection().entities;
    const Entity* entity = ids.size() == 1 ? document.level().find(ids.front()) : nullptr;
    return entity && prototypeOf(document.project(), *entity) ? entity : nullptr;
}

} // namespace

QWidget* makePrefabBar(Document& document, QWidget* parent) {
    auto* bar = new QWidget(parent);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(4, 0, 4, 4);
    row->setSpacing(2);
    QToolButton* open = iconButton("prefab", PrefabBar::tr("Edit the prefab itself"));
    QLabel* summary = plainLabel();
    summary->setObjectName("overrides");
    summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(open);
    row->addWidget(summary, 1);
    QObject::connect(open, &QToolButton::clicked, bar, [&document] {
        document.selectAsset({Refers::Prefab, selectedInstance(document)->prefab});
        emit document.canvasRequested();
    });
    const auto add = [&](const QString& icon, const QString& text, const Change& change) {
        QToolButton* button = iconButton(icon, text);
        button->setObjectName(icon + " prefab");
        row->addWidget(button);
        QObject::connect(button, &QToolButton::clicked, bar,
                         [=, &document] { document.edit(text, change); });
    };
    add("apply", PrefabBar::tr("Apply to Prefab"), applyToPrefab);
    add("revert", PrefabBar::tr("Revert to Prefab"), revertToPrefab);
    add("unlink", PrefabBar::tr("Unlink from Prefab"), unlinkFromPrefab);

    const auto refresh = [=, &document] {
        const Entity* instance = selectedInstance(document);
        bar->setHidden(instance == nullptr);
        if (!instance)
            return;
        QStringList paths;
        for (const std::string& path :
             overridesOf(*instance, inheritedBy(document.project(), *instance)))
            paths += qt(path);
        summary->setText(paths.isEmpty()
                             ? PrefabBar::tr("%1, unchanged").arg(qt(instance->prefab))
                             : PrefabBar::tr("%1, overrides: %2")
                                   .arg(qt(instance->prefab), QString::number(paths.size())));
        summary->setToolTip(paths.isEmpty() ? QString() : plainTip(paths.join(", ")));
    };
    QObject::connect(&document, &Document::projectChanged, bar, refresh);
    QObject::connect(&document, &Document::selectionChanged, bar, refresh);
    refresh();
    return bar;
}

} // namespace dabble
