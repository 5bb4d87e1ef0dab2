#pragma once

#include "editor/formats/js/plane.h"

namespace dabble {

/// A stretch of the exported file, with the asset that it counts towards.
struct JsPiece {
    Refers kind = Refers::Nothing; ///< Or else it is the decoder's.
    std::string name{};
    std::string text{};
    /// The call that unpacks it follows the text. Planes are numbered in the order of their pieces.
    bool endsInPlane = false;
};

/// The assets as JavaScript, whatever the encoding of their planes.
struct JsAssets {
    std::vector<JsPiece> variables;  ///< Each is `name=value`.
    std::vector<JsPiece> properties; ///< Those of the exported object, with a comma after each.
    std::vector<Plane> planes;       ///< They point to the project's palettes.
    bool hasHexColors = false;       ///< The function `k` must read them.
    bool hasTranslucency = false;
    bool hasTiles = false;
    std::vector<std::string> notes;

    /// Starts a property that is an object, unless it is the one that is open.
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

/// Replaces each value by its rank in how common it is, after `first` if there is one.
/// Returns the value for each rank.
std::vector<int> rankValues(const std::vector<Plane*>& planes, std::optional<int> first = {});

} // namespace dabble
