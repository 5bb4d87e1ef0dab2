#include "app/player/language.h"

#include "core/model/schema/problem.h"

#include <SDL.h>
#include <memory>

namespace dabble {
namespace {

struct Translation {
    std::string_view language;
    std::string_view context;
    std::string_view source;
    std::string_view text;
};

} // namespace

void usePlayerLanguage(const std::string& language) {
    std::vector<Translation> known = {
#include "app/player/translations.inc"
    };
    std::erase_if(known, [&](const Translation& each) {
        return each.language != language || each.text.empty();
    });
    setTranslator([known = std::move(known)](const char* context, const char* source) {
        for (const Translation& each : known)
            if (each.source == source && each.context == context)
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
