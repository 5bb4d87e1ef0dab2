#include "editor/panels/rewind/compare_form.h"

#include "editor/document/storage/differences.h"
#include "editor/panels/rewind/rewind_colors.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QStackedLayout>
#include <QTreeWidget>

namespace dabble {

CompareForm::CompareForm(Document& document, Trails& trails)
    : m_document(document), m_trails(trails), m_pages(new QStackedLayout), m_hint(hintLabel({})),
      m_list(new QTreeWidget), m_keepA(new QPushButton(tr("Keep A"))),
      m_keepB(new QPushButton(tr("Keep B"))) {
    auto* pin = new QPushButton(iconNamed("pin"), tr("Pin as A"));
    pin->setObjectName("pin a");
    m_keepA->setObjectName("keep a");
    m_keepB->setObjectName("keep b");
    m_list->setObjectName("differences");
    m_list->setAccessibleName(tr("Differences"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setTextElideMode(Qt::ElideLeft);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setMinimumHeight(20);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setMaximumSectionSize(fontMetrics().averageCharWidth() * 60);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_pages->addWidget(m_hint);
    m_pages->addWidget(m_list);
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {pin, m_keepA, m_keepB})
        row->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addLayout(row);
    layout->addLayout(m_pages, 1);

    connect(pin, &QPushButton::clicked, &trails, &Trails::pin);
    connect(m_keepA, &QPushButton::clicked, &trails, &Trails::keepPinned);
    connect(m_keepB, &QPushButton::clicked, &trails, &Trails::keepCurrent);
    connect(&trails, &Trails::setupChanged, this, &CompareForm::refresh);
    connect(&document, &Document::projectChanged, this, &CompareForm::refresh);
    refresh();
}

void CompareForm::refresh() {
    const std::optional<Project>& pinned = m_trails.pinned();
    m_keepA->setEnabled(pinned.has_value());
    m_keepB->setEnabled(pinned.has_value());
    m_hint->setText(
        pinned ? tr("Now change something. The new values are B.")
               : tr("Pin the values as they are, change some, and see both runs at once."));
    m_list->clear();
    if (pinned) {
        for (const Difference& difference :
             differencesOf(*pinned, m_document.project(), m_document.selection().level)) {
            auto* item = new QTreeWidgetItem(m_list, {difference.what, difference.a, difference.b});
            item->setForeground(1, themeColors::pinned);
            item->setForeground(2, themeColors::future);
            item->setToolTip(0, plainTip(difference.what));
            item->setToolTip(1, plainTip("A: " + difference.a));
            item->setToolTip(2, plainTip("B: " + difference.b));
        }
    }
    m_pages->setCurrentIndex(m_list->topLevelItemCount() == 0 ? 0 : 1);
}

} // namespace dabble
