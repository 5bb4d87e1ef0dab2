#pragma once

#include "editor/formats/export/js/context_model.h"

#include <tuple>

namespace dabble {

/// How many questions it takes to find every value.
std::size_t questionCount(const std::vector<Plane>& planes, bool countsUp);

/// Searches for the context model that codes the planes smallest, sampling bands of large planes.
/// Effort is counted and not timed, so the same planes always give the same model.
class ModelSearch {
public:
    /// The search samples one band in every `thinning`.
    ModelSearch(const std::vector<Plane>& planes, bool countsUp, std::size_t thinning);

    const ContextModel& model() const { return m_model; }
    /// The estimated coded size of all the planes, including the model's own text.
    double bytes() const { return m_costs.back(); }

    /// Makes small changes to the model, and keeps those that help.
    void improve(const JobProgress& progress);

private:
    struct Question {
        const Plane* plane;
        std::uint32_t at;
        int guess;
        bool answer;
    };
    /// The number of one link's context for each question.
    struct Column {
        std::vector<std::uint32_t> contexts;
        std::size_t size = 0;
    };
    /// A link, with those before it in its chain.
    using Chain = std::vector<std::tuple<int, int, int, bool>>;

    std::vector<const Column*> columnsOf(const ContextModel& model);
    /// The bytes used up to each of several marks. Stops early if the model is far behind the best.
    std::vector<double> costsOf(const ContextModel& model);

    std::vector<Question> m_questions;
    double m_scale = 1; ///< The number of all questions divided by the number sampled.
    std::size_t m_mostLinks = 0;
    std::map<Chain, Column> m_columns;
    std::size_t m_effort = 0; ///< Contexts looked up.
    ContextModel m_model;
    std::vector<double> m_costs;
};

} // namespace dabble
