#pragma once

class QWidget;

namespace dabble {

class Document;

/// Names the selected instance's prefab and counts its overrides, beside the commands on them.
/// It hides itself while no instance is selected.
QWidget* makePrefabBar(Document& document, QWidget* parent);

} // namespace dabble
