#pragma once

class QTreeWidget;
class QWidget;

namespace dabble {

/// Wraps `tree` with a search field, which hides the rows that neither match nor contain a match.
QWidget* searchable(QTreeWidget* tree);

} // namespace dabble
