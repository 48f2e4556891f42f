"""A correct solution of kattis-knightjump, in Python."""

LEAPS = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if (a + b) % 2]

rows = open(0).read().split()[1:]
marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != "#"}
queue = [square for square, mark in marks.items() if mark == "K"]
distance = {queue[0]: 0}
for row, col in queue:
    for down, right in LEAPS:
        square = (row + down, col + right)
        if square in marks and square not in distance:
            distance[square] = distance[row, col] + 1
            queue.append(square)
print(distance.get((0, 0), -1))
