#include "app/player/options.h"

#include <charconv>

namespace dabble {
namespace {

bool readNumber(std::string_view text, int min, int max, std::optional<int>& number) {
    int value = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    number = value;
    return error == std::errc() && stop == end && value >= min && value <= max;
}

bool setOption(PlayerOptions& options, std::string_view name, std::string_view value) {
    if (name == "--scale")
        return readNumber(value, 1, 32, options.scale);
    if (name == "--volume")
        return readNumber(value, 0, 100, options.volume);
    if (name == "--ticks")
        return readNumber(value, 0, 2'000'000'000, options.ticks);
    if (name != "--level" && name != "--replay")
        return false;
    (name == "--level" ? options.level : options.replay) = value;
    return !value.empty();
}

} // namespace

std::optional<PlayerOptions> parsePlayerOptions(std::span<char* const> words, bool holdsGame) {
    PlayerOptions options;
    bool takesOptions = true;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string_view word = words[i];
        const std::size_t equals = word.find('=');
        if (!takesOptions || !word.starts_with('-')) {
            if (holdsGame || !options.bundle.empty())
                return std::nullopt;
            options.bundle = word;
        } else if (word == "--") {
            takesOptions = false;
        } else if (word == "--help" || word == "-h") {
            return PlayerOptions{.help = true};
        } else if (word == "--full-screen") {
            options.fullScreen = true;
        } else {
            std::string_view value; // No option takes an empty one.
            if (equals != std::string_view::npos)
                value = word.substr(equals + 1);
            else if (i + 1 < words.size())
                value = words[++i];
            if (!setOption(options, word.substr(0, equals), value))
                return std::nullopt;
        }
    }
    const bool needsTicks = !options.level.empty() || !options.replay.empty();
    if ((!holdsGame && options.bundle.empty()) || (needsTicks && !options.ticks))
        return std::nullopt;
    return options;
}

std::string playerUsage(const std::string& program, bool holdsGame) {
    const std::string start = program + (holdsGame ? "" : " BUNDLE");
    return start + " [--full-screen] [--scale 1..32] [--volume 0..100]\n" + start +
           " --ticks N [--level NAME] [--replay FILE]\n";
}

} // namespace dabble
