#pragma once

#include "core/model/schema/value.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace dabble {

/// A swatch that opens a colour picker, and the colour's hex code. The signals match those of
/// `NumberField`: all changes made while the picker is open count as one scrub.
class ColorField : public QWidget {
    Q_OBJECT

public:
    ColorField();
    ~ColorField() override;

    void setValue(std::optional<Color> color);
    void openPicker();

signals:
    void entered(dabble::Color color);
    void scrubStarted();
    void scrubbed(dabble::Color color);
    void scrubFinished(bool kept);

private:
    QToolButton* m_swatch;
    QLineEdit* m_hex;
    std::optional<Color> m_color;
};

} // namespace dabble
