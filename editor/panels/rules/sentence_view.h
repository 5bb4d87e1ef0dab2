#pragma once

#include "editor/document/rule_sentences.h"

#include <QTextLayout>
#include <QWidget>

namespace dabble {

/// Shows one rule as a sentence, with a lamp that lights as the rule fires. It only reports what
/// the user does: `RuleSheet` edits.
class SentenceView : public QWidget {
    Q_OBJECT

public:
    SentenceView();

    void setSentence(std::vector<SentenceLine> lines, const std::string& openPart);
    /// `glow` is from 0 to 1. `refusal` is the path of the part that has kept the rule from firing.
    void setLamp(double glow, const std::string& refusal);
    double glow() const { return m_glow; }

    /// The paths of the trigger, the conditions and the actions, as they are read.
    std::vector<std::string> parts() const;
    /// Null where there are no words of a part, and no plus.
    const SentencePiece* pieceAt(QPoint point) const;
    /// Where a part's words begin, or where the plus of a list is.
    QRect rectOf(const std::string& path) const;
    /// Whether `point` is nearer the end of a part's words than their beginning.
    bool isPastMiddle(const std::string& path, QPoint point) const;
    /// Marks where a dragged part would go: before or after `path`, or nowhere if that is empty.
    void showDropAt(const std::string& path, bool isAfter);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Paragraph {
        std::unique_ptr<QTextLayout> layout;
        std::vector<std::pair<const SentencePiece*, std::pair<int, int>>>
            spans; ///< Each with its start and length.
    };

    /// Lays the lines out for a width, and returns their height.
    int layOut(int width) const;
    /// One rectangle for each piece on each line of text.
    std::vector<std::pair<const SentencePiece*, QRectF>> boxes() const;
    std::vector<QRectF> boxesOf(const std::string& path) const;
    void paintLamp(QPainter& painter) const;

    std::vector<SentenceLine> m_lines;
    std::string m_open;
    std::string m_hovered;
    std::string m_refusal;
    std::pair<std::string, bool> m_drop;
    double m_glow = 0;
    mutable std::vector<Paragraph> m_paragraphs;
    mutable std::pair<int, int> m_laidOut{-1, 0}; ///< The width and the height of `m_paragraphs`.
};

} // namespace dabble
