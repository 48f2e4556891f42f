// The judge tab's benchmarks. They print figures, and assert only that the work was done.
import { command } from "./command";
import { expect, test } from "./fixtures";
import { checkInPage, checkTimeout, checkWithCommand, paste, solution } from "./programs";

test.describe.configure({ mode: "default", timeout: checkTimeout });

async function seconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const programs: [language: string, problem: string, file: string][] = [
  ["Python", "boj-7562", "knight.py"],
  ["Python", "boj-16952", "tour.py"],
  ["JavaScript", "boj-7562", "knight.js"],
  ["JavaScript", "boj-16952", "tour.js"],
  ["C++", "boj-7562", "knight.cpp"],
  ["C++", "boj-16952", "tour.cpp"],
];

// Each test has a new page, so its time includes loading the runtime.
for (const [language, problem, file] of programs) {
  test(`a whole check of ${file}, in the page against the command`, async ({ app }) => {
    const source = (language === "C++" ? "#include <bits/stdc++.h>\n" : "") + solution(file);
    const baseline = await seconds(() => {
      expect(checkWithCommand(problem, file, source).verdict).toBe("accepted");
    });
    await app.open({ tab: "judge" });
    const inPage = await seconds(async () => {
      const report = await checkInPage(app, problem, source);
      await expect(report).toHaveAttribute("data-verdict", "accepted");
    });
    const times = `page ${inPage.toFixed(1)} s, command ${baseline.toFixed(1)} s`;
    console.log(`${language}, ${problem}: ${(inPage / baseline).toFixed(2)} times (${times})`);
  });
}

test("the longest main-thread task on each problem's largest input", async ({ app, page }) => {
  await app.open({ tab: "judge" });
  const tasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) => {
      durations.push(...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
    return durations;
  });
  // The first word of each line but the heading.
  for (const problem of command(["problems"]).match(/^[a-z]+-[\w-]+/gm) ?? []) {
    await app.field("Problem").selectOption(problem);
    await app.settled();
    await tasks.evaluate((durations) => durations.splice(0));

    await app.button("Largest input").click();
    await app.settled();
    const output = await app.download("Download: output.txt");
    await app.field("Your program’s output").evaluate(paste, `${output} 0`);
    await expect(page.locator(".verdict")).toBeVisible();
    await app.field("Your program").pressSequentially("abc");
    await app.settled();

    const longest = await tasks.evaluate((durations) => Math.max(0, ...durations));
    // A browser reports only the tasks of over 50 ms.
    console.log(`${problem}: ${longest > 0 ? Math.round(longest) : "under 50"} ms`);
  }
});
