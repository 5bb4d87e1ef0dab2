#include "editor/formats/export/js/model_search.h"

#include <array>
#include <cmath>
#include <numeric>

namespace dabble {

namespace {

/// About a second of a browser's time.
constexpr std::size_t mostDecoderLookups = 20'000'000;
constexpr std::size_t mostSearchEffort = 1'500'000'000;
constexpr int mostSearchTrials = 2500;
constexpr std::size_t searchMarks = 8;

constexpr ContextLink newChain{};

constexpr ContextLink comparing(int columns, int rows) {
    return {columns, rows, 0, true};
}

/// Chains that suit most pixel art, cut evenly to `most` links in all.
std::vector<ContextLink> usualLinks(std::size_t most) {
    std::vector<std::vector<ContextLink>> chains = {
        {comparing(1, 0),
         comparing(0, 1),
         comparing(1, 1),
         comparing(-1, 1),
         comparing(0, 2),
         comparing(2, 0),
         {0, 3},
         {2, 1}},
        {newChain, {1, 0}, {0, 1}, {1, 1}, {-1, 1}, {-2, 1}, {0, 2}, {2, 0}, {-1, 2}},
        {newChain, {0, 1}, {-1, 1}, {-1, 2}, comparing(1, 2)},
        {newChain, {1, 0}, {2, 0}, {4, 0}, {3, 0}},
    };
    if (most < 16)
        chains.resize(2);
    for (;;) {
        std::vector<ContextLink> links;
        for (const auto& chain : chains)
            links.insert(links.end(), chain.begin(), chain.end());
        if (links.size() <= most)
            return links;
        std::max_element(chains.begin(), chains.end(), [](const auto& a, const auto& b) {
            return a.size() < b.size();
        })->pop_back();
    }
}

/// The zipped bytes that the model's links and parameters add to the decoder.
double textBytesOf(const ContextModel& model) {
    double bytes = 0;
    for (const ContextLink& link : model.links) {
        const int terms = (link.columns != 0) + (link.rows != 0) + (link.strides != 0);
        bytes += 0.7 + 0.5 * terms + (link.rows > 1 ? 0.7 : 0) + (link.compares ? 0.3 : 0);
    }
    const bool hasStride = std::any_of(model.links.begin(), model.links.end(),
                                       [](const ContextLink& link) { return link.strides != 0; });
    return bytes + (hasStride ? 4 : 0);
}

class ModelMutator {
public:
    ContextModel changed(ContextModel model) {
        std::vector<ContextLink>& links = model.links;
        const auto place = links.begin() + below(std::ssize(links));
        switch (below(12)) {
        case 0:
            model.prior = std::max(1, model.prior + (below(2) == 0 ? 1 : -1));
            break;
        case 1:
        case 2:
            *place = anyLink();
            break;
        case 3:
        case 4:
            links.erase(place);
            break;
        case 5:
            place->compares = !place->compares && !place->startsChain();
            break;
        case 6:
            if (place + 1 != links.end())
                std::iter_swap(place, place + 1);
            break;
        case 7:
            links.push_back(newChain);
            for (int count = 1 + below(3); count > 0; --count)
                links.push_back(anyLink());
            break;
        case 8: // Only the end of a chain changes, so this is the likeliest to help.
            links.insert(std::find(place + 1, links.end(), newChain), anyLink());
            break;
        case 9:
            links.insert(place, newChain);
            break;
        default:
            links.insert(place, anyLink());
        }
        return model;
    }

private:
    int below(std::ptrdiff_t count) {
        m_state = m_state * 6364136223846793005U + 1442695040888963407U;
        return static_cast<int>((m_state >> 33) % static_cast<std::uint64_t>(count));
    }

    ContextLink anyLink() {
        // The nearest offsets are listed twice, to be picked more often. A stride minus a column or
        // a row is a neighbour that is not yet decoded, as it was in the last frame.
        constexpr auto near = std::to_array<ContextLink>(
            {{1, 0},    {0, 1},    {1, 1},     {-1, 1},    {1, 0},    {0, 1},    {1, 1},   {-1, 1},
             {2, 0},    {0, 2},    {2, 1},     {-2, 1},    {1, 2},    {-1, 2},   {2, 2},   {-2, 2},
             {3, 0},    {0, 3},    {-3, 1},    {4, 0},     {0, 4},    {8, 0},    {16, 0},  {0, 16},
             {0, 0, 1}, {0, 0, 1}, {-1, 0, 1}, {0, -1, 1}, {1, 0, 1}, {0, 1, 1}, {0, 0, 2}});
        ContextLink link = near[static_cast<std::size_t>(below(std::ssize(near)))];
        link.compares = below(3) == 0;
        return link;
    }

    std::uint64_t m_state = 1;
};

} // namespace

std::size_t questionCount(const std::vector<Plane>& planes, bool countsUp) {
    std::size_t count = 0;
    for (const Plane& plane : planes)
        count += countsUp ? std::accumulate(plane.values.begin(), plane.values.end(),
                                            plane.values.size())
                          : plane.values.size() * static_cast<std::size_t>(plane.bits());
    return count;
}

ModelSearch::ModelSearch(const std::vector<Plane>& planes, bool countsUp, std::size_t thinning) {
    constexpr std::size_t band = 2048;
    std::size_t passed = 0;
    for (const Plane& plane : planes) {
        const int half = 1 << (plane.bits() - 1);
        for (std::uint32_t at = 0; at < plane.values.size(); ++at)
            if (passed++ / band % thinning == 0)
                forEachQuestion(countsUp, plane.values[at], half, [&](int guess, bool answer) {
                    m_questions.push_back({&plane, at, guess, answer});
                });
    }
    const std::size_t all = questionCount(planes, countsUp);
    m_scale = static_cast<double>(all) / static_cast<double>(m_questions.size());
    m_mostLinks = std::clamp<std::size_t>(mostDecoderLookups / all, 5, 48);
    m_model = {.countsUp = countsUp, .links = usualLinks(m_mostLinks)};
    m_costs = costsOf(m_model);
}

std::vector<const ModelSearch::Column*> ModelSearch::columnsOf(const ContextModel& model) {
    constexpr std::size_t mostKept = 16'000'000;
    constexpr std::size_t effortOfHashing = 6;
    if (m_columns.size() * m_questions.size() > mostKept)
        m_columns.clear();
    std::vector<const Column*> columns;
    columns.reserve(model.links.size());
    Chain chain;
    for (const ContextLink& link : model.links) {
        if (link.startsChain())
            chain.clear();
        const Column* before = chain.empty() ? nullptr : columns.back();
        chain.emplace_back(link.columns, link.rows, link.strides, link.compares);
        Column& column = m_columns[chain];
        columns.push_back(&column);
        if (column.size > 0)
            continue;
        ContextNumbers numbers;
        column.contexts.resize(m_questions.size());
        for (std::size_t i = 0; i < m_questions.size(); ++i) {
            const auto& [plane, at, guess, answer] = m_questions[i];
            const std::uint64_t key = contextKey(before ? before->contexts[i] : 0, 0,
                                                 link.backIn(*plane), plane->values, at, guess);
            column.contexts[i] = numbers.numberOf(static_cast<std::uint32_t>(key));
        }
        column.size = numbers.size();
        m_effort += effortOfHashing * m_questions.size();
    }
    return columns;
}

std::vector<double> ModelSearch::costsOf(const ContextModel& model) {
    using Counts = std::vector<std::array<float, 2>>;
    const auto prior = static_cast<float>(model.prior);
    std::vector<std::pair<const std::uint32_t*, Counts>> links;
    links.reserve(model.links.size());
    for (const Column* column : columnsOf(model))
        links.emplace_back(column->contexts.data(), Counts(column->size, {prior, prior}));

    std::vector<double> costs;
    double likelihood = 1; // Times two to the power of minus `bits`, for log2 differs by platform.
    double bits = 0;
    for (std::size_t i = 0; costs.size() < searchMarks;) {
        const std::size_t end = m_questions.size() * (costs.size() + 1) / searchMarks;
        m_effort += (end - i) * links.size();
        int exponent = 0;
        for (; i < end; ++i) {
            double no = 1;
            double yes = 1;
            for (const auto& [contexts, counts] : links) {
                no *= counts[contexts[i]][0];
                yes *= counts[contexts[i]][1];
            }
            const std::size_t answer = m_questions[i].answer ? 1 : 0;
            const double right = std::max((answer != 0 ? yes : no) / (no + yes), 1e-8);
            if (right < 0.999)
                for (auto& [contexts, counts] : links)
                    counts[contexts[i]][answer] += static_cast<float>(1 - right);
            likelihood *= right;
            if (likelihood < 1e-200 || i + 1 == end) {
                likelihood = std::frexp(likelihood, &exponent);
                bits -= exponent;
            }
        }
        const double share = static_cast<double>(costs.size() + 1) / searchMarks;
        costs.push_back((bits + 2 - 2 * likelihood) / 8 * m_scale + textBytesOf(model) * share);
        if (!m_costs.empty() && costs.back() > m_costs[costs.size() - 1] + 0.002 * bytes() + 1)
            break;
    }
    return costs;
}

void ModelSearch::improve(const JobProgress& progress) {
    ModelMutator mutator;
    for (int trial = 0; trial < mostSearchTrials && m_effort < mostSearchEffort; ++trial) {
        progress.report(std::max(static_cast<double>(m_effort) / mostSearchEffort,
                                 static_cast<double>(trial) / mostSearchTrials),
                        1);
        ContextModel tried = mutator.changed(m_model);
        if (tried.links.empty() || tried.links.size() > m_mostLinks)
            continue;
        std::vector<double> costs = costsOf(tried);
        if (costs.size() == searchMarks && costs.back() < bytes()) {
            m_model = std::move(tried);
            m_costs = std::move(costs);
        }
    }
}

} // namespace dabble
