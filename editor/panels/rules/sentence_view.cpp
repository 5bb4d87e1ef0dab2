#include "editor/panels/rules/sentence_view.h"

#include "editor/widgets/style.h"

#include <QMouseEvent>
#include <QPainter>

namespace dabble {
namespace {

constexpr int lampWidth = 20;
constexpr int indentWidth = 12;
constexpr int padding = 4;
constexpr int leading = 3;

QColor colorOf(SentencePiece::Kind kind) {
    return std::array{themeColors::faint, themeColors::text, themeColors::accent, themeColors::warm,
                      themeColors::faint}[static_cast<std::size_t>(kind)];
}

} // namespace

SentenceView::SentenceView() {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    onThemeChange(this, [this] { m_laidOut = {-1, 0}; });
}

void SentenceView::setSentence(std::vector<SentenceLine> lines, const std::string& openPart) {
    m_open = openPart;
    update();
    if (lines == m_lines)
        return;
    m_lines = std::move(lines);
    m_laidOut = {-1, 0};
    setAccessibleName(textOf(m_lines));
    updateGeometry();
}

void SentenceView::setLamp(double glow, const std::string& refusal) {
    if (glow != m_glow || refusal != m_refusal)
        update();
    m_glow = glow;
    m_refusal = refusal;
}

void SentenceView::showDropAt(const std::string& path, bool isAfter) {
    m_drop = {path, isAfter};
    update();
}

int SentenceView::layOut(int width) const {
    if (m_laidOut.first == width)
        return m_laidOut.second;
    m_paragraphs.clear();
    qreal y = padding;
    for (const SentenceLine& line : m_lines) {
        Paragraph& paragraph = m_paragraphs.emplace_back();
        QString text;
        QList<QTextLayout::FormatRange> colors;
        for (const SentencePiece& piece : line.pieces) {
            paragraph.spans.push_back(
                {&piece, {static_cast<int>(text.size()), static_cast<int>(piece.text.size())}});
            QTextCharFormat format;
            format.setForeground(colorOf(piece.kind));
            const auto [start, length] = paragraph.spans.back().second;
            colors += QTextLayout::FormatRange{start, length, format};
            text += piece.text;
        }
        paragraph.layout = std::make_unique<QTextLayout>(text, font());
        paragraph.layout->setFormats(colors);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        paragraph.layout->setTextOption(option);
        paragraph.layout->beginLayout();
        for (QTextLine row = paragraph.layout->createLine(); row.isValid();
             row = paragraph.layout->createLine()) {
            const int left = lampWidth + indentWidth * line.indent +
                             (row.lineNumber() > 0 ? indentWidth / 2 : 0);
            row.setLineWidth(std::max(width - left - padding, 40));
            row.setPosition({static_cast<qreal>(left), y});
            y += std::ceil(row.height()) + leading;
        }
        paragraph.layout->endLayout();
    }
    m_laidOut = {width, static_cast<int>(y) + padding - leading};
    return m_laidOut.second;
}

int SentenceView::heightForWidth(int width) const {
    return layOut(width);
}

QSize SentenceView::sizeHint() const {
    return {300, fontMetrics().height() + 2 * padding};
}

std::vector<std::pair<const SentencePiece*, QRectF>> SentenceView::boxes() const {
    layOut(width());
    std::vector<std::pair<const SentencePiece*, QRectF>> all;
    for (const Paragraph& paragraph : m_paragraphs) {
        for (int number = 0; number < paragraph.layout->lineCount(); ++number) {
            const QTextLine row = paragraph.layout->lineAt(number);
            for (const auto& [piece, span] : paragraph.spans) {
                const int first = std::max(span.first, row.textStart());
                const int end =
                    std::min(span.first + span.second, row.textStart() + row.textLength());
                if (first < end && !piece->path.empty())
                    all.emplace_back(
                        piece, QRectF(QPointF(row.cursorToX(first), row.y() - 1),
                                      QPointF(row.cursorToX(end), row.y() + row.height() + 1)));
            }
        }
    }
    return all;
}

std::vector<QRectF> SentenceView::boxesOf(const std::string& path) const {
    std::vector<QRectF> joined;
    for (const auto& [piece, box] : boxes()) {
        if (piece->path != path)
            continue;
        if (!joined.empty() && joined.back().top() == box.top() &&
            box.left() - joined.back().right() < 1)
            joined.back() |= box;
        else
            joined.push_back(box);
    }
    return joined;
}

std::vector<std::string> SentenceView::parts() const {
    std::vector<std::string> paths;
    for (const SentenceLine& line : m_lines)
        for (const SentencePiece& piece : line.pieces)
            if (!piece.path.empty() && piece.kind != SentencePiece::Kind::Add &&
                std::find(paths.begin(), paths.end(), piece.path) == paths.end())
                paths.push_back(piece.path);
    return paths;
}

const SentencePiece* SentenceView::pieceAt(QPoint point) const {
    for (const auto& [piece, box] : boxes())
        if (box.adjusted(-2, 0, 2, 1).contains(point))
            return piece;
    return nullptr;
}

QRect SentenceView::rectOf(const std::string& path) const {
    const std::vector<QRectF> all = boxesOf(path);
    return all.empty() ? QRect() : all.front().toRect();
}

bool SentenceView::isPastMiddle(const std::string& path, QPoint point) const {
    qreal lead = 0;
    for (const QRectF& box : boxesOf(path)) {
        const qreal passed = point.y() > box.bottom() + 1 ? box.width()
                             : point.y() < box.top()
                                 ? 0
                                 : std::clamp(point.x() - box.left(), 0.0, box.width());
        lead += 2 * passed - box.width();
    }
    return lead > 0;
}

void SentenceView::paintLamp(QPainter& painter) const {
    const QPointF centre(lampWidth / 2.0, padding + fontMetrics().height() / 2.0);
    painter.fillRect(rect(), seeThrough(themeColors::solid, static_cast<int>(40 * m_glow)));
    painter.setPen(QPen(m_refusal.empty() ? themeColors::line : themeColors::warm, 1.5));
    painter.setBrush(seeThrough(themeColors::solid, static_cast<int>(255 * m_glow)));
    painter.drawEllipse(centre, 4, 4);
    painter.setPen(QPen(themeColors::warm, 1, Qt::DashLine));
    for (const QRectF& box : m_refusal.empty() ? std::vector<QRectF>() : boxesOf(m_refusal))
        painter.drawLine(box.bottomLeft(), box.bottomRight());
}

void SentenceView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLamp(painter);
    painter.setPen(Qt::NoPen);
    for (const auto& [piece, box] : boxes()) {
        painter.setBrush(themeColors::raised);
        if (piece->kind == SentencePiece::Kind::Add)
            painter.drawRoundedRect(box.adjusted(0, 1, 0, -1), 3, 3);
    }
    for (const auto& [path, color] : {std::pair(&m_hovered, themeColors::line),
                                      {&m_open, seeThrough(themeColors::selected, 150)}}) {
        painter.setBrush(color);
        for (const QRectF& box : path->empty() ? std::vector<QRectF>() : boxesOf(*path))
            painter.drawRoundedRect(box.adjusted(-2, 0, 2, 0), 3, 3);
    }
    painter.setPen(themeColors::text);
    for (const Paragraph& paragraph : m_paragraphs)
        paragraph.layout->draw(&painter, {});
    const auto& [path, isAfter] = m_drop;
    if (const std::vector<QRectF> target = path.empty() ? std::vector<QRectF>() : boxesOf(path);
        !target.empty()) {
        const bool isRule = path == parts().front();
        const QRectF box = isAfter ? target.back() : target.front();
        painter.fillRect(
            isRule ? QRectF(0, isAfter ? height() - 2 : 0, width(), 2)
                   : QRectF(isAfter ? box.right() + 1 : box.left() - 3, box.top(), 2, box.height()),
            themeColors::warm);
    }
}

void SentenceView::mouseMoveEvent(QMouseEvent* event) {
    const SentencePiece* piece = pieceAt(event->position().toPoint());
    setCursor(piece ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (const std::string path = piece ? piece->path : ""; std::exchange(m_hovered, path) != path)
        update();
}

void SentenceView::leaveEvent(QEvent* /*event*/) {
    m_hovered.clear();
    update();
}

} // namespace dabble
