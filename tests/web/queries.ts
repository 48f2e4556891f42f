// Seeded queries of every kind that the engine answers.

const edge = 10n ** 18n;
const orthodox = ["knight", "king", "rook", "bishop", "queen"];
const fairy = ["camel", "zebra", "nN", "NN", "fN", "WfF", "1:4", "W3", "nZ", "amazon"];

class Random {
  constructor(private state: bigint) {}

  /** From 0 to `count - 1`, by the upper bits of a linear congruential generator. */
  big(count: bigint): bigint {
    this.state = BigInt.asUintN(128, this.state * 0x2360ed051fc65da44385df649fccf645n + 1n);
    return (this.state >> 64n) % count;
  }

  between(min: number, max: number): number {
    return min + Number(this.big(BigInt(max - min + 1)));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }

  list<Item>(min: number, max: number, item: () => Item): Item[] {
    return Array.from({ length: this.between(min, max) }, item);
  }
}

function walled(random: Random, side: number): object {
  const [rows, cols] = [random.between(2, side), random.between(2, side)];
  const square = () => [random.between(0, rows - 1), random.between(0, cols - 1)];
  const visit = random.list(2, 5, square);
  const walls = random
    .list(0, ((rows * cols) / 6) >> 0, square)
    .filter((wall) => wall.join() !== visit[0]?.join());
  const order = random.pick(["given", "given", "any"]);
  return {
    board: { rows, cols, walls, avoid: random.list(0, 2, square) },
    pieces: [...new Set(random.list(1, 3, () => random.pick([...orthodox, ...fairy])))],
    visit,
    order,
    count: order === "given",
  };
}

function priced(random: Random): object {
  const [rows, cols] = [random.between(3, 40), random.between(3, 40)];
  const square = () => [random.between(0, rows - 1), random.between(0, cols - 1)];
  const cost = () => random.pick([null, 0, 1, 1, 1, 2, 2, 5, 9, 200]);
  return {
    board: {
      costs: random.list(rows, rows, () => random.list(cols, cols, cost)),
      solid_corners: random.pick([true, false]),
    },
    pieces: ["king", "knight"],
    prices: { knight: random.between(1, 4) },
    budgets: { knight: random.between(0, 3) },
    mix: random.pick([true, false]),
    visit: random.list(2, 4, square),
    order: random.pick(["given", "any", "nearest"]),
  };
}

function position(random: Random): object {
  const square = () => `${random.pick(["a", "b", "d", "e", "h"])}${random.between(3, 8)}`;
  return {
    board: { fen: "4k2r/6p1/2n5/8/5b2/8/2P5/RNBQK3 w", safe: random.pick([true, false]) },
    visit: [random.pick(["a1", "b1", "c1", "d1", "e1"]), square()],
    captures: random.pick([true, false]),
    count: true,
  };
}

function tour(random: Random): object {
  const side = random.between(3, 12);
  const square = () => [random.between(0, side - 1), random.between(0, side - 1)];
  return {
    board: { rows: side, cols: side },
    pieces: ["knight", "bishop", "rook"],
    visit: random.list(5, 30, square),
  };
}

/** Squares at or near 10^18: far apart for the cost alone, or close together for the route too. */
function huge(random: Random, isFar: boolean): object {
  const side = random.pick([String(edge), "inf"]);
  const [low, high] = side === "inf" ? [-edge, edge] : [0n, edge - 1n];
  const near = () => high - random.big(40n);
  const anywhere = () => random.pick([low, high, low + random.big(high - low)]);
  const square = () => [0, 1].map(() => String(isFar ? anywhere() : near()));
  return {
    board: { rows: side, cols: side },
    pieces: [random.pick([...orthodox, "camel", "zebra", "1:4"])],
    visit: [square(), square()],
    route: !isFar,
  };
}

export function seededQueries(count: number): object[] {
  const random = new Random(1n);
  const kinds = [
    () => walled(random, 9),
    () => walled(random, 14),
    () => walled(random, 70),
    () => priced(random),
    () => position(random),
    () => tour(random),
    () => huge(random, true),
    () => huge(random, false),
  ];
  return Array.from({ length: count }, () => random.pick(kinds)());
}
