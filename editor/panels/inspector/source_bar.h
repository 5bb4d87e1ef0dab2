#pragma once

class QWidget;

namespace dabble {

class Document;

/// A bar that shows the file from which the selected asset or the open level was imported, with a
/// switch for reloading and what keeps it from reloading. The bar is hidden if there is no such
/// file.
QWidget* makeSourceBar(Document& document, QWidget* parent);

} // namespace dabble
