#pragma once

#include "core/model/schema/record.h"

#include <QLineEdit>

namespace dabble {

/// A number that is dragged sideways to scrub, or clicked to type an expression. Angles are shown
/// in degrees, but set and signalled in radians. The field only requests changes: its owner applies
/// them and calls `setValue`.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberField(const Hints& hints, QString prefix = {});

    /// None stands for several different values.
    void setValue(std::optional<double> value);
    void setUnitShown(bool shown);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void entered(double value);
    void scrubStarted();
    void scrubbed(double value);
    void scrubFinished(bool kept);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showValue();
    void enterText();
    void nudge(int steps);
    void endScrub(bool kept);
    double fromShown(double shown) const;

    Hints m_hints;
    double m_toShown;
    double m_step; ///< In displayed units.
    QString m_prefix;
    QString m_unit;
    std::optional<double> m_value;
    std::optional<double> m_lastX; ///< The pointer's last x, while the button is down.
    bool m_scrubbing = false;
    double m_scrubbed = 0; ///< The value being scrubbed, in displayed units and not yet rounded.
};

} // namespace dabble
