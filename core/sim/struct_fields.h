#pragma once

// Visits the fields of a plain struct without a list of them, so that none can be left out.

#include <cstddef>

namespace dabble {

/// Converts to whichever field it is to initialise. It is only used where nothing is evaluated.
struct AnyField {
    // NOLINTNEXTLINE(google-explicit-constructor): converting is its purpose
    template <class T> operator T() const;
};

/// The number of fields of an aggregate, which is the most values that can initialise it.
template <class Struct, class... Counted> constexpr std::size_t fieldCount() {
    if constexpr (requires { Struct{Counted()..., AnyField()}; })
        return fieldCount<Struct, Counted..., AnyField>();
    else
        return sizeof...(Counted);
}

#define DABBLE_FIELDS(count, ...)                                                                  \
    if constexpr (fields == (count)) {                                                             \
        const auto& [__VA_ARGS__] = value;                                                         \
        visit(__VA_ARGS__);                                                                        \
    }

/// Calls `visit` once, with all the fields of `value` in order.
template <class Struct, class Visit> void visitFields(const Struct& value, Visit& visit) {
    constexpr std::size_t fields = fieldCount<Struct>();
    static_assert(fields >= 1 && fields <= 33,
                  "a struct of state needs 1 to 33 fields: group some in a struct of their own");
    // clang-format off
    DABBLE_FIELDS(1, a)
    DABBLE_FIELDS(2, a, b)
    DABBLE_FIELDS(3, a, b, c)
    DABBLE_FIELDS(4, a, b, c, d)
    DABBLE_FIELDS(5, a, b, c, d, e)
    DABBLE_FIELDS(6, a, b, c, d, e, f)
    DABBLE_FIELDS(7, a, b, c, d, e, f, g)
    DABBLE_FIELDS(8, a, b, c, d, e, f, g, h)
    DABBLE_FIELDS(9, a, b, c, d, e, f, g, h, i)
    DABBLE_FIELDS(10, a, b, c, d, e, f, g, h, i, j)
    DABBLE_FIELDS(11, a, b, c, d, e, f, g, h, i, j, k)
    DABBLE_FIELDS(12, a, b, c, d, e, f, g, h, i, j, k, l)
    DABBLE_FIELDS(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
    DABBLE_FIELDS(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
    DABBLE_FIELDS(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
    DABBLE_FIELDS(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
    DABBLE_FIELDS(17, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
    DABBLE_FIELDS(18, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
    DABBLE_FIELDS(19, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s)
    DABBLE_FIELDS(20, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)
    DABBLE_FIELDS(21, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u)
    DABBLE_FIELDS(22, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v)
    DABBLE_FIELDS(23, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w)
    DABBLE_FIELDS(24, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x)
    DABBLE_FIELDS(25, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x,
                  y)
    DABBLE_FIELDS(26, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x,
                  y, z)
    DABBLE_FIELDS(27, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x,
                  y, z, a1)
    DABBLE_FIELDS(28, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x,
                  y, z, a1, a2)
    DABBLE_FIELDS(29, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x,
                  y, z, a1, a2, a3)
    DABBLE_FIELDS(30, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x,
                  y, z, a1, a2, a3, a4)
    DABBLE_FIELDS(31, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x,
                  y, z, a1, a2, a3, a4, a5)
    DABBLE_FIELDS(32, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x,
                  y, z, a1, a2, a3, a4, a5, a6)
    DABBLE_FIELDS(33, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x,
                  y, z, a1, a2, a3, a4, a5, a6, a7)
    // clang-format on
}

#undef DABBLE_FIELDS

} // namespace dabble
