// A correct solution of kattis-knightjump, in C++.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int side = 0;
  cin >> side;
  vector<string> rows(side);
  vector<vector<int>> moves(side, vector<int>(side, -1));
  queue<pair<int, int>> frontier;
  for (int row = 0; row < side; ++row) {
    cin >> rows[row];
    const size_t col = rows[row].find('K');
    if (col == string::npos) continue;
    moves[row][col] = 0;
    frontier.emplace(row, col);
  }
  for (; !frontier.empty(); frontier.pop()) {
    const auto [row, col] = frontier.front();
    for (int r = max(row - 2, 0); r <= min(row + 2, side - 1); ++r) {
      for (int c = max(col - 2, 0); c <= min(col + 2, side - 1); ++c) {
        if (abs((r - row) * (c - col)) != 2 || rows[r][c] == '#' || moves[r][c] >= 0) continue;
        moves[r][c] = moves[row][col] + 1;
        frontier.emplace(r, c);
      }
    }
  }
  cout << moves[0][0] << '\n';
}
