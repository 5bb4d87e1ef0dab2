#include "editor/widgets/searchable.h"

#include "editor/jobs/clock.h"

#include <QCoreApplication>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace dabble {
namespace {

/// Returns whether any of the item's children is left showing.
bool filterChildren(QTreeWidgetItem& parent, const QString& words) {
    bool any = false;
    for (int row = 0; row < parent.childCount(); ++row) {
        QTreeWidgetItem& item = *parent.child(row);
        // A heading is shown only if one of its children is. Its own word finds them all.
        const bool isHeading = !item.flags().testFlag(Qt::ItemIsSelectable);
        const bool namesAll =
            isHeading && words.size() > 3 && item.text(0).startsWith(words, Qt::CaseInsensitive);
        const bool shown = filterChildren(item, namesAll ? QString() : words) ||
                           (!isHeading && item.text(0).contains(words, Qt::CaseInsensitive));
        if (item.isHidden() == shown)
            item.setHidden(!shown);
        if (shown && !words.isEmpty())
            parent.setExpanded(true);
        any = any || shown;
    }
    return any;
}

} // namespace

QWidget* searchable(QTreeWidget* tree) {
    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setPlaceholderText(QCoreApplication::translate("searchable", "Search"));
    search->setAccessibleName(
        QCoreApplication::translate("searchable", "Search in %1").arg(tree->accessibleName()));
    search->setClearButtonEnabled(true);

    auto* widget = new QWidget;
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins(3, 3, 3, 0);
    layout->setSpacing(2);
    layout->addWidget(search);
    layout->addWidget(tree);

    const auto filter = [=] {
        filterChildren(*tree->invisibleRootItem(), search->text().trimmed());
    };
    QObject::connect(search, &QLineEdit::textChanged, tree, filter);
    // Filter once after an edit, however many rows the edit changes.
    auto* later = new Timer(tree);
    later->setSingleShot(true);
    QObject::connect(later, &Timer::timeout, tree, filter);
    const auto filterLater = [=] {
        if (!search->text().isEmpty())
            later->start(0);
    };
    QObject::connect(tree, &QTreeWidget::itemChanged, later, filterLater);
    QObject::connect(tree->model(), &QAbstractItemModel::rowsInserted, later, filterLater);
    return widget;
}

} // namespace dabble
