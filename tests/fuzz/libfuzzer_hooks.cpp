// dabble-fuzz --target=NAME CORPUS [libFuzzer's options], or with inputs to run in place of CORPUS

#include "editor/document/storage/file_io.h"
#include "tests/fuzz/targets.h"

#include <QDir>
#include <QLoggingCategory>
#include <algorithm>
#include <array>
#include <iostream>
#include <random>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these
extern "C" {
int LLVMFuzzerInitialize(const int* argc, char*** argv);
int LLVMFuzzerTestOneInput(const char* data, std::size_t size);
std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed);
std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);
}
// NOLINTEND(readability-identifier-naming)

namespace {

const dabble::test::FuzzTarget* chosenTarget = nullptr;

struct Token {
    std::size_t start;
    std::size_t length;
};

/// Numbers, and the contents of quotes.
std::pair<std::vector<Token>, std::vector<Token>> tokensOf(std::string_view text) {
    std::vector<Token> numbers;
    std::vector<Token> strings;
    std::optional<std::size_t> opening;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"' && opening) {
            strings.push_back({*opening, at - *opening});
            opening.reset();
        } else if (text[at] == '"') {
            opening = at + 1;
        } else if (text[at] == '-' || (text[at] >= '0' && text[at] <= '9')) {
            const std::size_t end =
                std::min(text.find_first_not_of("-.0123456789", at), text.size());
            numbers.push_back({at, end - at});
            at = end - 1;
        }
    }
    return {numbers, strings};
}

} // namespace

int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    QLoggingCategory::setFilterRules("*.warning=false");
    for (const dabble::test::FuzzTarget& target : dabble::test::fuzzTargets())
        if (*argc > 2 && (*argv)[1] == std::string("--target=") + target.name)
            chosenTarget = &target;
    if (!chosenTarget) {
        std::cerr << "Give --target=NAME and a corpus folder or an input. The names are:";
        for (const dabble::test::FuzzTarget& target : dabble::test::fuzzTargets())
            std::cerr << ' ' << target.name;
        std::cerr << '\n';
        std::exit(2);
    }
    if (const QDir corpus((*argv)[2]); corpus.exists() && corpus.isEmpty()) {
        int number = 0;
        for (const std::string& seed : chosenTarget->seeds())
            dabble::writeWholeFile(corpus.filePath(QString("seed-%1").arg(++number)), seed);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    chosenTarget->run({data, size});
    return 0;
}

/// Most changes of bytes only break the syntax, so every other change swaps a whole token.
std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed) {
    static constexpr std::array edges = {
        "0",      "1",       "-1",         "2",         "3",     "0.001",  "1e-9",  "1e-300",
        "0.5",    "10",      "31",         "32",        "64",    "100",    "-100",  "255",
        "256",    "1000",    "3600",       "8192",      "10000", "-10000", "65535", "100000",
        "999999", "1000000", "-1000000",   "1e9",       "1e308", "-1e308", "null",  "[]",
        "{}",     "\"\"",    "2147483647", "4294967295"};
    std::mt19937 random(seed);
    std::string text(data, size);
    const auto [numbers, strings] = tokensOf(text);
    const auto any = [&](const auto& list) { return list[random() % list.size()]; };
    const auto choice = random() % 8;
    if (choice < 3 && !numbers.empty()) {
        const Token number = any(numbers);
        text.replace(number.start, number.length, any(edges));
    } else if (choice == 3 && !strings.empty()) {
        const Token from = any(strings);
        const Token to = any(strings);
        text.replace(to.start, to.length, text.substr(from.start, from.length));
    } else {
        return LLVMFuzzerMutate(data, size, room);
    }
    return text.copy(data, room);
}
