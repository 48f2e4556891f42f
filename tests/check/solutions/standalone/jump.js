// A correct solution of kattis-knightjump, in JavaScript.
"use strict";

const { stdin, stdout } = require("process");
const downs = [1, 2, -1, -2, 1, 2, -1, -2];
const rights = [2, 1, 2, 1, -2, -1, -2, -1];

let text = "";
stdin.on("data", (chunk) => (text += chunk));
stdin.on("end", () => {
  const rows = text.trim().split(/\s+/).slice(1);
  const distance = rows.map((row) => Array(row.length).fill(-1));
  const first = rows.findIndex((row) => row.includes("K"));
  const queue = [[first, rows[first].indexOf("K")]];
  distance[first][queue[0][1]] = 0;
  for (const [row, col] of queue) {
    for (let i = 0; i < 8; i++) {
      const [r, c] = [row + downs[i], col + rights[i]];
      if (distance[r]?.[c] !== -1 || rows[r][c] === "#") continue;
      distance[r][c] = distance[row][col] + 1;
      queue.push([r, c]);
    }
  }
  stdout.write(`${distance[0][0]}\n`);
});
