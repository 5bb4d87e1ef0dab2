#include "editor/widgets/number_field.h"

#include "core/model/schema/schema.h"
#include "editor/document/text.h"
#include "editor/widgets/expression.h"
#include "editor/widgets/style.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace dabble {
namespace {

constexpr int affixMargin = 5;

bool isAngular(Unit unit) {
    return unit == Unit::Angle || unit == Unit::AngularSpeed;
}

} // namespace

NumberField::NumberField(const Hints& hints, QString prefix)
    : m_hints(hints), m_toShown(isAngular(hints.unit) ? 180 / pi : 1),
      m_step(isAngular(hints.unit) ? 1 : hints.step), m_prefix(std::move(prefix)) {
    // A click that turns into a drag must not take the keyboard from the game.
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::SizeHorCursor);
    setUnitShown(true);
    connect(this, &QLineEdit::editingFinished, this, &NumberField::enterText);
}

void NumberField::setUnitShown(bool shown) {
    // Beside a field, a lone × would look like a button that clears it.
    m_unit =
        shown && m_hints.unit != Unit::Factor ? schemaText(unitSymbol(m_hints.unit)) : QString();
    if (isAngular(m_hints.unit))
        m_unit.replace("rad", "°");
    const auto room = [this](const QString& affix) {
        return affix.isEmpty() ? 0 : fontMetrics().horizontalAdvance(affix) + affixMargin - 1;
    };
    setTextMargins(room(m_prefix), 0, room(m_unit), 0);
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance("0.000") + 12, QLineEdit::sizeHint().height()};
}

void NumberField::setValue(std::optional<double> value) {
    const bool differs = std::exchange(m_value, value) != value;
    if (differs || !isModified())
        showValue();
}

void NumberField::showValue() {
    QLocale numbers = locale();
    numbers.setNumberOptions(QLocale::OmitGroupSeparator);
    const double shown = std::round(m_value.value_or(0) * m_toShown * 1e5) / 1e5 + 0.0;
    const QString wanted =
        m_value ? numbers.toString(shown, 'f', QLocale::FloatingPointShortest) : "";
    setPlaceholderText(m_value ? QString() : tr("mixed"));
    if (wanted != text()) {
        setText(wanted);
        setCursorPosition(0);
    }
    setModified(false);
}

double NumberField::fromShown(double shown) const {
    return std::get<double>(limited(shown / m_toShown, m_hints));
}

void NumberField::enterText() {
    if (!isModified())
        return;
    const auto typed = evaluate(text());
    showValue();
    if (typed)
        emit entered(fromShown(*typed));
}

void NumberField::nudge(int steps) {
    enterText();
    const double step = m_hints.whole || isAngular(m_hints.unit) ? 1 : m_step * 5;
    emit entered(
        fromShown(std::round((m_value.value_or(0) * m_toShown + steps * step) * 1e6) / 1e6));
    selectAll();
}

bool NumberField::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        setCursor(event->type() == QEvent::FocusIn ? Qt::IBeamCursor : Qt::SizeHorCursor);
    if (event->type() == QEvent::ShortcutOverride) {
        // With nothing typed, undo and redo go to the document.
        const auto* key = static_cast<QKeyEvent*>(event);
        if (!isModified() &&
            (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
             key->keyCombination() == (Qt::CTRL | Qt::Key_Y)))
            return false;
    }
    return QLineEdit::event(event);
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (hasFocus() || event->button() != Qt::LeftButton)
        QLineEdit::mousePressEvent(event);
    else
        m_lastX = event->globalPosition().x();
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    if (!m_lastX) {
        if (hasFocus())
            QLineEdit::mouseMoveEvent(event);
        return;
    }
    const double travel = event->globalPosition().x() - *m_lastX;
    if (!m_scrubbing) {
        if (std::abs(travel) < 3)
            return;
        m_scrubbing = true;
        m_scrubbed = m_value.value_or(0) * m_toShown;
        grabKeyboard();
        emit scrubStarted();
    }
    m_lastX = event->globalPosition().x();
    double step = m_step;
    if (event->modifiers() & Qt::ShiftModifier)
        step *= 10;
    if (event->modifiers() & Qt::ControlModifier)
        step /= 10;
    m_scrubbed =
        std::clamp(m_scrubbed + travel * step, m_hints.min * m_toShown, m_hints.max * m_toShown);
    emit scrubbed(fromShown(std::round(std::round(m_scrubbed / step) * step * 1e6) / 1e6));
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    if (m_scrubbing) {
        endScrub(true);
    } else if (std::exchange(m_lastX, std::nullopt)) {
        setFocus(Qt::MouseFocusReason);
        selectAll();
    } else {
        QLineEdit::mouseReleaseEvent(event);
    }
}

void NumberField::endScrub(bool kept) {
    m_scrubbing = false;
    m_lastX.reset();
    releaseKeyboard();
    emit scrubFinished(kept);
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (m_scrubbing) {
        if (key == Qt::Key_Escape)
            endScrub(false);
    } else if (key == Qt::Key_Escape) {
        showValue();
        clearFocus();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        enterText();
        clearFocus();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        nudge(key == Qt::Key_Up ? 1 : -1);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::wheelEvent(QWheelEvent* event) {
    event->setAccepted(hasFocus() && event->angleDelta().y() != 0);
    if (event->isAccepted())
        nudge(event->angleDelta().y() > 0 ? 1 : -1);
}

void NumberField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setPen(themeColors::faint);
    const QRect inner = rect().adjusted(affixMargin, 0, -affixMargin, 0);
    painter.drawText(inner, Qt::AlignLeft | Qt::AlignVCenter, m_prefix);
    painter.drawText(inner, Qt::AlignRight | Qt::AlignVCenter, m_unit);
}

} // namespace dabble
