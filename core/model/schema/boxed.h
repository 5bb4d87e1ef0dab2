#pragma once

#include <memory>

namespace dabble {

/// An optional value on the heap, for a large component that few entities have. Copies are deep.
template <class T> class Boxed {
public:
    Boxed() = default;
    // NOLINTNEXTLINE(google-explicit-constructor): it converts as `std::optional` does
    Boxed(const T& value) : m_value(new T(value)) {}
    Boxed(const Boxed& other) : m_value(other ? new T(*other) : nullptr) {}
    Boxed(Boxed&& other) noexcept = default;
    Boxed& operator=(const Boxed& other) { return *this = Boxed(other); }
    Boxed& operator=(Boxed&& other) noexcept = default;
    ~Boxed() = default;

    bool operator==(const Boxed& other) const {
        return m_value && other.m_value ? *m_value == *other.m_value : m_value == other.m_value;
    }
    explicit operator bool() const { return m_value != nullptr; }
    const T& operator*() const { return *m_value; }
    T& operator*() { return *m_value; }
    const T* operator->() const { return m_value.get(); }
    T* operator->() { return m_value.get(); }

    /// The value, or else a `T` at its defaults.
    const T& orDefault() const {
        static const T defaults;
        return m_value ? *m_value : defaults;
    }
    T& emplace() { return *(m_value = std::make_unique<T>()); }
    void reset() { m_value.reset(); }

private:
    std::unique_ptr<T> m_value;
};

} // namespace dabble
