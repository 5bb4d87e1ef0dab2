#include "editor/window/preferences/shortcut_editor.h"

#include "editor/widgets/style.h"
#include "editor/window/preferences/shortcut_button.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeWidget>

namespace dabble {

namespace {

QPushButton* plainButton(const QString& text, const char* name) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

} // namespace

ShortcutEditor::ShortcutEditor(QList<NamedCommand> commands)
    : m_commands(std::move(commands)), m_search(new QLineEdit), m_list(new QTreeWidget) {
    m_search->setObjectName("shortcut search");
    m_search->setPlaceholderText(tr("Search for a command or a key"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_list->setObjectName("shortcuts");
    m_list->setAccessibleName(tr("Commands"));
    m_list->setProperty("role", "sunken");
    m_list->setHeaderLabels({tr("Command"), tr("Key"), tr("Second key")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 22);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const NamedCommand& command : std::as_const(m_commands))
        new QTreeWidgetItem(m_list, {command.title});

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_search);
    layout->addWidget(m_list, 1);
    layout->addLayout(makeKeyRow());
    layout->addLayout(makeConflictRow());

    connect(m_search, &QLineEdit::textChanged, this, &ShortcutEditor::filter);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ShortcutEditor::refresh);
    connect(m_list, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem*, int column) {
        ShortcutButton* button = column == 2 ? m_keys[1] : m_keys[0];
        button->setFocus();
        button->setChecked(true);
    });
    setFocusProxy(m_search);
    filter();
}

QLayout* ShortcutEditor::makeKeyRow() {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (std::size_t i = 0; i < m_keys.size(); ++i) {
        const auto slot = static_cast<qsizetype>(i);
        m_keys[i] = new ShortcutButton;
        m_keys[i]->setObjectName(QString("key %1").arg(i));
        m_keys[i]->setAccessibleName(i == 0 ? tr("Key") : tr("Second key"));
        QToolButton* clear = iconButton("remove", tr("Remove this key"));
        clear->setObjectName(QString("clear key %1").arg(i));
        m_clears[i] = clear;
        connect(m_keys[i], &ShortcutButton::taken, this,
                [=, this](const QKeySequence& key) { replaceKey(slot, key); });
        connect(clear, &QToolButton::clicked, this, [=, this] { replaceKey(slot, {}); });
        row->addWidget(m_keys[i]);
        row->addWidget(clear);
        row->addSpacing(8);
    }
    m_reset = plainButton(tr("Reset"), "reset keys");
    QPushButton* all = plainButton(tr("Reset All"), "reset all keys");
    connect(m_reset, &QPushButton::clicked, this,
            [this] { propose(defaultKeysOf(*currentAction())); });
    connect(all, &QPushButton::clicked, this, &ShortcutEditor::resetAll);
    row->addStretch();
    row->addWidget(m_reset);
    row->addSpacing(4);
    row->addWidget(all);
    return row;
}

QLayout* ShortcutEditor::makeConflictRow() {
    m_conflict = plainLabel();
    m_conflict->setObjectName("conflict");
    m_conflict->setWordWrap(true);
    m_reassign = plainButton(tr("Use It Here"), "reassign");
    m_conflict->setMinimumHeight(m_reassign->sizeHint().height());
    connect(m_reassign, &QPushButton::clicked, this, &ShortcutEditor::settle);
    auto* row = new QHBoxLayout;
    row->addWidget(m_conflict, 1);
    row->addWidget(m_reassign);
    return row;
}

QAction* ShortcutEditor::currentAction() const {
    return m_commands.value(m_list->indexOfTopLevelItem(m_list->currentItem())).action;
}

void ShortcutEditor::filter() {
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* first = nullptr;
    for (QTreeWidgetItemIterator row(m_list); *row; ++row) {
        const QString all =
            QStringList{(*row)->text(0), (*row)->text(1), (*row)->text(2)}.join(' ');
        (*row)->setHidden(std::any_of(words.begin(), words.end(), [&](const QString& word) {
            return !all.contains(word, Qt::CaseInsensitive);
        }));
        if (!first && !(*row)->isHidden())
            first = *row;
    }
    m_list->setCurrentItem(first);
    refresh();
}

void ShortcutEditor::refresh() {
    for (int row = 0; row < m_commands.size(); ++row) {
        const QAction& action = *m_commands[row].action;
        QFont weight = font();
        weight.setBold(action.shortcuts() != defaultKeysOf(action));
        for (const int slot : {0, 1}) {
            m_list->topLevelItem(row)->setText(
                slot + 1, action.shortcuts().value(slot).toString(QKeySequence::NativeText));
            m_list->topLevelItem(row)->setFont(slot + 1, weight);
        }
        m_list->topLevelItem(row)->setFont(0, weight);
    }
    const QAction* action = currentAction();
    const QList<QKeySequence> keys = action ? action->shortcuts() : QList<QKeySequence>();
    for (std::size_t i = 0; i < m_keys.size(); ++i) {
        m_keys[i]->showKey(keys.value(static_cast<qsizetype>(i)));
        m_keys[i]->setEnabled(action != nullptr);
        m_clears[i]->setEnabled(std::cmp_less(i, keys.size()));
    }
    m_reset->setEnabled(action && keys != defaultKeysOf(*action));
    m_reassign->hide();
    m_conflict->setPalette({});
    m_conflict->setForegroundRole(QPalette::PlaceholderText);
    m_conflict->setText(action ? tr("Click a key above to change it.") : tr("No command matches."));
}

void ShortcutEditor::replaceKey(qsizetype slot, const QKeySequence& key) {
    QList<QKeySequence> keys = currentAction()->shortcuts();
    keys.resize(2);
    std::replace(keys.begin(), keys.end(), key, QKeySequence());
    keys[slot] = key;
    keys.removeAll(QKeySequence());
    propose(keys);
}

void ShortcutEditor::propose(const QList<QKeySequence>& keys) {
    m_proposed = keys;
    QStringList conflicts;
    for (const NamedCommand& other : std::as_const(m_commands))
        for (const QKeySequence& key : keys)
            if (other.action != currentAction() && other.action->shortcuts().contains(key))
                conflicts += tr("%1 already belongs to %2.")
                                 .arg(key.toString(QKeySequence::NativeText), other.title);
    if (conflicts.isEmpty())
        return settle();
    QPalette warning;
    warning.setColor(QPalette::WindowText, themeColors::warm);
    m_conflict->setForegroundRole(QPalette::WindowText);
    m_conflict->setPalette(warning);
    m_conflict->setText(conflicts.join('\n'));
    m_reassign->show();
}

void ShortcutEditor::settle() {
    for (const NamedCommand& other : std::as_const(m_commands))
        if (QList<QKeySequence> keys = other.action->shortcuts();
            keys.removeIf([this](const QKeySequence& key) { return m_proposed.contains(key); }) > 0)
            chooseKeys(*other.action, keys);
    chooseKeys(*currentAction(), m_proposed);
    refresh();
}

void ShortcutEditor::resetAll() {
    for (const NamedCommand& command : std::as_const(m_commands))
        chooseKeys(*command.action, defaultKeysOf(*command.action));
    refresh();
}

} // namespace dabble
