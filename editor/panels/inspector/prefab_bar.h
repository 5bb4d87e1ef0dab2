#pragma once

class QWidget;

namespace dabble {

class Document;

/// A bar with the selected instance's prefab name, its number of overrides and the prefab commands.
/// The bar is hidden while no instance is selected.
QWidget* makePrefabBar(Document& document, QWidget* parent);

} // namespace dabble
