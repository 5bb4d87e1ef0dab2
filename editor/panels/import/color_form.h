#pragma once

#include "editor/formats/image/colors/strays.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace dabble {

/// What to do with an import's colours.
class ColorForm : public QWidget {
    Q_OBJECT

public:
    /// `palette` is the entry of `palettes` that is selected at first.
    ColorForm(const ColorOptions& start, const std::vector<std::string>& palettes,
              const std::string& palette, std::vector<Stray> strays);

    ColorOptions options() const;
    /// The name of the palette to map onto. Empty unless the mode is `OntoPalette`.
    std::string targetPalette() const;
    /// The pixel positions of the stray colours that are not being merged.
    QList<QPoint> strayPlaces() const;

signals:
    void changed();

private:
    QCheckBox* makeStrayBox(bool halfClear);
    bool isMerged(const Stray& stray) const;
    void showWhatApplies();

    std::vector<Stray> m_strays;
    std::vector<ColorSwap> m_swaps; ///< The import's saved colour swaps, plus the merged strays.
    QComboBox* m_mode;
    QSpinBox* m_limit;
    QComboBox* m_bits;
    QComboBox* m_palette;
    QComboBox* m_dither;
    QCheckBox* m_mergeSolid;
    QCheckBox* m_mergeHalfClear;
};

} // namespace dabble
