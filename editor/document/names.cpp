#include "editor/document/names.h"

#include "editor/document/text.h"

#include <charconv>

namespace dabble {

std::string uniqueName(const std::string& wanted,
                       const std::function<bool(const std::string&)>& isTaken) {
    std::string stem = wanted;
    unsigned long long number = 1;
    if (const std::size_t cut = wanted.rfind('_'); cut != std::string::npos) {
        const char* end = wanted.data() + wanted.size();
        unsigned ending = 0;
        const auto [last, error] = std::from_chars(wanted.data() + cut + 1, end, ending);
        if (error == std::errc() && last == end) {
            stem.resize(cut);
            number = ending;
        }
    }
    std::string name = wanted;
    while (isTaken(name))
        name = stem + "_" + std::to_string(++number);
    return name;
}

std::string foldedName(std::string_view name) {
    // Windows compares in upper case, and macOS folds the case of the decomposed form.
    const QString decomposed = qt(name).normalized(QString::NormalizationForm_D);
    return decomposed.toUpper()
        .toCaseFolded()
        .normalized(QString::NormalizationForm_C)
        .toStdString();
}

} // namespace dabble
