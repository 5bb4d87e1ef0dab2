#pragma once

#include "editor/formats/export/js/plane.h"

namespace dabble {

/// A stretch of the exported file, with the asset that it counts towards.
struct JsPiece {
    Refers kind = Refers::Nothing; ///< `Nothing` stands for the decoder.
    std::string name{};
    std::string text{};
    /// Whether a call that unpacks a plane follows the text. Planes are numbered in piece order.
    bool endsInPlane = false;
};

/// The assets as JavaScript, whatever the encoding of their planes.
struct JsAssets {
    std::vector<JsPiece> variables; ///< Each is `name=value`.
    /// The exported object's properties, each followed by a comma.
    std::vector<JsPiece> properties;
    std::vector<Plane> planes; ///< These point into the project's palettes.
    /// The script needs the function `k`, which reads hex colours.
    bool hasHexColors = false;
    bool hasTranslucency = false;
    bool hasTiles = false;
    std::vector<std::string> notes;

    /// Starts an object-valued property named `group`, unless that group is already open.
    void openGroup(const std::string& group);
    void closeGroup();
    /// Adds to the open group. `more` and `addPlane` go on with the same asset.
    void addAsset(Refers kind, const std::string& name, const std::string& value);
    void more(const std::string& text) { properties.back().text += text; }
    void addPlane(Plane plane);

private:
    std::string m_group;
    bool m_isGroupEmpty = true;
};

/// Replaces each value by its rank in frequency, commonest first. `first`, if given, gets rank 0.
/// Returns the value for each rank.
std::vector<int> rankValues(const std::vector<Plane*>& planes, std::optional<int> first = {});

} // namespace dabble
