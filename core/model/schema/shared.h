#pragma once

#include <memory>

namespace dabble {

/// A copy-on-write value: copies share it until one is edited. Sharing makes a snapshot of a
/// project cheap, and lets a cache or a save detect an unchanged value by comparing pointers.
template <class T> class Shared {
public:
    Shared() : m_value(std::make_shared<T>()) {}
    // NOLINTNEXTLINE(google-explicit-constructor): it stands in for a T
    Shared(T value) : m_value(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }
    const T* get() const { return m_value.get(); }

    /// The reference must not be used after this handle is next copied.
    T& edit() {
        if (m_value.use_count() > 1)
            m_value = std::make_shared<T>(*m_value);
        return *m_value;
    }

    bool operator==(const Shared& other) const {
        return m_value == other.m_value || *m_value == *other.m_value;
    }

private:
    std::shared_ptr<T> m_value;
};

} // namespace dabble
