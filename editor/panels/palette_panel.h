#pragma once

#include "editor/document/document.h"
#include "editor/document/edits/art/palette_edits.h"
#include "editor/document/palette_family.h"

#include <QWidget>

class QLabel;
class QMenu;
class QStackedLayout;
class QToolButton;

namespace dabble {

class ChoiceBox;
class ColorField;
class SwatchGrid;

/// Edits the colours of the palette that was last selected, directly or through a sprite.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    explicit PalettePanel(Document& document);

    QSize sizeHint() const override { return {250, 150}; }

signals:
    /// Asks the viewport to highlight the pixels with this index. An empty `palette` clears the
    /// highlight.
    void highlighted(const std::string& palette, int index);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makePaletteRow();
    QLayout* makeColorRow();
    QMenu* makeColorMenu();
    QMenu* makeAnimationMenu();
    /// Takes the selected colour indices, and returns the indices to select after the edit.
    using ColorChange = std::function<ColorIndices(Draft&, const ColorIndices&)>;
    void editColors(const QString& text, const ColorChange& change);
    /// Adds an action that is enabled while at least `fewest` colours are selected.
    QAction* addEdit(QMenu& menu, const char* name, const QString& text, int fewest,
                     const ColorChange& change);
    void fillMergeMenu(QMenu& menu);
    void refresh();
    void showChosen();

    Document& m_document;
    std::string m_name;
    QStackedLayout* m_pages;
    ChoiceBox* m_palettes;
    SwatchGrid* m_swatches;
    QLabel* m_index;
    QLabel* m_usage;
    ColorField* m_color;
    QToolButton* m_highlight;
    /// Each action, with the number of selected colours that it needs.
    std::vector<std::pair<QAction*, int>> m_needs;
    std::vector<Shared<Image>> m_counted;
    PixelCounts m_counts{};
};

} // namespace dabble
