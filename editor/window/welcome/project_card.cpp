#include "editor/window/welcome/project_card.h"

#include "editor/widgets/style.h"

#include <QKeyEvent>
#include <QPainter>

namespace dabble {

namespace {

constexpr int cardPadding = 4;
constexpr QRect cardPicture(QPoint(cardPadding, cardPadding), ProjectCard::pictureSize);

} // namespace

ProjectCard::ProjectCard(const QString& name, const QString& caption, int captionLines)
    : m_captionLines(captionLines) {
    setAccessibleName(name);
    setAccessibleDescription(caption);
    setToolTip(plainTip(caption));
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setFixedSize(pictureSize + QSize(2 * cardPadding,
                                     3 * cardPadding + fontMetrics().height() +
                                         captionLines * QFontMetrics(captionFont()).lineSpacing()));
}

QFont ProjectCard::captionFont() const {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    return small;
}

void ProjectCard::setPicture(const QImage& picture) {
    m_picture = picture;
    m_isBroken = picture.isNull();
    update(cardPicture);
}

void ProjectCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        animateClick();
    else
        QAbstractButton::keyPressEvent(event);
}

void ProjectCard::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isDown() ? themeColors::selected : themeColors::raised);
    if (underMouse() || isDown() || hasFocus())
        painter.drawRoundedRect(rect(), 4, 4);
    painter.fillRect(cardPicture, themeColors::well);
    painter.drawImage(cardPicture, m_picture);
    painter.setPen(themeColors::faint);
    if (m_isBroken)
        painter.drawText(cardPicture, Qt::AlignCenter | Qt::TextWordWrap, tr("Cannot be opened"));
    if (event->rect() == cardPicture)
        return;

    QRect line = cardPicture;
    line.setTop(cardPicture.bottom() + cardPadding);
    line.setBottom(height());
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(themeColors::text);
    painter.drawText(
        line, Qt::TextSingleLine,
        painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, line.width()));
    line.setTop(line.top() + fontMetrics().height());
    painter.setFont(captionFont());
    painter.setPen(themeColors::faint);
    if (m_captionLines > 1)
        painter.drawText(line, Qt::TextWordWrap, accessibleDescription());
    else
        painter.drawText(
            line, Qt::TextSingleLine,
            painter.fontMetrics().elidedText(accessibleDescription(), Qt::ElideLeft, line.width()));
}

} // namespace dabble
