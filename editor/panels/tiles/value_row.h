#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QLineEdit;

namespace dabble {

class ColorField;
class NumberField;

/// The name, the colour and the group of a tile that is a plain value.
class ValueRow : public QWidget {
    Q_OBJECT

public:
    /// Applies a change to the chosen tiles.
    using Edit = std::function<void(Draft&, const std::function<void(Tile&)>&)>;

    ValueRow(Document& document, const Edit& edit);
    void showTile(const Tile& tile);

private:
    QLineEdit* m_name;
    ColorField* m_color;
    NumberField* m_group;
};

} // namespace dabble
