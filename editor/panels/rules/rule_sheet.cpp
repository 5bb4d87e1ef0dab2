#include "editor/panels/rules/rule_sheet.h"

#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/panels/inspector/property_form.h"
#include "editor/panels/rules/sentence_view.h"
#include "editor/widgets/command_search.h"
#include "editor/widgets/style.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace dabble {
namespace {

std::string pathOfRule(std::size_t number) {
    return "rules." + std::to_string(number);
}

std::string ruleOf(const std::string& path) {
    return qt(path).section('.', 0, 1).toStdString();
}

/// Gives the keyboard to the first value that a new condition or action asks for, or else to the
/// rule's sentence, where + adds more.
void focusNewPart(const QWidget& window, const std::string& path) {
    for (QWidget* widget : window.findChildren<QWidget*>("sentence " + qt(ruleOf(path))))
        if (widget->isVisible())
            widget->setFocus();
    for (QWidget* editor :
         path == ruleOf(path) ? QList<QWidget*>() : window.findChildren<QWidget*>()) {
        const QString name = editor->objectName();
        if (editor->isVisible() && name.startsWith(qt(path) + '.') && !name.endsWith(".kind"))
            return editor->setFocus(Qt::TabFocusReason);
    }
}

/// A new part with what it cannot do without: a condition to fill in, or the entity's place.
RulePart withEssentials(RulePart part, const Entity& entity) {
    if (auto* rule = std::get_if<Rule>(&part); rule && rule->when == triggerNamed("condition"))
        rule->conditions.emplace_back();
    auto* action = std::get_if<RuleAction>(&part);
    if (action && uses(action->kind, "conditions") && !uses(action->kind, "text"))
        action->conditions.emplace_back();
    if (const char* held = action ? entryOf(action->kind).holds : ""; *held)
        for (const QString& text : {RuleSheet::tr("Yes"), RuleSheet::tr("No")})
            action->actions.push_back({.kind = ruleActionNamed(held), .text = text.toStdString()});
    if (action && uses(action->kind, "position"))
        action->position = Formula2(entity.transform.position.x, entity.transform.position.y);
    return part;
}

/// A command of a search that adds `part` at the end of `list`.
QAction* adder(Document& document, QWidget& parent, const QString& title, const QString& help,
               const std::string& list, const RulePart& part) {
    auto* action = new QAction(menuText(title), &parent);
    action->setWhatsThis(help);
    QObject::connect(action, &QAction::triggered, action, [=, &document, host = parent.window()] {
        const Entity* entity = subjectEntity(document.project(), document.selection());
        const View items = entity ? View::of(*entity).find(list) : View();
        if (!items)
            return;
        const RuleSpot spot{list, items.size()};
        const RulePart added = withEssentials(part, *entity);
        const auto* act = std::get_if<RuleAction>(&added);
        const auto* rule = std::get_if<Rule>(&added);
        const bool hasCondition =
            act ? !act->conditions.empty() : rule && !rule->conditions.empty();
        const std::string opened = spot.path() + (hasCondition ? ".conditions.0" : "");
        document.edit(RuleSheet::tr("Add %1").arg(title), [&](Draft& draft) {
            insertRulePart(draft, spot, added);
            draft.selection.rulePart = opened;
        });
        focusNewPart(*host, opened);
    });
    return action;
}

/// The list of actions that a part holds, or else the nearest one around it.
std::string listToAddTo(const Entity& entity, std::string path) {
    for (;; path = std::string(splitPath(RuleSpot::of(path).list).first)) {
        const View part = View::of(entity).find(path);
        if (const Property* actions = part.type->property("actions");
            actions && isRelevant(part, *actions))
            return path + ".actions";
        if (const std::string list = RuleSpot::of(path).list; list.ends_with(".otherwise"))
            return list;
    }
}

void search(QWidget& parent, const QList<QAction*>& commands, QPoint point, const QString& prompt) {
    (new CommandSearch(parent, commands))->popUp(point, prompt);
}

} // namespace

RuleSheet::RuleSheet(Document& document, const Entity& entity) : m_document(document) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 4);
    layout->setSpacing(0);
    const std::string& open = document.selection().rulePart;
    for (std::size_t i = 0; i < entity.rules.size(); ++i) {
        SentenceView* view = m_views.emplace_back(new SentenceView);
        view->setObjectName("sentence " + qt(pathOfRule(i)));
        view->installEventFilter(this);
        layout->addWidget(view);
        if (ruleOf(open) == pathOfRule(i) && rulePartAt(entity, open)) {
            m_openRule = i;
            layout->addWidget(makeCard(View::of(entity).find(open), open));
        }
    }
    QToolButton* add = iconButton("add", tr("Add a rule"));
    add->setObjectName("add rule");
    add->setText(tr("Rule"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    layout->addWidget(add, 0, Qt::AlignLeft);
    connect(add, &QToolButton::clicked, this, [=, this] {
        askForRule(m_document, *this, add->mapToGlobal(add->rect().bottomLeft()));
    });
}

const Entity& RuleSheet::entity() const {
    return *subjectEntity(m_document.project(), m_document.selection());
}

QWidget* RuleSheet::makeCard(const View& part, const std::string& path) {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 2, 2, 0);
    bar->setSpacing(0);
    m_news = plainLabel();
    m_news->setObjectName("rule news");
    m_news->setForegroundRole(QPalette::PlaceholderText);
    m_news->setWordWrap(true);
    m_news->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_news->setFixedHeight(2 * fontMetrics().lineSpacing());
    bar->addWidget(m_news, 1);
    const auto addButton = [&](const char* name, const char* icon, const QString& tip,
                               const std::function<void()>& run) {
        QToolButton* button = iconButton(icon, tip);
        button->setObjectName(name + qt(" " + path));
        connect(button, &QToolButton::clicked, this, run);
        bar->addWidget(button);
    };
    addButton("raise", "chevron_up", tr("Move earlier"), [=, this] { shift(path, -1); });
    addButton("lower", "chevron_down", tr("Move later"), [=, this] { shift(path, 1); });
    addButton("remove", "delete", tr("Remove"), [=, this] { remove(path); });
    addButton("close", "check", tr("Done"), [this] { open({}); });
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_form = new PropertyForm(m_document, path, part));
    // A field that is done with gives the keyboard to the sentence, where Esc and + work.
    // The sentence is deleted before the card, and takes this connection with it.
    connect(qApp, &QApplication::focusChanged, m_views.back(),
            [card, view = m_views.back()](const QWidget* old, const QWidget* now) {
                if (old && !now && card->isAncestorOf(old) && card->isVisible() &&
                    card->isActiveWindow())
                    view->setFocus();
            });
    return card;
}

void RuleSheet::refresh(const std::vector<View>& subjects) {
    const auto& first = *static_cast<const Entity*>(subjects.front().data);
    for (std::size_t i = 0; i < m_views.size(); ++i)
        m_views[i]->setSentence(sentenceOf(first.rules[i], pathOfRule(i)),
                                m_document.selection().rulePart);
    if (m_form)
        m_form->refresh(subjects);
}

void RuleSheet::showLog(const LevelState& level, const std::string& owner) {
    constexpr double fadeTicks = 30;
    for (std::size_t i = 0; i < std::min(m_views.size(), entity().rules.size()); ++i) {
        const auto found = level.log.find({owner, i});
        const RuleLog log = found == level.log.end() ? RuleLog() : found->second;
        const bool hasFailed = log.isRefused() && log.refusal == Refusal::Failure;
        const double age = log.firedAt && !hasFailed
                               ? static_cast<double>(level.clock - 1 - *log.firedAt)
                               : fadeTicks;
        std::string refusal;
        if (log.isRefused() && log.refusal != Refusal::Busy)
            refusal = pathOfRule(i) + (log.refusal == Refusal::Condition
                                           ? ".conditions." + std::to_string(log.condition)
                                           : "");
        m_views[i]->setLamp(std::clamp(1 - age / fadeTicks, 0.0, 1.0), refusal);
        const QString news = describe(log, entity().rules[i], level.clock);
        m_views[i]->setToolTip(plainTip(news));
        if (m_news && i == m_openRule)
            m_news->setText(news);
    }
}

void RuleSheet::open(const std::string& path) {
    Selection selection = m_document.selection();
    selection.rulePart = path;
    m_document.select(selection);
}

void RuleSheet::askForRule(Document& document, QWidget& parent, QPoint point) {
    QList<QAction*> commands;
    for (const TriggerType& type : triggerTypes())
        commands += adder(document, parent, schemaText(labelFor(type.name)), schemaText(type.help),
                          "rules", Rule{.when = triggerNamed(type.name)});
    search(parent, commands, point, tr("What sets the rule off?"));
}

void RuleSheet::askForPart(const std::string& list, QPoint point) {
    QList<QAction*> commands;
    const View holder = View::of(entity()).find(splitPath(list).first);
    if (const std::string conditions = joinPath(splitPath(list).first, "conditions");
        isRelevant(holder, *holder.type->property("conditions"))) {
        commands += adder(m_document, *this, tr("Condition"), tr("Only if a variable compares so."),
                          conditions, Comparison());
        commands += adder(m_document, *this, tr("Lua condition"),
                          tr("Only if an expression is true. It can say \"or\"."), conditions,
                          Comparison{.expression = "true"});
    }
    for (const RuleActionType& type : ruleActionTypes())
        if (const RuleAction action{.kind = ruleActionNamed(type.name)}; mayHold(holder, action))
            commands += adder(m_document, *this, schemaText(labelFor(type.name)),
                              schemaText(type.help), list, action);
    if (commands.size() == 1)
        return commands.front()->trigger();
    search(*this, commands, point, tr("Type an action or a condition"));
}

void RuleSheet::shift(const std::string& path, int way) {
    RuleSpot to = RuleSpot::of(path);
    if (way < 0 && to.index == 0)
        return;
    to.index = way < 0 ? to.index - 1 : to.index + 2;
    m_document.edit(tr("Reorder Rules"), [&](Draft& draft) { moveRulePart(draft, path, to); });
}

void RuleSheet::copy(const std::string& path) const {
    if (const auto part = rulePartAt(entity(), path))
        QGuiApplication::clipboard()->setText(qt(clipboardTextOf(*part)));
}

void RuleSheet::paste() {
    if (const auto part =
            rulePartInClipboardText(QGuiApplication::clipboard()->text().toStdString()))
        m_document.edit(tr("Paste"), [&](Draft& draft) { pasteRulePart(draft, *part); });
}

void RuleSheet::remove(const std::string& path) {
    m_document.edit(tr("Remove from Rules"), [&](Draft& draft) { removeRulePart(draft, path); });
}

void RuleSheet::showMenu(const std::string& path, QPoint point) {
    const auto pasteHere = [=, &document = m_document](const RulePart& part) {
        document.edit(tr("Paste"), [&](Draft& draft) {
            draft.selection.rulePart = path;
            pasteRulePart(draft, part);
        });
    };
    const auto copied = rulePartInClipboardText(QGuiApplication::clipboard()->text().toStdString());
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Cut"), this, [=, this] {
        copy(path);
        remove(path);
    });
    menu->addAction(tr("Copy"), this, [=, this] { copy(path); });
    menu->addAction(iconNamed("paste"), tr("Paste"), this, [=] { pasteHere(*copied); })
        ->setEnabled(copied.has_value());
    menu->addAction(iconNamed("duplicate"), tr("Duplicate"), this,
                    [=, part = *rulePartAt(entity(), path)] { pasteHere(part); });
    menu->addAction(iconNamed("delete"), tr("Remove"), this, [=, this] { remove(path); });
    menu->popup(point);
}

std::optional<RuleSpot> RuleSheet::aimDrop(QPoint point) {
    const Type* dragged = View::of(entity()).find(m_pressed).type;
    std::optional<RuleSpot> spot;
    for (std::size_t i = 0; i < m_views.size(); ++i) {
        SentenceView& view = *m_views[i];
        const QPoint at = view.mapFromGlobal(point);
        const SentencePiece* piece = view.pieceAt(at);
        view.showDropAt({}, false);
        if (dragged == &typeOf<Rule>() && at.y() >= 0 && at.y() < view.height()) {
            view.showDropAt(pathOfRule(i), at.y() > view.height() / 2);
            spot = {"rules", at.y() > view.height() / 2 ? i + 1 : i};
        } else if (piece && piece->kind == SentencePiece::Kind::Add) {
            const std::string list = dragged == &typeOf<Comparison>()
                                         ? joinPath(splitPath(piece->path).first, "conditions")
                                         : piece->path;
            view.showDropAt(piece->path, false);
            spot = {list, View::of(entity()).find(list).size()};
        } else if (piece && View::of(entity()).find(piece->path).type == dragged) {
            const bool isAfter = view.isPastMiddle(piece->path, at);
            view.showDropAt(piece->path, isAfter);
            spot = RuleSpot::of(piece->path);
            spot->index += isAfter ? 1 : 0;
        }
    }
    return spot;
}

bool RuleSheet::handleMouse(SentenceView& view, const QMouseEvent& event) {
    const QPoint point = event.globalPosition().toPoint();
    if (event.type() == QEvent::MouseMove) {
        m_isDragging = m_isDragging || (rulePartAt(entity(), m_pressed) &&
                                        (point - m_pressedAt).manhattanLength() >=
                                            QApplication::startDragDistance());
        if (m_isDragging)
            aimDrop(point);
        return m_isDragging;
    }
    if (event.button() != Qt::LeftButton)
        return false;
    if (event.type() != QEvent::MouseButtonRelease) {
        const SentencePiece* piece = view.pieceAt(event.position().toPoint());
        m_pressed = piece ? piece->path : view.parts().front();
        m_pressedAt = point;
        return true;
    }
    const std::optional<RuleSpot> spot = m_isDragging ? aimDrop(point) : std::nullopt;
    const std::string path = std::exchange(m_pressed, {});
    for (SentenceView* each : m_views)
        each->showDropAt({}, false);
    if (std::exchange(m_isDragging, false)) {
        if (spot)
            m_document.edit(tr("Reorder Rules"),
                            [&](Draft& draft) { moveRulePart(draft, path, *spot); });
    } else if (rulePartAt(entity(), path)) {
        open(path == m_document.selection().rulePart ? "" : path);
    } else if (!path.empty()) {
        askForPart(path, view.mapToGlobal(view.rectOf(path).bottomLeft()));
    }
    return true;
}

std::function<void()> RuleSheet::commandFor(SentenceView& view, const QKeyEvent& key) {
    const std::vector<std::string> parts = view.parts();
    const auto place = std::find(parts.begin(), parts.end(), m_document.selection().rulePart);
    const bool isOpen = place != parts.end();
    const std::string path = isOpen ? *place : parts.front();
    const int code = key.key();
    if (key.matches(QKeySequence::Copy))
        return [=, this] { copy(path); };
    if (key.matches(QKeySequence::Cut))
        return [=, this] {
            copy(path);
            remove(path);
        };
    if (key.matches(QKeySequence::Paste))
        return [this] { paste(); };
    if (isOpen && (code == Qt::Key_Delete || code == Qt::Key_Backspace))
        return [=, this] { remove(path); };
    if (isOpen && code == Qt::Key_Escape)
        return [this] { open({}); };
    if (code == Qt::Key_Plus || code == Qt::Key_Insert)
        return [=, this, &view] {
            const std::string list = listToAddTo(entity(), path);
            askForPart(list, view.mapToGlobal(view.rectOf(list).bottomLeft()));
        };
    if (code == Qt::Key_Return || code == Qt::Key_Enter || code == Qt::Key_Space)
        return [=, this] { open(isOpen ? "" : path); };
    const int way = code == Qt::Key_Left || code == Qt::Key_Up      ? -1
                    : code == Qt::Key_Right || code == Qt::Key_Down ? 1
                                                                    : 0;
    if (way == 0 || key.modifiers().testFlag(Qt::ControlModifier))
        return {};
    if (key.modifiers().testFlag(Qt::AltModifier))
        return [=, this] { shift(path, way); };
    const auto next =
        isOpen ? std::clamp<std::ptrdiff_t>(place - parts.begin() + way, 0, std::ssize(parts) - 1)
               : 0;
    return [this, chosen = parts[static_cast<std::size_t>(next)]] { open(chosen); };
}

void RuleSheet::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && m_form) {
        m_views[m_openRule]->setFocus();
        open({});
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool RuleSheet::eventFilter(QObject* watched, QEvent* event) {
    auto& view = *static_cast<SentenceView*>(watched);
    // A sheet that has been replaced is only deleted later.
    if (!isVisible())
        return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        return handleMouse(view, *static_cast<QMouseEvent*>(event));
    case QEvent::ContextMenu: {
        const auto* asked = static_cast<QContextMenuEvent*>(event);
        const SentencePiece* piece = view.pieceAt(asked->pos());
        showMenu(piece && rulePartAt(entity(), piece->path) ? piece->path : view.parts().front(),
                 asked->globalPos());
        return true;
    }
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress: {
        const std::function<void()> command = commandFor(view, *static_cast<QKeyEvent*>(event));
        event->setAccepted(command != nullptr);
        if (command && event->type() == QEvent::KeyPress)
            command();
        return command != nullptr;
    }
    default:
        return false;
    }
}

} // namespace dabble
