#pragma once

#include "editor/jobs/latest_job_runner.h"

#include <optional>

class QWidget;

namespace dabble {

/// Shows a bar until the runner's work is delivered, or the user cancels it.
void showProgress(QWidget* parent, const QString& label, LatestJobRunner& runner);

/// Runs `work` in the background, with a bar if it takes long. None if the user cancels. Throws
/// what the work throws.
template <class Work> auto runWithProgress(QWidget* parent, const QString& label, Work work) {
    using Result = std::invoke_result_t<Work, const JobProgress&>;
    constexpr int patienceMilliseconds = 400;
    std::optional<Result> result;
    std::exception_ptr failure;
    LatestJobRunner runner;
    runner.run(
        std::move(work), [&](Result made) { result = std::move(made); },
        [&](const std::exception_ptr& thrown) { failure = thrown; });
    if (!runner.finishWithin(patienceMilliseconds))
        showProgress(parent, label, runner);
    if (failure)
        std::rethrow_exception(failure);
    return result;
}

} // namespace dabble
