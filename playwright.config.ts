import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = (name: string) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

/** The headless shell is Chromium without its windows, and so opens a page much sooner. */
const chromium = process.env.CHROMIUM ?? onPath("chromium-headless-shell") ?? onPath("chromium");

export default defineConfig({
  testDir: "tests/web",
  outputDir: "build/web/test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "dot",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    locale: "en-GB",
    viewport: { width: 1200, height: 860 },
    launchOptions: { executablePath: chromium, args: ["--disable-gpu", "--disable-quic"] },
  },
  projects: [
    { name: "page", testMatch: "*.spec.ts" },
    { name: "screenshot", testMatch: "screenshot.ts" },
    { name: "bench", testMatch: "*.bench.ts" },
  ],
});
