#pragma once

#include "editor/panels/inspector/value_editors.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QScrollArea;

namespace dabble {

class Playback;

/// The selected entity's animation rules as a table. The active rule is lit, and unreachable rules
/// are flagged. Each editor has its property's path as its object name.
class AnimatorPanel : public QWidget {
    Q_OBJECT

public:
    AnimatorPanel(Document& document, Playback& playback);

    QSize sizeHint() const override { return {640, 170}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Row {
        QWidget* light = nullptr;
        QLabel* flag = nullptr;
        std::vector<std::pair<const Property*, ValueEditor>> cells;
    };

    const Entity* entity() const;
    void refresh();
    QWidget* makeHint();
    QWidget* makeTable(std::size_t rules);
    void addRow(QGridLayout& grid, std::size_t index, std::size_t count);
    void editRules(const QString& text,
                   const std::function<void(std::vector<AnimationRule>&)>& change);
    void followGame();

    Document& m_document;
    Playback& m_playback;
    QScrollArea* m_scroll;
    std::vector<Row> m_rows;
    /// The number of rule rows, or a negative code for the hint that is showing.
    int m_layout = -3;
    std::optional<std::size_t> m_lit;
};

} // namespace dabble
