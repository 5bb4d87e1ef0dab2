#include "editor/window/notice_bar.h"

#include "editor/widgets/style.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace dabble {

NoticeBar::NoticeBar(QWidget* parent) : QWidget(parent) {
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->setSpacing(1);
    hide();
}

void NoticeBar::post(const QString& key, const QString& text,
                     const std::vector<NoticeChoice>& choices, const QString& dismissal) {
    withdraw(key);
    auto* notice = new QFrame;
    notice->setObjectName(key);
    notice->setAccessibleName(text);
    notice->setStyleSheet(".QFrame { background: rgba(245, 200, 76, 40); }");
    auto* row = new QHBoxLayout(notice);
    row->setContentsMargins(10, 6, 8, 6);
    auto* icon = new QLabel;
    icon->setPixmap(iconNamed("warning").pixmap(18));
    row->addWidget(icon);
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // A long path must not widen the window.
    row->addWidget(label, 1);

    const auto addButton = [&](const NoticeChoice& choice) {
        auto* button = new QPushButton(choice.text);
        button->setObjectName(choice.name);
        button->setAccessibleName(choice.text);
        // Queued, since acting may withdraw the notice and its button.
        connect(button, &QPushButton::clicked, this, choice.act, Qt::QueuedConnection);
        row->addWidget(button);
    };
    for (const NoticeChoice& choice : choices)
        addButton(choice);
    if (!dismissal.isEmpty())
        addButton({"dismiss", dismissal, [this, key] { withdraw(key); }});
    layout()->addWidget(notice);
    notice->show();
    show();
}

void NoticeBar::withdraw(const QString& key) {
    if (auto* notice = findChild<QFrame*>(key, Qt::FindDirectChildrenOnly)) {
        notice->hide();
        notice->setParent(nullptr);
        notice->deleteLater();
    }
    if (layout()->count() == 0)
        hide();
}

} // namespace dabble
