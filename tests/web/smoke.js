// One pass through the page in the browsers that the other tests do not use:
//
//   xvfb-run -a node tests/web/smoke.js build/web/chessroute.html firefox webkit
//
// Firefox is Debian's firefox-esr. WebKit is WebKitGTK, through Debian's webkit2gtk-driver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { firefox } from "@playwright/test";

/** Runs inside the page, and returns what it saw at each stage. */
async function visit() {
  /**
   * @param {string} selector
   * @param {RegExp} pattern
   * @returns {Promise<Element>}
   */
  async function find(selector, pattern = /^/) {
    for (const end = Date.now() + 60_000; Date.now() < end;) {
      const all = [...document.querySelectorAll(selector)];
      const found = all.find(({ textContent }) => pattern.test(textContent));
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    throw new Error(`no ${selector} with ${String(pattern)} in: ${document.body.innerText}`);
  }
  /** @param {Parameters<typeof find>} what */
  const read = async (...what) => (await find(...what)).textContent;
  /** @param {Parameters<typeof find>} what */
  const click = async (...what) =>
    (await find(...what)).dispatchEvent(new MouseEvent("click", { bubbles: true }));

  const count = await read('[data-figure="count"]');
  await click('[data-square="b3"]');
  const moved = await read('[data-figure="moves"]', /^[^6]/);
  await click('[aria-label="Undo"]');
  const undone = await read('[data-figure="moves"]', /^[^1]/);
  await click("#tab-watch");
  await click('[aria-label="To the end"]');
  const watched = await read(".commentary", /^Done/);
  // An error takes an exception through the WebAssembly.
  await click("#tab-explore");
  const piece = /** @type {HTMLInputElement} */ (await find("input[list]"));
  piece.value = "knigt";
  piece.dispatchEvent(new Event("input", { bubbles: true }));
  return { count, moved, undone, watched, error: await read(".error") };
}

/** @param {string} url */
async function inFirefox(url) {
  const executablePath = process.env.FIREFOX ?? "/usr/bin/firefox-esr";
  // This channel drives a stock Firefox, by WebDriver BiDi.
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
  try {
    const page = await browser.newPage();
    await page.goto(url);
    return await page.evaluate(visit);
  } finally {
    await browser.close();
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @param {string} url */
async function inWebKit(url) {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn");
  /**
   * One command of the WebDriver protocol.
   * @param {string} method
   * @param {string} path
   * @param {object} [fields]
   */
  async function send(method, path, fields) {
    const body = fields && JSON.stringify(fields);
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body });
    /** @type {unknown} */
    const reply = await response.json();
    const { value } = /** @type {{value: unknown}} */ (reply);
    assert(response.ok, JSON.stringify(value));
    return value;
  }
  try {
    const isUp = () => send("GET", "/status").then(Boolean, () => false);
    for (let tries = 0; tries < 100 && !(await isUp()); tries++) await sleep(100);
    const capabilities = { alwaysMatch: { timeouts: { script: 180_000 } } };
    const opened = await send("POST", "/session", { capabilities });
    const session = `/session/${/** @type {{sessionId: string}} */ (opened).sessionId}`;
    try {
      await send("POST", `${session}/url`, { url });
      const script = `return (${visit.toString()})()`;
      const seen = await send("POST", `${session}/execute/sync`, { script, args: [] });
      return /** @type {Awaited<ReturnType<typeof visit>>} */ (seen);
    } finally {
      await send("DELETE", session);
    }
  } finally {
    driver.kill();
  }
}

const browsers = new Map([
  ["firefox", inFirefox],
  ["webkit", inWebKit],
]);
const [path, ...names] = process.argv.slice(2);
assert(path && names.length > 0, "usage: node tests/web/smoke.js PAGE (firefox | webkit)...");
const link = deflateSync(JSON.stringify({ language: "en" })).toString("base64url");

for (const name of names) {
  const open = browsers.get(name);
  assert(open, `unknown browser: ${name}`);
  const { count, moved, undone, watched, error } = await open(
    `${pathToFileURL(path).href}#1.${link}`,
  );
  assert.deepEqual([count, moved, undone], ["108", "1", "6"]);
  assert.match(watched, /the shortest route takes 6/);
  assert.match(error, /did you mean 'knight'/);
  process.stdout.write(`${name}: passed\n`);
}
