import type { InferInput } from "valibot";
import type { stateSchema } from "../../apps/web/page/state";
import { command } from "./command";
import { type App, expect, test } from "./fixtures";

type Explore = NonNullable<InferInput<typeof stateSchema>["explore"]>;

function puzzleOf(fen: string, start: string, goal: string) {
  const query = JSON.stringify({ board: { fen, safe: true }, visit: [start], goal });
  return { tab: "puzzles", puzzles: { query } } as const;
}

/** The rook on c7 guards the pawn on f7, so the queen must take the rook first. */
const twoCaptures = puzzleOf("8/2r2p2/8/8/5Q2/8/8/8", "f4", "capture-all");
const fromExplore = (explore: Explore) =>
  ({ tab: "puzzles", puzzles: { source: "explore" }, explore }) as const;

const status = (app: App) => app.page.locator(".puzzle-status");
const counter = (app: App) => app.page.getByLabel("Moves made");

async function tap(app: App, ...squares: string[]) {
  for (const name of squares) await app.square(name).click();
}

const composed = (...flags: string[]) => command(["compose", ...flags, "--lang", "en"]);

test("an unsafe move is taken back, with its attacker shown", async ({ app }) => {
  await app.open(twoCaptures);
  await expect(app.page.locator(".avoided")).toHaveCount(0);
  await tap(app, "f7");
  await expect(status(app)).toHaveText("Not safe: the rook on c7 attacks f7.");
  await expect(app.page.locator(".danger")).toHaveCount(2);
  await expect(counter(app)).toHaveText("0 / 2");
  await tap(app, "a1");
  await expect(status(app)).toContainText("does not move like that");
  await tap(app, "c7", "f7");
  await expect(status(app)).toContainText("Solved in 2 moves");
  await expect(app.page.locator(".moves-played")).toHaveText("1. Qxc7 2. Qxf7");
});

test("the end compares the moves with the best, and a hint leads back to it", async ({ app }) => {
  await app.open(twoCaptures);
  await tap(app, "e5");
  await app.button("Hint").click();
  await expect(status(app)).toContainText("Take back a move");
  await tap(app, "c7", "f7");
  await expect(status(app)).toHaveText("Done in 3 moves, but it can be done in 2 moves.");
  await app.button("Try again").click();
  await app.button("Hint").click();
  await expect(status(app)).toHaveText("Try c7.");
  await tap(app, "c7");
  await app.button("Take back").click();
  await expect(app.square("c7")).toHaveAccessibleName(/black rook/);
  await app.button("Solution").click();
  await expect(status(app)).toContainText("1. Qxc7 2. Qxf7");
  await app.button("To the beginning").click();
  await expect(app.square("e6")).toHaveAccessibleName(/attacked/);
});

test("a move is made by dragging, and by the keyboard", async ({ app }) => {
  await app.open(twoCaptures);
  await app.square("f4").dragTo(app.square("c7"));
  await expect(counter(app)).toHaveText("1 / 2");
  await app.square("c7").click();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "Enter"])
    await app.page.keyboard.press(key);
  await expect(status(app)).toContainText("Solved in 2 moves");
});

test("the player chooses what a pawn becomes", async ({ app }) => {
  await app.open(puzzleOf("8/P1k5/8/8/8/8/8/8", "a7", "check"));
  await tap(app, "a8");
  await status(app).getByRole("button", { name: "queen" }).click();
  await expect(app.page.locator(".moves-played")).toHaveText("1. a8=Q");
  await app.button("Take back").click();
  await tap(app, "a8");
  await status(app).getByRole("button", { name: "knight" }).click();
  await expect(status(app)).toContainText("Solved in 1 move");
});

test("the page composes the command's puzzles and worksheet", async ({ app }) => {
  await app.open({ tab: "puzzles" });
  await app.choose("Stars");
  await app.button("rook").click();
  await app.button("Fewer moves").click();
  await app.button("Next").click();
  await app.settled();
  const flags = ["stars", "--piece", "rook", "--moves", "3", "--seed", "2"];
  const solution =
    composed(...flags)
      .trim()
      .split("\n")
      .at(-1) ?? "";
  await tap(app, ...(solution.match(/[a-h][1-8]/g) ?? []));
  await expect(status(app)).toContainText("Solved in 3 moves");
  expect(await app.download("Worksheet of 12")).toBe(
    composed(...flags, "--number", "12", "--format", "html"),
  );
});

test("a link holds the puzzle, and none of the moves", async ({ app }) => {
  await app.open({ tab: "puzzles" });
  const { hash } = new URL(app.page.url());
  await expect.poll(() => new URL(app.page.url()).hash).not.toBe(hash);
  const link = new URL(app.page.url()).hash;
  await app.button("Hint").click();
  await expect(status(app)).toContainText("Try");
  const first = /[a-h][1-8]/.exec(await status(app).innerText())?.[0] ?? "";
  await tap(app, first);
  await expect(counter(app)).toHaveText("1 / 4");
  await app.follow(link);
  await expect(counter(app)).toHaveText("0 / 4");
  await expect(app.square(first)).toHaveAccessibleName(/in reach/);
});

test("Explore's question is played under its own rules, with its length untold", async ({
  app,
}) => {
  await app.open(fromExplore({ pieces: "rook", visit: "a1 a3 c3", walls: "a2" }));
  await expect(app.page.locator(".task h2")).toHaveText("Collect the stars in order");
  await tap(app, "a3");
  await expect(status(app)).toHaveText("Something is in the way.");
  await tap(app, "c1", "c3", "a3", "c3");
  await expect(status(app)).toContainText("Solved in 4 moves");

  await app.open(
    fromExplore({ pieces: "", pasted: "7N/8/8/3q4/8/8/8/8", visit: "h8 a1", safe: true }),
  );
  await expect(app.page.locator(".avoided")).toHaveCount(0);
  await tap(app, "f7");
  await expect(status(app)).toHaveText("Not safe: the queen on d5 attacks f7.");
});

test("a link with a hidden solution opens to be played, and a tap leaves its target", async ({
  app,
}) => {
  // As the first release wrote it, with no word of the Puzzles tab.
  await app.open({ tab: "explore", explore: { visit: "b1 g7", hidden: true } });
  await tap(app, "c3");
  await expect(counter(app)).toContainText("1");

  await app.page.getByRole("tab", { name: "Explore" }).click();
  await expect(app.field("Start, then targets")).toHaveValue("b1 g7");
  await expect(app.figure("moves")).toHaveCount(0);
  await app.page.getByRole("button", { name: "Play it" }).click();
  await expect(counter(app)).toContainText("1");
});

test("on a phone the task, the board and the buttons fit one screen", async ({ app }) => {
  await app.page.setViewportSize({ width: 390, height: 700 });
  await app.open({ ...twoCaptures, language: "ko" });
  await expect(app.page.locator(".puzzle-actions")).toBeInViewport({ ratio: 1 });
  expect((await app.square("a1").boundingBox())?.width).toBeGreaterThan(40);
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
