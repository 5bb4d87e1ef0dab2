#pragma once

#include "editor/formats/progress.h"

#include <QThreadPool>
#include <future>
#include <optional>

class QWidget;

namespace dabble {

/// Work on another thread. Dropping a job cancels it without waiting, so the work must own all that
/// it uses.
template <class T> class Job {
public:
    template <class Work> explicit Job(Work work) {
        auto task = std::make_shared<std::packaged_task<T(const Progress&)>>(std::move(work));
        m_result = task->get_future();
        QThreadPool::globalInstance()->start([task, progress = m_progress] { (*task)(progress); });
    }
    ~Job() { m_progress.cancel(); }
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    const Progress& progress() const { return m_progress; }
    bool isDoneWithin(int milliseconds) const {
        return m_result.wait_for(std::chrono::milliseconds(milliseconds)) ==
               std::future_status::ready;
    }
    /// Once. Throws what the work threw.
    T take() { return m_result.get(); }

private:
    Progress m_progress;
    std::future<T> m_result;
};

/// Shows a bar until `isDone`. Returns false if the user cancels.
bool showProgress(QWidget* parent, const QString& label, const Progress& progress,
                  const std::function<bool()>& isDone);

/// Runs `work` as a `Job`, with a bar if it takes long. None if the user cancels.
template <class Work> auto runWithProgress(QWidget* parent, const QString& label, Work work) {
    using Result = std::invoke_result_t<Work, const Progress&>;
    Job<Result> job(std::move(work));
    const bool isDone = job.isDoneWithin(400) || showProgress(parent, label, job.progress(),
                                                              [&] { return job.isDoneWithin(0); });
    return isDone ? std::optional(job.take()) : std::nullopt;
}

} // namespace dabble
