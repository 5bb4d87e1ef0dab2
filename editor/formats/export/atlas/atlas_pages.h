#pragma once

#include "core/model/assets/project.h"
#include "editor/formats/export/atlas/sheet_json.h"
#include "editor/jobs/job_progress.h"

#include <QImage>

namespace dabble {

struct AtlasPage {
    /// An indexed page is opaque grey, each level being an index. Engines would expand a PNG's own
    /// palette to colours, and premultiplying by alpha would change the indices.
    QImage image;
    std::string palette; ///< Empty unless the page is indexed.
    std::vector<SheetSprite> sprites;
};

/// All frames of a sprite lie on one page. The pages point into `project`, in which `checkProject`
/// must have found no error. Throws `Error` for a sprite that no page can hold.
std::vector<AtlasPage> packAtlas(const Project& project, const ExportPreset& preset,
                                 const JobProgress& progress);

} // namespace dabble
