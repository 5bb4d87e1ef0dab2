#pragma once

#include <QWidget>

namespace dabble {

/// A stacked bar of sizes in bytes, with a line at the size budget.
class BudgetBar : public QWidget {
    Q_OBJECT

public:
    struct Part {
        QString name;
        double bytes = 0;
        QColor color;
    };

    BudgetBar();

    void present(std::vector<Part> parts, double budget);
    /// Highlights the part with this index; -1 for none.
    void setMarked(int part);
    QRectF boxOf(int part) const;

signals:
    void chosen(int part);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    double xOf(double bytes) const;
    int partAt(QPointF point) const;

    std::vector<Part> m_parts;
    std::vector<double> m_starts{0}; ///< Each part's offset in bytes, followed by the total.
    double m_budget = 1;
    int m_marked = -1;
};

} // namespace dabble
