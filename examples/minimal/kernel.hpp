#pragma once

#include <numeric>

// Independent partial sums let the processor overlap its additions.
template <int Lanes, class T>
T sum(const T* items, long size) {
  T partial[Lanes] = {};
  for (; size >= Lanes; size -= Lanes, items += Lanes) {
    for (int lane = 0; lane < Lanes; ++lane) partial[lane] += items[lane];
  }
  return std::accumulate(items, items + size, std::accumulate(partial, partial + Lanes, T{}));
}
