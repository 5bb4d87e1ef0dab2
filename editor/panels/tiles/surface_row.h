#pragma once

#include "editor/document/document.h"

#include <QWidget>

namespace dabble {

class ChoiceBox;
class NumberField;

/// Makes the chosen tiles ice, conveyors or springs, and sets the one number that each has.
class SurfaceRow : public QWidget {
    Q_OBJECT

public:
    /// `editChosen` applies a change to each chosen tile.
    using EditTiles = std::function<void(Draft&, const std::function<void(Tile&)>&)>;
    SurfaceRow(Document& document, const EditTiles& editChosen);

    void showTile(const Tile& tile);

private:
    ChoiceBox* m_kind;
    std::vector<std::pair<NumberField*, std::string>> m_numbers; ///< Each with its property's key.
};

} // namespace dabble
