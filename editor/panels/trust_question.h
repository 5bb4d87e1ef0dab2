#pragma once

#include "editor/document/document.h"

#include <QStringList>

class QWidget;

namespace dabble {

/// Paths in a project that lead outside it, and that the user has not agreed to.
struct UntrustedPlaces {
    QStringList read;
    QStringList written;

    bool operator==(const UntrustedPlaces&) const = default;
    bool isEmpty() const { return read.isEmpty() && written.isEmpty(); }
};

/// The output paths of the presets that need the user's consent.
QStringList untrustedExportPaths(const Document& document,
                                 const std::vector<ExportPreset>& presets);

/// A line for each path, saying whether it would be read or written.
QStringList describePlaces(const UntrustedPlaces& places);

/// Asks the user to trust the paths, and remembers them if so. Returns whether the user agreed.
bool askToTrust(QWidget* window, const UntrustedPlaces& places);
void trustPlaces(const UntrustedPlaces& places);

} // namespace dabble
