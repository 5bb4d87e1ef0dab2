#include "core/render/raster/workers.h"

namespace dabble {

Workers::Workers(int count) {
    for (int number = 1; number < count; ++number)
        m_threads.emplace_back([this, number] { serve(number); });
}

Workers::~Workers() {
    {
        const std::lock_guard lock(m_mutex);
        m_stopping = true;
    }
    m_changed.notify_all();
    for (std::thread& thread : m_threads)
        thread.join();
}

void Workers::run(const std::function<void(int)>& job) {
    std::unique_lock lock(m_mutex);
    m_job = &job;
    m_busy = m_threads.size();
    ++m_round;
    lock.unlock();
    m_changed.notify_all();
    job(0);
    lock.lock();
    m_changed.wait(lock, [this] { return m_busy == 0; });
}

void Workers::serve(int number) {
    std::unique_lock lock(m_mutex);
    for (std::uint64_t served = 0;; ++served) {
        m_changed.wait(lock, [&] { return m_stopping || m_round != served; });
        if (m_stopping)
            return;
        lock.unlock();
        (*m_job)(number);
        lock.lock();
        --m_busy;
        m_changed.notify_all();
    }
}

} // namespace dabble
