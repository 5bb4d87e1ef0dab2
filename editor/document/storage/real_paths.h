#pragma once

// Where a path really leads. Git carries symbolic links, so any name in a project may be one.

#include <QString>

namespace dabble {

/// Absolute, clean, and with every link followed, even one whose target does not exist.
QString realPath(const QString& path);

/// `path` made absolute, with the links in its folder resolved. Sources are stored in this form, so
/// that they do not depend on the route by which the user reached the project or the file.
QString withRealFolder(const QString& path);

/// A key that is equal for all paths that lead to one file.
QString fileIdentity(const QString& path);

/// Whether `path` leads to `folder` or to something in it.
bool leadsInside(const QString& path, const QString& folder);

/// The first link on the way to `path` that lies in `folder` and leads out of it. Empty if there is
/// none.
QString linkLeadingOut(const QString& path, const QString& folder);

/// Throws `Error`, naming the link, if a write to `path` would leave `folder` through a link.
void requireNoLinkOut(const QString& path, const QString& folder);

/// Removes a link, or a folder with all its contents. Never follows a link.
void removeTree(const QString& path);

} // namespace dabble
