#include "editor/widgets/color_field.h"

#include "editor/document/text.h"
#include "editor/widgets/style.h"

#include <QColorDialog>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPainter>
#include <QToolButton>

namespace dabble {

ColorField::ColorField()
    : m_swatch(iconButton("palette", tr("Pick a colour"))), m_hex(new QLineEdit) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(m_swatch);
    layout->addWidget(m_hex, 1);
    m_swatch->setIconSize({34, 16});
    m_hex->setAccessibleName(tr("Colour as rrggbbaa"));
    m_hex->setMinimumWidth(fontMetrics().horizontalAdvance("00000000") + 14);
    setFocusProxy(m_hex);
    onThemeChange(this, [this] { setValue(m_color); });

    connect(m_swatch, &QToolButton::clicked, this, &ColorField::openPicker);
    connect(m_hex, &QLineEdit::editingFinished, this, [this] {
        const auto typed = Color::fromHex(m_hex->text().trimmed().toStdString());
        const bool modified = m_hex->isModified();
        setValue(m_color);
        if (typed && modified)
            emit entered(*typed);
    });
    connect(m_hex, &QLineEdit::returnPressed, m_hex, &QWidget::clearFocus, Qt::QueuedConnection);
}

ColorField::~ColorField() {
    m_hex->disconnect(this); // `~QWidget` clears the focus, which would emit `editingFinished`.
}

void ColorField::setValue(std::optional<Color> color) {
    m_color = color;
    m_hex->setText(color ? qt(color->hex()) : QString());
    m_hex->setPlaceholderText(color ? QString() : tr("mixed"));
    QPixmap swatch(m_swatch->iconSize() * devicePixelRatioF());
    {
        QPainter painter(&swatch);
        paintChecker(painter, swatch.rect());
        painter.fillRect(swatch.rect(), toQColor(color.value_or(Color())));
    }
    m_swatch->setIcon(swatch);
}

void ColorField::openPicker() {
    auto* picker = new QColorDialog(this);
    picker->setAttribute(Qt::WA_DeleteOnClose);
    // Not every native picker reports colours while it is open.
    picker->setOptions(QColorDialog::ShowAlphaChannel | QColorDialog::DontUseNativeDialog);
    picker->setCurrentColor(toQColor(m_color.value_or(white)));
    connect(picker, &QColorDialog::currentColorChanged, this,
            [this](const QColor& color) { emit scrubbed(Color::fromArgb(color.rgba())); });
    connect(picker, &QDialog::finished, this,
            [this](int result) { emit scrubFinished(result == QDialog::Accepted); });
    emit scrubStarted();
    picker->open();
}

} // namespace dabble
