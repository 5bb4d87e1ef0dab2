#include "editor/panels/export/budget_bar.h"

#include "editor/widgets/style.h"

#include <QHelpEvent>
#include <QLocale>
#include <QPainter>
#include <QToolTip>

namespace dabble {
namespace {

constexpr int budgetBarHeight = 26;

} // namespace

BudgetBar::BudgetBar() {
    setFixedHeight(budgetBarHeight + fontMetrics().height() + 4);
    setAccessibleName(tr("Zipped bytes of each asset"));
}

void BudgetBar::present(std::vector<Part> parts, double budget) {
    m_parts = std::move(parts);
    m_budget = budget;
    m_starts = {0};
    for (const Part& part : m_parts)
        m_starts.push_back(m_starts.back() + part.bytes);
    setMarked(-1);
}

void BudgetBar::setMarked(int part) {
    m_marked = part;
    update();
}

double BudgetBar::xOf(double bytes) const {
    return std::round(bytes / std::max(m_budget, m_starts.back()) * (width() - 1));
}

QRectF BudgetBar::boxOf(int part) const {
    const auto at = static_cast<std::size_t>(part);
    return {QPointF(xOf(m_starts[at]), 0), QPointF(xOf(m_starts[at + 1]), budgetBarHeight)};
}

int BudgetBar::partAt(QPointF point) const {
    for (int part = 0; part < std::ssize(m_parts); ++part)
        if (boxOf(part).contains(point))
            return part;
    return -1;
}

bool BudgetBar::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int part = partAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       part < 0 ? QString()
                                : plainTip(m_parts[static_cast<std::size_t>(part)].name));
    return true;
}

void BudgetBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(0, 0, width(), budgetBarHeight, themeColors::well);
    int number = 0;
    for (const Part& part : m_parts) {
        const QRectF box = boxOf(number);
        const bool isDimmed = m_marked >= 0 && m_marked != number;
        painter.fillRect(box.adjusted(0, 0, box.width() > 2 ? -1 : 0, 0),
                         seeThrough(toCurrentTheme(part.color), isDimmed ? 90 : 255));
        ++number;
    }
    const auto line = static_cast<int>(xOf(m_budget));
    painter.setPen(QPen(m_starts.back() > m_budget ? themeColors::danger : themeColors::text, 2));
    painter.drawLine(line, 0, line, height());
    const QString limit = QLocale().toString(m_budget, 'f', 0);
    const int room = fontMetrics().horizontalAdvance(limit) + 6;
    painter.drawText(line > room ? line - room : line + 6, height() - fontMetrics().descent(),
                     limit);
}

void BudgetBar::mousePressEvent(QMouseEvent* event) {
    emit chosen(partAt(event->position()));
}

} // namespace dabble
