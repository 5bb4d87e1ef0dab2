#include "editor/panels/inspector/section.h"

#include "editor/document/text.h"
#include "editor/widgets/style.h"

#include <QBoxLayout>
#include <QFrame>
#include <QPushButton>
#include <QToolButton>

namespace dabble {

Section::Section(const QString& icon, const QString& title, const QString& help, bool open)
    : m_header(new QHBoxLayout), m_body(new QVBoxLayout) {
    auto* header = new QFrame;
    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(this);
    header->setProperty("role", "section");
    header->setLayout(m_header);
    body->setLayout(m_body);
    for (QBoxLayout* box : std::initializer_list<QBoxLayout*>{layout, m_header, m_body}) {
        box->setContentsMargins({});
        box->setSpacing(0);
    }
    layout->addWidget(header);
    layout->addWidget(body);

    QToolButton* arrow = iconButton("chevron_down", tr("Fold or unfold"));
    auto* name = new QPushButton(iconNamed(icon), " " + menuText(title));
    name->setToolTip(plainTip(help));
    name->setFocusPolicy(Qt::NoFocus);
    m_header->addWidget(arrow);
    m_header->addWidget(name, 1);

    const auto show = [=](bool shown) {
        body->setVisible(shown);
        arrow->setIcon(iconNamed(shown ? "chevron_down" : "chevron_right"));
    };
    show(open);
    connect(name, &QPushButton::clicked, arrow, &QToolButton::click);
    connect(arrow, &QToolButton::clicked, this, [=, this] {
        show(body->isHidden());
        emit toggled(!body->isHidden());
    });
}

void Section::addToHeader(QWidget* button) {
    m_header->addWidget(button);
}

void Section::addToBody(QWidget* widget) {
    m_body->addWidget(widget);
}

} // namespace dabble
