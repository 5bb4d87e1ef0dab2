#pragma once

#include <algorithm>
#include <vector>

namespace dabble {

/// Adds `fresh` to a list that is sorted by `less`. It compares only as a binary search does, and
/// moves each old item at most once.
template <class Less>
void insertSorted(std::vector<std::size_t>& list, std::vector<std::size_t> fresh, Less less) {
    if (!std::is_sorted(fresh.begin(), fresh.end(), less))
        std::sort(fresh.begin(), fresh.end(), less);
    const auto old = std::ssize(list);
    list.resize(list.size() + fresh.size());
    auto unmoved = list.begin() + old;
    auto filled = list.end();
    for (; !fresh.empty(); fresh.pop_back()) {
        const auto place = std::upper_bound(list.begin(), unmoved, fresh.back(), less);
        filled = std::move_backward(place, unmoved, filled);
        *--filled = fresh.back();
        unmoved = place;
    }
}

/// Erases the run of entries from `first` on that `belongs` is true of.
template <class Sorted, class Belongs>
void eraseRun(Sorted& entries, const typename Sorted::key_type& first, Belongs belongs) {
    for (auto entry = entries.lower_bound(first); entry != entries.end() && belongs(*entry);)
        entry = entries.erase(entry);
}

} // namespace dabble
