#pragma once

#include <QSize>
#include <QStringList>
#include <functional>
#include <vector>

namespace dabble::test {

/// A file that is past one limit, and mostly far smaller than what it claims or unpacks to.
struct OversizedInput {
    /// The file's name. It ends in `.zip` for a bundle and starts with `project/` for a part of a
    /// project. Any other file is imported.
    const char* file;
    const char* refusal; ///< A part of the expected error message.
    /// Writes the file, and possibly other files beside `path`.
    std::function<void(const QString& path)> write;

    /// Writes the input in an empty folder. Returns the arguments of a command that must refuse it.
    QStringList prepare(const QString& folder) const;
};

std::vector<OversizedInput> oversizedInputs();

/// A PNG of one pixel, or only a header that claims a larger `size`. `chunks` precede the pixels.
std::string pngOf(QSize size, const std::string& chunks = {});
/// A PNG's chunk of text that unpacks to 7 MB.
std::string hugePngComment();

} // namespace dabble::test
