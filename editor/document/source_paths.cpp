#include "editor/document/source_paths.h"

#include "editor/document/text.h"

#include <QDir>

namespace dabble {
namespace {

template <class Convert> Project withSources(Project project, Convert convert) {
    const auto convertAll = [&](auto& assets) {
        for (auto& [name, asset] : assets)
            if (asset->source) {
                std::string& file = asset.edit().source->file;
                file = convert(qt(file)).toStdString();
            }
    };
    convertAll(project.sprites);
    convertAll(project.songs);
    return project;
}

} // namespace

Project withAbsoluteSources(Project project, const QString& folder) {
    const QDir base(folder);
    return withSources(std::move(project), [&](const QString& file) {
        return QDir::cleanPath(base.absoluteFilePath(file));
    });
}

Project withRelativeSources(Project project, const QString& folder) {
    const QDir base(QDir(folder).absolutePath());
    return withSources(std::move(project), [&](const QString& file) {
        return base.relativeFilePath(base.absoluteFilePath(file));
    });
}

} // namespace dabble
