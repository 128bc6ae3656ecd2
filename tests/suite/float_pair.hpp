// A value type of a user's own, with all that the studies ask of one.
#pragma once

struct float_pair {
  float_pair() = default;
  constexpr explicit float_pair(float number) : x(number), y(2 * number) {}
  constexpr float_pair(float first, float second) : x(first), y(second) {}

  friend constexpr float_pair operator+(float_pair a, float_pair b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr float_pair operator-(float_pair a, float_pair b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr bool operator==(float_pair a, float_pair b) { return a.x == b.x && a.y == b.y; }
  friend constexpr bool operator<(float_pair a, float_pair b) { return a.x < b.x; }

  float x;
  float y;
};
