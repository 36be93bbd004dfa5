// SPDX-License-Identifier: MIT
// Takes the place of `std::sort`, of which libc++ makes some 4 kB for each type and order. No answer depends
// on the algorithm, or platforms would differ already.
#pragma once

#include <algorithm>
#include <functional>

namespace std {

/// Shell's sort. Each gap is 5/11 of the last, which leaves a short list to one pass of insertion.
template <class Iterator, class Less = less<>>
void small_sort(Iterator first, Iterator last, Less isLess = {}) {
    const ptrdiff_t size = last - first;
    for (ptrdiff_t gap = size; gap > 1;) {
        gap = gap < 11 ? 1 : gap / 11 * 5 | 1;
        for (ptrdiff_t next = gap; next < size; ++next) {
            auto item = std::move(first[next]);
            ptrdiff_t hole = next;
            for (; hole >= gap && isLess(item, first[hole - gap]); hole -= gap)
                first[hole] = std::move(first[hole - gap]);
            first[hole] = std::move(item);
        }
    }
}

}  // namespace std

#define sort small_sort
