#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace dabble {

/// A thread pool for drawing. The caller counts as one thread, so a count of 1 starts none.
class Workers {
public:
    explicit Workers(int count);
    ~Workers();
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;

    int count() const { return static_cast<int>(m_threads.size()) + 1; }

    /// Calls `job` once with each number below `count()`, and returns when all are done.
    void run(const std::function<void(int)>& job);

private:
    void serve(int number);

    std::vector<std::thread> m_threads;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    const std::function<void(int)>* m_job = nullptr;
    std::uint64_t m_round = 0;
    std::size_t m_busy = 0;
    bool m_stopping = false;
};

} // namespace dabble
