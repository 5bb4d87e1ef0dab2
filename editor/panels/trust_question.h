#pragma once

#include "editor/document/document.h"

#include <QStringList>

class QWidget;

namespace dabble {

/// Paths in a project that lead outside it, and that the user has not agreed to.
struct UntrustedPaths {
    QStringList read;
    QStringList written;

    bool operator==(const UntrustedPaths&) const = default;
    bool isEmpty() const { return read.isEmpty() && written.isEmpty(); }
};

/// The output paths of the presets that need the user's consent.
QStringList untrustedExportPaths(const Document& document,
                                 const std::vector<ExportPreset>& presets);

/// A line for each path, saying whether it would be read or written.
QStringList describePaths(const UntrustedPaths& places);

/// Asks the user to trust the paths, and remembers them if so. Returns whether the user agreed.
bool askToTrust(QWidget* window, const UntrustedPaths& places);
void trustPaths(const UntrustedPaths& places);

} // namespace dabble
