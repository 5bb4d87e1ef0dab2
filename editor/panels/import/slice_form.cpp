#include "editor/panels/import/slice_form.h"

#include "editor/panels/import/form_parts.h"
#include "editor/widgets/style.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace dabble {

SliceForm::SliceForm(const SliceOptions& start, QSize image,
                     const std::optional<SliceOptions>& suggestion)
    : m_mode(new QComboBox),
      m_width(importSpinBox("cell width", tr("Frame width"), 1, maxImageSide)),
      m_height(importSpinBox("cell height", tr("Frame height"), 1, maxImageSide)),
      m_margin(importSpinBox("margin", tr("Margin"), 0, maxImageSide)),
      m_spacing(importSpinBox("spacing", tr("Spacing"), 0, maxImageSide)) {
    m_mode->setObjectName("slice mode");
    m_mode->setAccessibleName(tr("Slice"));
    m_mode->addItems({tr("One frame"), tr("By grid"), tr("By islands")});
    m_mode->setCurrentIndex(static_cast<int>(start.mode));
    setGrid(start.mode == SliceMode::Grid ? start
                                          : suggestion.value_or(SliceOptions{
                                                .width = image.width(), .height = image.height()}));

    QList<QWidget*> modes{m_mode};
    if (suggestion) {
        auto* use = new QPushButton(
            tr("Use suggested %1 × %2").arg(suggestion->width).arg(suggestion->height));
        use->setObjectName("suggested grid");
        use->setAutoDefault(false);
        connect(use, &QPushButton::clicked, this, [this, grid = *suggestion] {
            setGrid(grid);
            m_mode->setCurrentIndex(static_cast<int>(SliceMode::Grid));
        });
        modes += use;
    }
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setSpacing(6);
    form->addRow(tr("Slice"), importRow(modes));
    form->addRow(tr("Frame size"),
                 importRow({m_width, plainLabel("×"), m_height, plainLabel(tr("px"))}));
    form->addRow(tr("Margin"), importRow({m_margin, plainLabel(tr("Spacing")), m_spacing}));

    connect(m_mode, &QComboBox::currentIndexChanged, this, &SliceForm::changed);
    for (QSpinBox* box : {m_width, m_height, m_margin, m_spacing})
        connect(box, &QSpinBox::valueChanged, this, [this] {
            const QSignalBlocker quiet(m_mode);
            m_mode->setCurrentIndex(static_cast<int>(SliceMode::Grid));
            emit changed();
        });
}

void SliceForm::setGrid(const SliceOptions& grid) {
    m_width->setValue(grid.width);
    m_height->setValue(grid.height);
    m_margin->setValue(grid.margin);
    m_spacing->setValue(grid.spacing);
}

SliceOptions SliceForm::options() const {
    const auto mode = static_cast<SliceMode>(m_mode->currentIndex());
    if (mode != SliceMode::Grid)
        return {.mode = mode};
    return {.mode = mode,
            .width = m_width->value(),
            .height = m_height->value(),
            .margin = m_margin->value(),
            .spacing = m_spacing->value()};
}

} // namespace dabble
