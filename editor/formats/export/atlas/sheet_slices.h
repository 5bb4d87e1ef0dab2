#pragma once

#include "core/model/assets/sprite.h"

#include <nlohmann/json_fwd.hpp>

namespace dabble {

/// The frames of a sheet that show one sprite.
struct SheetRange {
    std::size_t first = 0;              ///< The sheet's number for the first of `frames`.
    std::vector<const Frame*> frames{}; ///< A frame may be listed several times.
    bool endsSheet = false;
};

/// Appends Aseprite's slices for a sprite: `name` for its pivots and its nine-slice, and `name/BOX`
/// for each named box or point.
void addSheetSlices(nlohmann::ordered_json& slices, const std::string& name, const Sprite& sprite,
                    const SheetRange& range);

/// A JSON number, written without a fraction if it has none.
nlohmann::ordered_json sheetNumber(double number);
nlohmann::ordered_json sheetRectangle(double x, double y, double width, double height);

} // namespace dabble
