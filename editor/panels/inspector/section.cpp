#include "editor/panels/inspector/section.h"

#include "editor/document/text.h"
#include "editor/widgets/style.h"

#include <QBoxLayout>
#include <QEvent>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace dabble {

Section::Section(const QString& icon, const QString& title, const QString& help, bool open)
    : m_header(new QHBoxLayout), m_body(new QVBoxLayout),
      m_title(new QPushButton(iconNamed(icon), {})), m_summary(plainLabel()) {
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
    m_title->setObjectName("title");
    m_title->setToolTip(plainTip(help));
    m_title->setFocusPolicy(Qt::NoFocus);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_summary->setObjectName("summary");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_title->installEventFilter(this);
    m_summary->setForegroundRole(QPalette::PlaceholderText);
    m_summary->setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QHBoxLayout(m_title))->addWidget(m_summary);
    setTitle(title);
    m_header->addWidget(arrow);
    m_header->addWidget(m_title, 1);

    const auto show = [=](bool shown) {
        body->setVisible(shown);
        arrow->setIcon(iconNamed(shown ? "chevron_down" : "chevron_right"));
    };
    show(open);
    connect(m_title, &QPushButton::clicked, arrow, &QToolButton::click);
    connect(arrow, &QToolButton::clicked, this, [=, this] {
        show(body->isHidden());
        emit toggled(!body->isHidden());
    });
}

void Section::setTitle(const QString& title, const QString& summary) {
    m_fullTitle = title;
    m_fullSummary = summary;
    fitTitle();
}

bool Section::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        fitTitle();
    return false;
}

void Section::fitTitle() {
    constexpr int iconRoom = 26;
    constexpr int gap = 6;
    m_title->ensurePolished();
    const QFontMetrics metrics = m_title->fontMetrics();
    const QString title = " " + metrics.elidedText(m_fullTitle, Qt::ElideRight,
                                                   std::max(m_title->width() - iconRoom, 80));
    const int used = iconRoom + metrics.horizontalAdvance(title) + gap;
    m_title->setText(menuText(title));
    m_title->layout()->setContentsMargins(std::min(used, m_title->width()), 0, 0, 0);
    m_summary->setText(m_summary->fontMetrics().elidedText(m_fullSummary, Qt::ElideRight,
                                                           m_title->width() - used));
}

void Section::addToHeader(QWidget* button) {
    m_header->addWidget(button);
}

void Section::addToBody(QWidget* widget) {
    m_body->addWidget(widget);
}

} // namespace dabble
