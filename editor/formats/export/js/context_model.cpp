#include "editor/formats/export/js/context_model.h"

#include <array>
#include <cmath>
#include <utility>

namespace dabble {

namespace {

class RangeWriter {
public:
    /// Returns the share of the range that stood for the other answer.
    double write(bool answer, double odds) {
        for (; m_range < 10'000'000; m_range *= 64)
            m_digits += '\0';
        const auto no = static_cast<int>((m_range - 2) / (odds + 1)) | 1;
        const int wrong = answer ? no : m_range - no;
        const double share = static_cast<double>(wrong) / m_range;
        if (answer)
            add(no);
        m_range -= wrong;
        return share;
    }

    double bytes() const {
        return (6 * static_cast<double>(m_digits.size()) - std::log2(m_range)) / 8;
    }

    /// Picks the number in the range that ends in the most zeros, which the decoder can assume.
    std::string finish() {
        add(m_range - 1);
        for (int rest = m_range; rest >= 64; rest /= 64)
            m_digits.pop_back();
        for (char& digit : m_digits)
            if (digit != ('\\' & 63) && digit != 63)
                digit = static_cast<char>(digit + 64);
        return m_digits;
    }

private:
    void add(int carry) {
        for (auto digit = m_digits.rbegin(); carry > 0; ++digit) {
            carry += *digit;
            *digit = static_cast<char>(carry % 64);
            carry /= 64;
        }
    }

    std::string m_digits;
    int m_range = 1;
};

} // namespace

ContextNumbers::Entry& ContextNumbers::entryFor(std::uint32_t key) {
    std::size_t at = key * 0x9e3779b1U >> m_shift;
    while (m_entries[at].key != key && m_entries[at].key != Entry().key)
        at = (at + 1) & (m_entries.size() - 1);
    return m_entries[at];
}

std::uint32_t ContextNumbers::numberOf(std::uint32_t key) {
    Entry& entry = entryFor(key);
    if (entry.key == key)
        return entry.number;
    entry = {key, m_size++};
    if (m_size > m_entries.size() / 2) {
        --m_shift;
        for (const Entry& old : std::exchange(m_entries, std::vector<Entry>(2 * m_entries.size())))
            if (old.key != Entry().key)
                entryFor(old.key) = old;
    }
    return m_size - 1;
}

ArithmeticCode encodePlanes(const std::vector<Plane>& planes, const ContextModel& model,
                            const JobProgress& progress) {
    const double prior = model.prior;
    ContextNumbers numbers;
    std::vector<std::array<double, 2>> counts;
    std::vector<std::uint32_t> chosen(model.links.size());
    RangeWriter writer;
    ArithmeticCode code;
    for (const Plane& plane : planes) {
        const double before = writer.bytes();
        const int half = 1 << (plane.bits() - 1);
        for (std::size_t at = 0; at < plane.values.size(); ++at) {
            if (at % 4096 == 0)
                progress.report(static_cast<double>(code.bytes.size()),
                                static_cast<double>(planes.size()));
            forEachQuestion(model.countsUp, plane.values[at], half, [&](int guess, bool answer) {
                std::uint64_t key = 1;
                for (std::size_t i = 0; i < chosen.size(); ++i) {
                    key =
                        contextKey(key, i, model.links[i].backIn(plane), plane.values, at, guess) %
                        model.slotCount;
                    chosen[i] = numbers.numberOf(static_cast<std::uint32_t>(key));
                }
                counts.resize(numbers.size(), {prior, prior});
                double odds = 1;
                for (const std::uint32_t context : chosen)
                    odds *= counts[context][1] / counts[context][0];
                const double error = writer.write(answer, odds);
                for (const std::uint32_t context : chosen)
                    counts[context][answer ? 1 : 0] += error;
            });
        }
        code.bytes.push_back(writer.bytes() - before);
    }
    code.digits = writer.finish();
    return code;
}

} // namespace dabble
