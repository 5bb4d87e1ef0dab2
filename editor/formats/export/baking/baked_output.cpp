#include "editor/formats/export/baking/baked_output.h"

#include "core/model/queries/animation_rules.h"
#include "editor/formats/export/atlas/sheet_json.h"
#include "editor/formats/export/gif_export.h"
#include "editor/formats/image/colors/indexing.h"
#include "editor/formats/image/png.h"
#include "editor/formats/image/sprite_import.h"

#include <QDir>

namespace dabble {

namespace {

/// `_ne` and so on, or nothing if there is one direction.
std::string directionEnding(const Sprite& sprite, const Sequence& sequence) {
    return sequence.name.substr(motionOf(sprite, sequence).size());
}

} // namespace

BakeTarget bakeTargetOf(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    return suffix == "png"   ? BakeTarget::Sheet
           : suffix == "gif" ? BakeTarget::Gif
                             : BakeTarget::Frames;
}

Output bakedOutput(const Baked& baked, const QString& path, const JobProgress& progress) {
    const Sprite& sprite = baked.sprite;
    const QFileInfo file(QDir::cleanPath(path));
    const std::string stem = file.completeBaseName().toStdString();
    const BakeTarget target = bakeTargetOf(path);
    const QImage sheet = toQImage(*sprite.image);
    std::vector<SheetCell> cells;
    cells.reserve(sprite.frames.size());
    for (const Frame& frame : sprite.frames)
        cells.push_back({{frame.x, frame.y, frame.width, frame.height}});

    const bool isFolder = target == BakeTarget::Frames;
    Output output{isFolder ? file.filePath() : file.path(), {}, isFolder, baked.notes};
    output.named = isFolder ? "" : file.fileName().toStdString();
    output.kind = "bake " + output.named;
    if (target == BakeTarget::Sheet) {
        const std::string name = file.fileName().toStdString();
        output.files[name] = encodePng(sheet);
        output.files[stem + ".json"] =
            writeSheetJson({{stem, &sprite, cells}}, name, sheet.size(), false);
    } else if (target == BakeTarget::Gif) {
        const GifWriter writer(sheet, progress);
        for (const Sequence& sequence : sprite.sequences)
            output.files[stem + directionEnding(sprite, sequence) + "." +
                         file.suffix().toStdString()] =
                writer.write(sprite.frames, sequence, progress);
    } else {
        for (const Sequence& sequence : sprite.sequences) {
            for (int number = 0; const Step& step : sequence.steps) {
                progress.report(step.frame, static_cast<double>(cells.size()));
                const QString ending = QString("_%1.png").arg(number++, 4, 10, QChar('0'));
                output.files["frame" + directionEnding(sprite, sequence) + ending.toStdString()] =
                    encodePng(sheet.copy(cells[static_cast<std::size_t>(step.frame)].area));
            }
        }
    }
    return output;
}

void addBakedSprite(Project& project, const std::string& name, const Baked& baked) {
    ImportedSprite imported{baked.sprite, {}, true, true};
    if (auto indexed = indexExactly(toQImage(*baked.sprite.image), maxPaletteColors)) {
        imported.sprite.image = std::move(indexed->image);
        imported.palette = std::move(indexed->palette);
    }
    addSprite(project, name, std::move(imported));
}

} // namespace dabble
