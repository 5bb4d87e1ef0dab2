#pragma once

class QWidget;

namespace dabble {

class Document;

/// Shows where the selected asset or the open level was imported from, with a switch for reloading
/// it. It hides itself for anything else.
QWidget* makeSourceBar(Document& document, QWidget* parent);

} // namespace dabble
