#include "app/player/language.h"

#include "core/model/schema/problem.h"

#include <SDL.h>
#include <memory>

namespace dabble {
namespace {

/// Plain pointers make the table constant data, where views would take code to fill it.
struct Translation {
    const char* language;
    const char* context;
    const char* source;
    const char* text;
};

// NOLINTNEXTLINE(modernize-avoid-c-arrays): its length comes from the file
constexpr Translation translations[] = {
#include "app/player/translations.inc"
};

} // namespace

void usePlayerLanguage(const std::string& language) {
    setTranslator([language](std::string_view context, std::string_view source) {
        for (const Translation& each : translations)
            if (each.language == language && each.source == source && each.context == context &&
                *each.text != 0)
                return std::string(each.text);
        return std::string(source);
    });
}

std::string systemLanguage() {
    const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> locales(SDL_GetPreferredLocales(),
                                                                   SDL_free);
    return locales && locales->language ? locales->language : "";
}

} // namespace dabble
