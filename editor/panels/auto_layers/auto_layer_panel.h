#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace dabble {

class ChoiceBox;
class PatternGrid;
class SheetView;
class TileRuleForm;
class TileRuleList;

/// Edits the rules of the active auto-layer. The level follows each change at once.
class AutoLayerPanel : public QWidget {
    Q_OBJECT

public:
    explicit AutoLayerPanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeLayerRow();
    QLayout* makePatternColumn();
    QLayout* makeTilesColumn();
    void refresh();
    void showLayer(const Layer& layer);
    void showRule(const Layer& layer);
    void editLayer(const std::function<void(Layer&)>& change);
    void editRule(const std::function<void(TileRule&)>& change);
    /// Gives the rule the tiles that are chosen in the sheet, beside its own if `adds`.
    void takeTiles(bool adds);

    Document& m_document;
    QWidget* m_content;
    QLabel* m_hint;
    ChoiceBox* m_source;
    ChoiceBox* m_tileset;
    ChoiceBox* m_ruleSet;
    QCheckBox* m_runs;
    TileRuleList* m_list;
    ChoiceBox* m_brush;
    std::vector<int> m_brushCodes;
    ChoiceBox* m_side;
    PatternGrid* m_pattern;
    QCheckBox* m_stamps;
    SheetView* m_sheet;
    TileRuleForm* m_form;
};

} // namespace dabble
