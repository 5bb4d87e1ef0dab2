#pragma once

#include <QSize>
#include <QStringList>
#include <functional>
#include <vector>

namespace dabble::test {

/// A file that is past one limit, and mostly far smaller than what it claims or unpacks to.
struct OversizedInput {
    /// It ends in `.zip` for a bundle and starts with `project/` for a part of a project. Any other
    /// is imported.
    const char* file;
    const char* refusal; ///< A part of the message.
    /// It may put other files beside `path`.
    std::function<void(const QString& path)> write;

    /// Writes it in an empty folder, and gives the arguments of the command that must refuse it.
    QStringList prepare(const QString& folder) const;
};

std::vector<OversizedInput> oversizedInputs();

/// One pixel, or only a header that says more, with `chunks` before the pixels.
std::string pngOf(QSize size, const std::string& chunks = {});
/// A PNG's chunk of text that unpacks to 7 MB.
std::string hugePngComment();

} // namespace dabble::test
