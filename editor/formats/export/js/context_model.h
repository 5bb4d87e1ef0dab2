#pragma once

#include "editor/formats/export/js/plane.h"
#include "editor/jobs/job_progress.h"

namespace dabble {

/// One step in a chain of contexts: extends the previous context with the value that lies this many
/// columns, rows and strides back. A link with no distance starts a new chain from the guess alone.
struct ContextLink {
    int columns = 0;
    int rows = 0;
    int strides = 0;
    /// Use only whether that value is below, at or above the guess, which suits any colour.
    bool compares = false;

    bool operator==(const ContextLink&) const = default;
    bool startsChain() const { return columns == 0 && rows == 0 && strides == 0; }
    /// The distance back in values, negative if `compares`, as the decoder's list stores it.
    int backIn(const Plane& plane) const {
        return (columns + rows * plane.width + strides * plane.stride) * (compares ? -1 : 1);
    }
};

/// Each value is coded as yes-or-no questions. Each context holds two sums: the model's total error
/// when the answer was no, and when it was yes. The odds are the product of the contexts' ratios.
/// This is logistic regression with a falling rate, but without exp or log, on which engines
/// differ.
struct ContextModel {
    /// If true, the questions are "above 0?", "above 1?" and so on. If false, each asks for one
    /// bit.
    bool countsUp = true;
    int prior = 4;
    std::uint64_t slotCount = 1'000'000'000; ///< Keys are taken modulo this.
    std::vector<ContextLink> links{};
};

/// Calls `ask(guess, answer)` for each question that finds `value`, which is below 2 × `half`.
template <class Ask> void forEachQuestion(bool countsUp, int value, int half, Ask ask) {
    if (countsUp)
        for (int guess = 0; guess <= value; ++guess)
            ask(guess, value > guess);
    else
        for (int step = half; step > 0; step /= 2)
            ask((value & -(2 * step)) | step, (value & step) != 0);
}

/// The key of the context that the link numbered `link` makes from `key`, for the value at `at`.
/// The caller reduces the key modulo the model's `slotCount`.
inline std::uint64_t contextKey(std::uint64_t key, std::size_t link, int back,
                                const std::vector<int>& values, std::size_t at, int guess) {
    const auto distance = static_cast<std::size_t>(std::abs(back));
    int seen = 0;
    if (back == 0)
        seen = guess;
    else if (distance <= at)
        seen = back > 0 ? values[at - distance] : std::clamp(values[at - distance] - guess, -1, 1);
    return (back == 0 ? link : key) * 467 + static_cast<std::uint64_t>(seen + 1);
}

/// Numbers keys from 0, in the order in which they first come.
class ContextNumbers {
public:
    std::uint32_t numberOf(std::uint32_t key);
    std::size_t size() const { return m_size; }

private:
    struct Entry {
        std::uint32_t key = UINT32_MAX;
        std::uint32_t number = 0;
    };

    Entry& entryFor(std::uint32_t key);

    std::vector<Entry> m_entries = std::vector<Entry>(1024);
    int m_shift = 22;
    std::uint32_t m_size = 0;
};

struct ArithmeticCode {
    /// ASCII that needs no escape. Each character carries its low six bits.
    std::string digits;
    std::vector<double> bytes; ///< The coded size of each plane.
};

/// What `resources/decoder/arithmetic.js` decodes.
ArithmeticCode encodePlanes(const std::vector<Plane>& planes, const ContextModel& model,
                            const JobProgress& progress);

} // namespace dabble
