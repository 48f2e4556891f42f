import { expect, fragmentOf, test } from "./fixtures";

test("each step shows the queue, the square taken, and why a move is added or skipped", async ({
  app,
  page,
}) => {
  await app.open({ tab: "watch", explore: { visit: "a1 d4", walls: "c2" } });
  const queue = page.locator(".queue .chip > span");
  await expect(queue).toHaveText(["a1"]);
  await app.button("Step forward").click();
  await expect(page.locator(".taken .chip")).toHaveAccessibleName(/^a1, time.0$/);
  await expect(queue).toHaveCount(0);

  for (let step = 0; step < 4; step++) await app.button("Step forward").click();
  await expect(page.locator(".tries li")).toHaveText([
    /row.−2, column.−1.*off the board/,
    /row.−2, column.\+1 → b3 New: it joins the queue with time.1/,
    /row.−1, column.−2.*off the board/,
    /row.−1, column.\+2 → c2.*blocked/,
  ]);
  await expect(queue).toHaveText(["b3"]);
  for (let step = 0; step < 3; step++) await app.button("Step back").click();
  await expect(queue).toHaveCount(0);

  for (let turn = 0; turn < 2; turn++) await app.button("Take the next from the queue").click();
  await app.button("Step back").click();
  await expect(page.locator(".tries li").filter({ hasText: "a1" })).toHaveText(
    /already reached at time.0/,
  );
  await app.button("To the end").click();
  await expect(page.locator(".commentary")).toContainText("the shortest route takes 2");
  await expect(page.locator(".route .arrow")).toHaveCount(2);
});

test("it plays, holds still when paused, and stops at the end", async ({ app, page }) => {
  await page.clock.install();
  await app.open({ tab: "watch", explore: { visit: "a1 d4" } });
  const position = app.field("Step");
  await app.button("Play").click();
  await expect(position).not.toHaveValue("0");
  await app.button("Pause").click();
  const paused = await position.inputValue();
  await page.clock.runFor(5000);
  await expect(position).toHaveValue(paused);

  await app.field("Speed").selectOption("64");
  await app.button("Play").click();
  await expect(page.locator(".commentary")).toContainText("Done");
  await expect(app.button("Play")).toBeVisible();
});

test("a tour's states stand on three boards side by side", async ({ app, page }) => {
  await app.open({ tab: "watch" });
  await app.choose("Small tour");
  const boards = page.getByRole("grid");
  await expect(boards).toHaveCount(3);
  const tops = await boards.evaluateAll((all) =>
    all.map((board) => board.getBoundingClientRect().top),
  );
  expect(new Set(tops).size).toBe(1);
  await app.button("Step forward").click();
  await expect(page.locator(".commentary")).toContainText("(knight · 2,1 · next 2)");
  await app.button("Take the next from the queue").click();
  await app.button("Step back").click();
  await expect(page.locator(".tries li").last()).toHaveText(
    /switch → rook.*already reached at time.0/,
  );

  await app.button("To the end").click();
  await expect(page.locator(".commentary")).toHaveText(
    /least time is 12\..*fewest switches are 2\./,
  );
  await app.choose("2");
  await expect(
    page.getByRole("grid", { name: "rook" }).locator('[data-square="1,2"]'),
  ).toHaveAccessibleName(/^1,2$/);
  await expect(
    page.getByRole("grid", { name: "rook" }).locator('[data-square="1,1"]'),
  ).toHaveAccessibleName(/time.1/);
});

test("each state shows its switches, and an update shows the old and the new", async ({
  app,
  page,
}) => {
  await app.open({ tab: "watch", watch: { source: "tour", tour: "3\n1 9 3\n8 6 7\n4 2 5" } });
  await expect(page.locator(".queue .chip b")).toHaveText(["0 ⇄0", "0 ⇄0", "0 ⇄0"]);
  await app.button("Step forward").evaluate(async (button: HTMLElement) => {
    const told = () => document.querySelector(".commentary")?.textContent ?? "";
    while (!/Updated|Done/.test(told())) {
      button.click();
      await Promise.resolve();
    }
  });
  await expect(page.locator(".commentary")).toContainText(/but switches 2.→.1|but switches 1.→.0/);
  await expect(page.locator('.queue [aria-current="true"]')).toContainText(/⇄\d→\d/);

  await app.button("To the end").click();
  await expect(page.locator(".route .badge")).toHaveCount(12);
  await expect(page.locator(".steps li")).toHaveCount(13);
  await expect(page.locator(".steps li").filter({ hasText: /switch/i })).toHaveText([
    /knight|bishop|rook/,
  ]);
});

test("a route through several targets keeps all its legs", async ({ app, page }) => {
  await app.open({ tab: "watch", explore: { visit: "a1 d4 h8" }, watch: { frame: 99_999 } });
  await expect(page.locator(".route .arrow")).toHaveCount(6);
});

test("the goals are compared, and the winner is marked", async ({ app, page }) => {
  const tour = "3\n9 6 4\n5 1 2\n3 8 7";
  await app.open({ tab: "watch", watch: { source: "tour", tour, frame: 99_999 } });
  await expect(page.locator(".goals li")).toHaveText([/14 ⇄1$/, /14 ⇄0Winner/]);
  await app.button("Step back").click();
  await expect(page.locator(".commentary")).toContainText("not the answer yet");
});

test("a budget spent is part of the state, with a board for each amount", async ({ app, page }) => {
  const explore = { pieces: "wazir knight", mix: true, budgets: { knight: "1" }, visit: "a1 d4" };
  await app.open({ tab: "watch", explore, watch: { frame: 99_999 } });
  await expect(page.locator(".commentary")).toContainText("takes 4");
  await app.button("Show the states").click();
  const b3 = (spent: number) =>
    page.getByRole("grid", { name: `knight moves ${spent} of 1` }).locator('[data-square="b3"]');
  await expect(b3(0)).toHaveAccessibleName(/time.3/);
  await expect(b3(1)).toHaveAccessibleName(/time.1/);
  await app.button("To the beginning").click();
  for (let turn = 0; turn < 5; turn++) await app.button("Take the next from the queue").click();
  await app.button("Step back").click();
  await expect(page.locator(".tries")).toContainText("budget is spent");
});

test("costs are left out of the search, and it says so", async ({ app, page }) => {
  await app.open({ tab: "watch", explore: { costs: "b3=9" } });
  await expect(page.getByText(/leaves out your costs/)).toBeVisible();
  await expect(page.getByRole("grid")).toBeVisible();
});

test("a link that is opened during play shows its step, paused", async ({ app, page }) => {
  await page.clock.install();
  await app.open({ tab: "watch", watch: { source: "tour", speed: 16 } });
  await app.button("Play").click();
  await expect(page).not.toHaveURL(
    new RegExp(fragmentOf({ tab: "watch", watch: { source: "tour", speed: 16 } })),
  );
  const link = fragmentOf({ tab: "watch", watch: { source: "tour", frame: 300 } });
  await page.evaluate((hash) => (location.hash = hash), link);
  await expect(app.button("Play")).toBeVisible();
  await page.clock.runFor(3000);
  await expect(app.field("Step")).toHaveValue("300");
});

test("the same search keeps its step and its boards, and another starts anew", async ({
  app,
  page,
}) => {
  await app.open({ tab: "watch", explore: { visit: "a1 d4 h8" }, watch: { frame: 16 } });
  await app.choose("2");
  await app.tab("Explore");
  await page.getByLabel("Heat map").uncheck();
  await app.choose("Row, column: 7,0");
  await app.tab("Watch the BFS");
  for (const again of [() => app.settled(), () => page.reload()]) {
    await again();
    await expect(app.field("Step")).toHaveValue("16");
    await expect(page.getByRole("radio", { name: "2", exact: true })).toBeChecked();
  }
  await app.tab("Explore");
  await app.button("rook").click();
  await app.tab("Watch the BFS");
  await expect(app.field("Step")).toHaveValue("0");
});

test("a reload during fast play keeps the step", async ({ app, page }) => {
  await app.open({ tab: "watch", watch: { source: "tour", speed: 64 } });
  await app.button("Play").click();
  await expect(app.field("Step")).toHaveValue(/\d\d/);
  const reached = Number(await app.field("Step").inputValue());
  await page.reload();
  expect(Number(await app.field("Step").inputValue())).toBeGreaterThanOrEqual(reached);
});

test("the judge's case is the first wrong one, and is named", async ({ app, page }) => {
  const judge = {
    problem: "boj-7562",
    input: "3\n8\n0 0\n1 2\n8\n0 0\n0 0\n5\n0 0\n4 4\n",
    got: "1\n0\n3\n",
  };
  await app.open({ tab: "watch", judge });
  await app.choose("Judge’s case");
  await expect(page.getByText(/: case 3$/)).toBeVisible();
  await expect(page.getByRole("gridcell")).toHaveCount(25);
});

test("while a tour is retyped, its field and the speed stay put", async ({ app }) => {
  await app.open({ tab: "watch", watch: { source: "tour" } });
  await app.field("Speed").selectOption("16");
  const field = app.field("Numbered board");
  const place = await field.boundingBox();
  await field.press("Control+End");
  await field.press("Backspace");
  await expect(field).toHaveAttribute("aria-invalid", "true");
  expect(await field.boundingBox()).toEqual(place);
  await field.press("9");
  await expect(field).toHaveAttribute("aria-invalid", "false");
  await expect(app.field("Speed")).toHaveValue("16");
});

test("what cannot be watched gets a message in the user's terms", async ({ app, page }) => {
  await app.open({ tab: "watch", explore: { rows: "inf", cols: "inf", visit: "0,0 1,1" } });
  await expect(page.getByRole("alert")).toContainText("too large to watch");
  await app.choose("Small tour");
  const field = app.field("Numbered board");
  await field.fill("3\n1 2 3\n4 5 6\n7 7 9");
  await expect(field).toHaveAccessibleDescription(/^Line 4: .*7/);
  const tourOf = (side: number) =>
    `${side}\n${Array.from({ length: side ** 2 }, (_, n) => `${n + 1}${(n + 1) % side ? " " : "\n"}`).join("")}`;
  await field.fill(tourOf(7));
  await expect(field).toHaveAccessibleDescription(/side 7 is too large.*largest side is 6/);
  await field.fill(tourOf(6));
  await expect(page.getByRole("gridcell")).toHaveCount(3 * 36);
  await field.fill(tourOf(1));
  await expect(page.locator(".commentary")).toContainText("time 0, switches 0");

  await app.open({ tab: "watch", explore: { pasted: "7/8/8/8/8/8/8/N7" } });
  await expect(page.getByText(/FEN or grid .* cannot be read/)).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("rank");
});
