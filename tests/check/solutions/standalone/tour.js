// A correct solution of boj-16952, in JavaScript. A step costs 1000, and a switch one more.
"use strict";

const STEP = 1000;
const SWITCH = 1001;

/**
 * @param {number} side
 * @param {number[]} numbers
 * @returns {number}
 */
function cheapestTour(side, numbers) {
  // A state is 3 * cell + piece.
  const states = Array.from({ length: 3 * side * side }, (_, state) => state);
  const edges = states.map((from) =>
    states.flatMap((to) => {
      const [a, b] = [Math.floor(from / 3), Math.floor(to / 3)];
      const down = Math.abs(Math.floor(a / side) - Math.floor(b / side));
      const right = Math.abs((a % side) - (b % side));
      if (a === b) return [[to, SWITCH]];
      const canMove = [down * right === 2, down === right, down * right === 0][from % 3];
      return canMove && from % 3 === to % 3 ? [[to, STEP]] : [];
    }),
  );
  let costs = [0, 0, 0];
  for (let number = 1; number < side * side; number++) {
    const best = states.map(() => Infinity);
    const queue = [0, 1, 2].map((piece) => 3 * numbers.indexOf(number) + piece);
    for (const state of queue) best[state] = costs[state % 3];
    for (const state of queue) {
      for (const [next, price] of edges[state]) {
        if (best[state] + price >= best[next]) continue;
        best[next] = best[state] + price;
        queue.push(next);
      }
    }
    costs = best.splice(3 * numbers.indexOf(number + 1), 3);
  }
  return Math.min(...costs);
}

const words = [];
require("readline")
  .createInterface({ input: require("process").stdin })
  .on("line", (line) => words.push(...line.trim().split(" ").map(Number)))
  .on("close", () => {
    const cost = cheapestTour(words[0], words.slice(1));
    console.log(Math.floor(cost / STEP), cost % STEP);
  });
