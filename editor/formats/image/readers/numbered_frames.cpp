#include "editor/formats/image/readers/numbered_frames.h"

#include "editor/formats/image/readers/image_import.h"
#include "editor/formats/image/sheet_builder.h"
#include "editor/formats/image/tags.h"

#include <QDir>
#include <QRegularExpression>
#include <set>

namespace dabble {

std::optional<NumberedName> splitNumber(const QString& name) {
    static const QRegularExpression pattern(R"(^(.*?)[-_ ./(]*([0-9]+)\)?$)");
    const QRegularExpressionMatch match = pattern.match(name);
    if (!match.hasMatch())
        return std::nullopt;
    return NumberedName{match.captured(1), match.captured(2).toULongLong()};
}

QStringList numberedSeries(const QString& path) {
    const QFileInfo given(path);
    const std::optional<NumberedName> own = splitNumber(given.completeBaseName());
    if (!own || !imageSuffixes().contains(given.suffix().toLower()))
        return {path};
    std::set<std::pair<qulonglong, QString>> found;
    for (const QFileInfo& file : given.dir().entryInfoList({"*." + given.suffix()}, QDir::Files))
        if (const auto name = splitNumber(file.completeBaseName());
            name && name->stem.compare(own->stem, Qt::CaseInsensitive) == 0)
            found.emplace(name->number, file.absoluteFilePath());
    QStringList series;
    for (const auto& [number, file] : found)
        series += file;
    return series.isEmpty() ? QStringList(path) : series;
}

Artwork readNumberedFrames(const QStringList& files, const JobProgress& progress) {
    std::vector<QSize> sizes;
    sizes.reserve(static_cast<std::size_t>(files.size()));
    for (const QString& file : files)
        sizes.push_back(readImageSize(file));
    SheetBuilder sheet(sizes);
    double done = 0;
    for (const QString& file : files) {
        progress.report(done++, static_cast<double>(files.size()));
        const Artwork still = readStillImage(file);
        sheet.add(still.sheet);
        sheet.addNotes(still.notes);
    }
    Artwork artwork = sheet.finish();
    artwork.sequences = sequencesOf(std::vector(sizes.size(), Step().duration));
    return artwork;
}

} // namespace dabble
