#include "editor/widgets/command_search.h"

#include "editor/widgets/style.h"
#include "editor/window/shortcuts.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QScreen>
#include <QStyle>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace dabble {

CommandSearch::CommandSearch(QWidget& parent, const QList<QAction*>& commands)
    : QDialog(&parent), m_words(new QLineEdit), m_list(new QTreeWidget) {
    setWindowTitle(tr("Search Commands"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(fontMetrics().averageCharWidth() * 72, fontMetrics().height() * 22);
    m_words->setPlaceholderText(tr("Type a command"));
    m_words->setAccessibleName(m_words->placeholderText());
    m_list->setAccessibleName(tr("Commands"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_words);
    layout->addWidget(m_list);

    collect(commands, {});
    filter({});
    connect(m_words, &QLineEdit::textChanged, this, &CommandSearch::filter);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandSearch::runCurrent);
}

void CommandSearch::popUp(QPoint point, const QString& prompt) {
    setWindowFlags(Qt::Popup);
    setProperty("role", "popup");
    style()->polish(this);
    layout()->setContentsMargins(4, 4, 4, 4);
    m_words->setPlaceholderText(prompt);
    m_list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    resize(fontMetrics().averageCharWidth() * 90, fontMetrics().height() * 20);
    const QRect room =
        parentWidget()->window()->geometry() & parentWidget()->screen()->availableGeometry();
    move(std::max(room.left(), std::min(point.x(), room.right() - width())),
         std::max(room.top(), std::min(point.y(), room.bottom() - height())));
    show();
    m_words->setFocus();
}

void CommandSearch::collect(const QList<QAction*>& actions, const QString& path) {
    for (QAction* action : actions) {
        if (action->isSeparator() || !action->isEnabled())
            continue;
        if (const QMenu* menu = action->menu()) {
            collect(menu->actions(), path + plainTitle(action->text()) + " › ");
            continue;
        }
        auto* item = new QTreeWidgetItem(
            m_list,
            {path + plainTitle(action->text()),
             action->shortcut().isEmpty() ? action->whatsThis()
                                          : action->shortcut().toString(QKeySequence::NativeText)});
        item->setForeground(1, themeColors::faint);
        m_actions += action;
    }
}

void CommandSearch::filter(const QString& words) {
    const QStringList wanted = words.split(' ', Qt::SkipEmptyParts);
    m_list->setCurrentItem(nullptr);
    int best = 0;
    for (QTreeWidgetItemIterator item(m_list); *item; ++item) {
        const auto matches = [&](const QString& text) {
            return std::all_of(wanted.begin(), wanted.end(), [&](const QString& word) {
                return text.contains(word, Qt::CaseInsensitive);
            });
        };
        const QString title = (*item)->text(0);
        const QString help = m_actions[m_list->indexOfTopLevelItem(*item)]->whatsThis();
        const int fit = title.compare(words.trimmed(), Qt::CaseInsensitive) == 0 ? 3
                        : matches(title)                                         ? 2
                                         : static_cast<int>(matches(title + ' ' + help));
        (*item)->setHidden(fit == 0);
        if (fit > best) {
            best = fit;
            m_list->setCurrentItem(*item);
        }
    }
}

void CommandSearch::runCurrent() {
    QAction* action = m_actions.value(m_list->indexOfTopLevelItem(m_list->currentItem()));
    if (!action)
        return;
    accept();
    // Queued, so that the action runs after the window has the focus back.
    QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
}

void CommandSearch::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        runCurrent();
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && m_list->currentItem()) {
        const QTreeWidgetItem* now = m_list->currentItem();
        if (QTreeWidgetItem* next =
                key == Qt::Key_Up ? m_list->itemAbove(now) : m_list->itemBelow(now))
            m_list->setCurrentItem(next);
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace dabble
