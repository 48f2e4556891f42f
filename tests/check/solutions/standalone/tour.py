"""A correct solution of boj-16952, in Python. A step costs 1000, and a switch one more."""

import heapq
import sys

STEP, SWITCH = 1000, 1001
read = sys.stdin.readline
side = int(read())
numbers = [int(word) for _ in range(side) for word in read().split()]
cells = range(side * side)


def can_move(piece: int, start: int, end: int) -> bool:
    down, right = abs(start // side - end // side), abs(start % side - end % side)
    return start != end and (down * right == 2, down == right, down * right == 0)[piece]


# A state is 3 * cell + piece.
moves = [[3 * b + p for b in cells if can_move(p, a, b)] for a in cells for p in range(3)]


def leg(start: int, costs: list[int], end: int) -> list[int]:
    best = {3 * start + piece: cost for piece, cost in enumerate(costs)}
    heap = sorted((cost, state) for state, cost in best.items())
    arrived = {}
    while len(arrived) < 3:
        cost, state = heapq.heappop(heap)
        if state // 3 == end:
            arrived.setdefault(state % 3, cost)
        switches = range(state - state % 3, state - state % 3 + 3)
        for targets, total in ((moves[state], cost + STEP), (switches, cost + SWITCH)):
            for target in targets:
                if total < best.get(target, 10**9):
                    best[target] = total
                    heapq.heappush(heap, (total, target))
    return [arrived[piece] for piece in range(3)]


costs = [0, 0, 0]
for number in range(1, side * side):
    costs = leg(numbers.index(number), costs, numbers.index(number + 1))
print(*divmod(min(costs), STEP))
