#pragma once

#include <memory>

namespace dabble {

/// A copy-on-write value: copies share it until one is edited. Sharing makes a snapshot of a
/// project cheap, and lets a cache or a save detect an unchanged value by comparing pointers.
template <class T> class Shared {
public:
    Shared();
    // NOLINTNEXTLINE(google-explicit-constructor): it stands in for a T
    Shared(T value);

    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }
    const T* get() const { return m_value.get(); }

    /// The reference must not be used after this handle is next copied.
    T& edit();

    bool operator==(const Shared& other) const;

private:
    std::shared_ptr<T> m_value;
};

// These are not inline, so that `extern template` can compile them once for a large `T`.

template <class T> Shared<T>::Shared() : m_value(std::make_shared<T>()) {}

template <class T> Shared<T>::Shared(T value) : m_value(std::make_shared<T>(std::move(value))) {}

template <class T> T& Shared<T>::edit() {
    if (m_value.use_count() > 1)
        m_value = std::make_shared<T>(*m_value);
    return *m_value;
}

template <class T> bool Shared<T>::operator==(const Shared& other) const {
    return m_value == other.m_value || *m_value == *other.m_value;
}

} // namespace dabble
