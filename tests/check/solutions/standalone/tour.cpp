// A correct solution of boj-16952, in C++. A step costs 1000, and a switch one more.
#include <bits/stdc++.h>
using namespace std;

constexpr int STEP = 1000;
constexpr int SWITCH = 1001;

int main() {
  int side = 0;
  cin >> side;
  vector<int> numbers(side * side);
  for (int& number : numbers) cin >> number;

  // The cost, the numbers collected, the cell and the piece.
  using State = array<int, 4>;
  priority_queue<State, vector<State>, greater<>> heap;
  vector<int> best(101 * 100 * 3, INT_MAX);
  const auto offer = [&](int cost, int collected, int cell, int piece) {
    if (numbers[cell] == collected + 1) ++collected;
    int& known = best[(collected * 100 + cell) * 3 + piece];
    if (cost < known) heap.push({known = cost, collected, cell, piece});
  };
  const int start = static_cast<int>(find(numbers.begin(), numbers.end(), 1) - numbers.begin());
  for (int piece = 0; piece < 3; ++piece) offer(0, 1, start, piece);
  while (heap.top()[1] < side * side) {
    const auto [cost, collected, cell, piece] = heap.top();
    heap.pop();
    for (int other = 0; other < 3; ++other) offer(cost + SWITCH, collected, cell, other);
    for (int to = 0; to < side * side; ++to) {
      const int down = abs(cell / side - to / side);
      const int right = abs(cell % side - to % side);
      const array<bool, 3> can_move = {down * right == 2, down == right, down * right == 0};
      if (can_move[piece]) offer(cost + STEP, collected, to, piece);
    }
  }
  cout << heap.top()[0] / STEP << ' ' << heap.top()[0] % STEP << '\n';
}
