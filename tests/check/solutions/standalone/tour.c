// A correct solution of boj-16952, in C. A step costs 1000, and a switch one more.
#include <stdio.h>
#include <stdlib.h>

enum { STEP = 1000, SWITCH = 1001, NEVER = 1000000000 };

static int side;

// A state is 3 * cell + piece.
static int price(int from, int to) {
  const int down = abs(from / 3 / side - to / 3 / side);
  const int right = abs(from / 3 % side - to / 3 % side);
  const int can_move[3] = {down * right == 2, down == right, down * right == 0};
  if (from / 3 == to / 3) return SWITCH;
  return from % 3 == to % 3 && can_move[from % 3] ? STEP : NEVER;
}

int main(void) {
  static int cell_of[101];
  static int cost[300][300];
  if (scanf("%d", &side) != 1) return 1;
  for (int cell = 0, number = 0; scanf("%d", &number) == 1; ++cell) cell_of[number] = cell;
  const int states = 3 * side * side;
  for (int i = 0; i < states * states; ++i)
    cost[i / states][i % states] = price(i / states, i % states);
  for (int via = 0; via < states; ++via) {
    for (int from = 0; from < states; ++from) {
      for (int to = 0; to < states; ++to) {
        const int sum = cost[from][via] + cost[via][to];
        cost[from][to] = sum < cost[from][to] ? sum : cost[from][to];
      }
    }
  }
  int best[101][3] = {{0}};
  int least = NEVER;
  for (int number = 2; number <= side * side; ++number) {
    for (int piece = 0; piece < 3; ++piece) {
      int* const here = &best[number][piece];
      *here = NEVER;
      for (int last = 0; last < 3; ++last) {
        const int leg = cost[3 * cell_of[number - 1] + last][3 * cell_of[number] + piece];
        if (best[number - 1][last] + leg < *here) *here = best[number - 1][last] + leg;
      }
      if (number == side * side && *here < least) least = *here;
    }
  }
  printf("%d %d\n", least / STEP, least % STEP);
}
