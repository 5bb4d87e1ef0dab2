#include "editor/panels/import/color_form.h"

#include "editor/document/text.h"
#include "editor/panels/import/form_parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <bit>

namespace dabble {

ColorForm::ColorForm(const ColorOptions& start, const std::vector<std::string>& palettes,
                     const std::string& palette, std::vector<Stray> strays)
    : m_strays(std::move(strays)), m_swaps(start.swaps), m_mode(new QComboBox),
      m_limit(importSpinBox("colors", tr("Most colours"), 2, maxPaletteColors)),
      m_bits(new QComboBox), m_palette(new QComboBox), m_dither(new QComboBox),
      m_mergeSolid(makeStrayBox(false)), m_mergeHalfClear(makeStrayBox(true)) {
    m_mode->setObjectName("color mode");
    m_mode->setAccessibleName(tr("Colours"));
    m_dither->setAccessibleName(tr("Dithering"));
    m_mode->addItems({tr("At most"), tr("Keep full colour"), tr("Index only if exact")});
    if (!palettes.empty())
        m_mode->addItem(tr("Map onto"));
    m_mode->setCurrentIndex(std::min(static_cast<int>(start.mode), m_mode->count() - 1));
    m_limit->setValue(start.limit);
    m_limit->setKeyboardTracking(false);
    for (int bits = 1; bits <= 8; ++bits)
        m_bits->addItem(tr("%1 bpp").arg(bits));
    m_bits->setAccessibleName(tr("Most bits per pixel"));
    m_bits->setToolTip(m_bits->accessibleName());
    for (const std::string& name : palettes)
        m_palette->addItem(qt(name));
    m_palette->setCurrentText(qt(palette));
    m_palette->setAccessibleName(tr("Palette"));
    m_palette->setMaximumWidth(fontMetrics().averageCharWidth() * 24);
    m_dither->addItems(
        {tr("None"), tr("Ordered: steady in animation"), tr("Diffusion: smoothest")});
    m_dither->setCurrentIndex(static_cast<int>(start.dither));

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setSpacing(6);
    form->addRow(tr("Colours"), importRow({m_mode, m_limit, m_bits, m_palette}));
    form->addRow(tr("Dithering"), importRow({m_dither}));
    form->addRow(m_mergeSolid);
    form->addRow(m_mergeHalfClear);

    for (QComboBox* box : {m_mode, m_palette, m_dither})
        connect(box, &QComboBox::currentIndexChanged, this, &ColorForm::changed);
    connect(m_limit, &QSpinBox::valueChanged, this, &ColorForm::changed);
    connect(m_bits, &QComboBox::activated, this, [this](int row) { m_limit->setValue(2 << row); });
    connect(this, &ColorForm::changed, this, &ColorForm::showWhatApplies);
    showWhatApplies();
}

QCheckBox* ColorForm::makeStrayBox(bool halfClear) {
    QStringList lines;
    int pixels = 0;
    bool wereMerged = true;
    for (const Stray& stray : m_strays)
        if (stray.isHalfClear() == halfClear) {
            lines += qt(describeStray(stray));
            pixels += stray.pixels;
            wereMerged =
                wereMerged && std::any_of(m_swaps.begin(), m_swaps.end(), [&](const auto& swap) {
                    return swap.from == stray.swap.from;
                });
        }
    auto* box = new QCheckBox(
        halfClear ? tr("Make stray half-transparent pixels solid or clear: %1 px").arg(pixels)
                  : tr("Merge stray colours: %1, on %2 px").arg(lines.size()).arg(pixels));
    box->setObjectName(halfClear ? "merge half clear" : "merge strays");
    box->setToolTip(lines.mid(0, 20).join('\n'));
    box->setChecked(wereMerged && pixels > 0);
    if (pixels == 0)
        box->hide();
    connect(box, &QCheckBox::toggled, this, [this, halfClear] {
        for (const Stray& stray : m_strays)
            if (stray.isHalfClear() == halfClear) {
                std::erase_if(m_swaps,
                              [&](const auto& swap) { return swap.from == stray.swap.from; });
                if (isMerged(stray))
                    m_swaps.push_back(stray.swap);
            }
        emit changed();
    });
    return box;
}

bool ColorForm::isMerged(const Stray& stray) const {
    return (stray.isHalfClear() ? m_mergeHalfClear : m_mergeSolid)->isChecked();
}

ColorOptions ColorForm::options() const {
    const auto mode = static_cast<ColorMode>(m_mode->currentIndex());
    return {.mode = mode,
            .limit = mode == ColorMode::Limit ? m_limit->value() : m_limit->maximum(),
            .dither = static_cast<Dither>(m_dither->currentIndex()),
            .swaps = m_swaps};
}

std::string ColorForm::targetPalette() const {
    return options().mode == ColorMode::OntoPalette ? m_palette->currentText().toStdString() : "";
}

QList<QPoint> ColorForm::strayPlaces() const {
    QList<QPoint> places;
    for (const Stray& stray : m_strays)
        if (!isMerged(stray))
            places += stray.places;
    return places;
}

void ColorForm::showWhatApplies() {
    const ColorMode mode = options().mode;
    m_limit->setVisible(mode == ColorMode::Limit);
    m_bits->setVisible(mode == ColorMode::Limit);
    m_palette->setVisible(mode == ColorMode::OntoPalette);
    m_dither->setEnabled(mode == ColorMode::Limit || mode == ColorMode::OntoPalette);
    m_bits->setCurrentIndex(
        static_cast<int>(std::bit_width(static_cast<unsigned>(m_limit->value() - 1))) - 1);
}

} // namespace dabble
