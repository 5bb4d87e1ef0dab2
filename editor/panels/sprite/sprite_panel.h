#pragma once

#include "editor/tools/sprite_session.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QToolButton;

namespace dabble {

class ChoiceBox;
class ColorField;
class SpriteCanvas;
class SwatchGrid;

/// One sprite's frames, with tools for their pixels, pivots, boxes and points.
class SpritePanel : public QWidget {
    Q_OBJECT

public:
    explicit SpritePanel(Document& document);

    void focusCanvas();

signals:
    void sequenceMade(const dabble::SequenceId& id);

    /// The user wants to change the sprite's colours.
    void paletteWanted();

protected:
    /// The keys that would cut or delete entities go to the canvas, wherever in the panel the focus
    /// is.
    bool event(QEvent* event) override;

private:
    QLayout* makeTopRow();
    QLayout* makeTools();
    QWidget* makeSide();
    QLayout* makeFrameRow();
    QToolButton* addButton(QLayout& layout, const QString& icon, const QString& tip,
                           const std::function<void()>& run);
    void addFrameLike(bool copies);
    void removeChosenFrames();
    void makeSequence();
    QString hintForMode() const;
    void refresh();

    SpriteSession& m_session;
    SpriteCanvas* m_canvas;
    ChoiceBox* m_sprites;
    SwatchGrid* m_swatches;
    ColorField* m_color;
    QButtonGroup* m_tools;
    QLabel* m_hint;
    QLabel* m_empty;
    QWidget* m_body;
    QList<QWidget*> m_needSprite;
    QList<QWidget*>
        m_changeFrames; ///< A font's frames go by its characters, so these are off for it.
    bool m_syncing = false;
};

} // namespace dabble
