#pragma once

#include "editor/document/document.h"
#include "editor/document/maps/playable_maps.h"

#include <QDialog>

namespace dabble {

/// Offers to make imported levels playable: what is ground, what the objects become, and a player.
class MapSetupDialog : public QDialog {
    Q_OBJECT

public:
    /// Shows the dialog for some levels, and applies it as one undo step.
    static void ask(Document& document, std::vector<std::string> levels, QWidget* parent);

private:
    MapSetupDialog(const Project& project, MapSetup setup, QWidget* parent);
    QWidget* makeGrounds();
    QWidget* makeTypes(const Project& project);

    MapSetup m_setup;
};

} // namespace dabble
