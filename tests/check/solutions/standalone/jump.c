// A correct solution of kattis-knightjump, in C.
#include <stdio.h>

static const int downs[8] = {1, 2, -1, -2, 1, 2, -1, -2};
static const int rights[8] = {2, 1, 2, 1, -2, -1, -2, -1};
static char marks[100][101];
// One more than the distance, so that 0 means not reached.
static int level[100][100];
static int queue[100 * 100];

int main(void) {
  int side = 0;
  int end = 0;
  if (scanf("%d", &side) != 1) return 1;
  for (int cell = 0; cell < side * side; ++cell) {
    if (scanf(" %c", &marks[cell / side][cell % side]) != 1) return 1;
    if (marks[cell / side][cell % side] == 'K') queue[end++] = cell;
  }
  level[queue[0] / side][queue[0] % side] = 1;
  for (int next = 0; next < end; ++next) {
    for (int i = 0; i < 8; ++i) {
      const int row = queue[next] / side + downs[i];
      const int col = queue[next] % side + rights[i];
      if (row < 0 || row >= side || col < 0 || col >= side) continue;
      if (marks[row][col] == '#' || level[row][col] > 0) continue;
      level[row][col] = level[queue[next] / side][queue[next] % side] + 1;
      queue[end++] = row * side + col;
    }
  }
  printf("%d\n", level[0][0] - 1);
}
