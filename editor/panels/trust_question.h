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

/// Where those of `presets` that need consent would write.
QStringList untrustedExportPaths(const Document& document,
                                 const std::vector<ExportPreset>& presets);

/// A line for each place, with what would be done there.
QStringList describePlaces(const UntrustedPlaces& places);

/// Lists the places, and remembers them if the user agrees. Returns whether they did.
bool askToTrust(QWidget* window, const UntrustedPlaces& places);
void trustPlaces(const UntrustedPlaces& places);

} // namespace dabble
