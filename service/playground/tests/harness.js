// The real service and a real browser, and the few steps that every test takes with them.

/** @import { TestContext } from "node:test" */
/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { chromium } from "playwright-core";

const BINARY = process.env.FOURCAST_BIN ?? fileURLToPath(new URL("../../../target/release/fourcast", import.meta.url));
const SITE = new URL("../site/", import.meta.url);
const DOUBLE_CLICK_MS = 420;

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/**
 * @param {string[]} [flags]
 * @param {string} [listen]
 */
export async function startService(flags = [], listen = "127.0.0.1:0") {
  const child = spawn(BINARY, ["--listen", listen, "--table-mb", "64", "--log-format", "json", ...flags], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(child, "exit");
  const stop = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  let log = "";
  for await (const line of createInterface(child.stderr)) {
    log += `${line}\n`;
    const address = /"address":"([^"]+)"/.exec(line)?.[1];
    if (!address) continue;
    child.stderr.resume();
    return { address, url: `http://${address}/`, stop };
  }
  throw new Error(`${BINARY} did not start:\n${log}`);
}

/**
 * Another site, under a strict Content-Security-Policy, until the test ends. Returns its address.
 * @param {TestContext} test
 * @param {{ url: string }} service The one other origin that its pages may load from and call.
 * @param {(path: string) => string} read
 */
export async function startSite(test, service, read) {
  const { origin } = new URL(service.url);
  const policy =
    `default-src 'none'; script-src 'self' ${origin}; connect-src ${origin}; style-src 'self'; img-src data:; ` +
    "require-trusted-types-for 'script'";
  const types = { html: "text/html", js: "text/javascript", css: "text/css" };
  const server = createServer(({ url }, response) => {
    const type = `${types[url.split(".").at(-1)]}; charset=utf-8`;
    response.writeHead(200, { "Content-Type": type, "Content-Security-Policy": policy }).end(read(url));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), "utf8");

/** The headless shell is Chromium without its windows, which makes it much quicker to open a page in. */
export function launchBrowser() {
  const find = "command -v chromium-headless-shell || command -v chromium";
  const executablePath = process.env.CHROMIUM ?? execSync(find, { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * With FROM_DISK set, the page's files come from the checkout, so that a change needs no new binary.
 * @param {Browser} browser
 * @param {BrowserContextOptions} options
 */
export async function newContext(browser, options) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  context.setDefaultTimeout(Number(process.env.TIMEOUT_MS ?? 90_000));
  if (process.env.FROM_DISK) {
    await context.route(
      ({ pathname }) => pathname === "/" || pathname.startsWith("/playground/"),
      async (route) => {
        const name = new URL(route.request().url()).pathname.replace(/^\/(playground\/)?/, "") || "index.html";
        // The page keeps the service's own headers, and with them its Content-Security-Policy.
        const response = name === "index.html" ? await route.fetch() : undefined;
        await route.fulfill({ response, path: fileURLToPath(new URL(name, SITE)) });
      },
    );
    const bundle = fileURLToPath(new URL("../fourcast.js", SITE));
    await context.route(
      ({ pathname }) => pathname === "/fourcast.js",
      (route) => route.fulfill({ path: bundle }),
    );
  }
  return context;
}

/**
 * A page in a browser profile of its own. The test fails if the page logs an error or calls another origin.
 * @param {TestContext} test
 * @param {Browser} browser
 * @param {string} baseURL
 * @param {BrowserContextOptions & { expectFailedRequests?: boolean, otherOrigin?: string }} [options]
 */
export async function newPage(
  test,
  browser,
  baseURL,
  { expectFailedRequests, otherOrigin = baseURL, ...options } = {},
) {
  const context = await newContext(browser, { baseURL, reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (event) => faults.push(String(event.error().stack)));
  context.on("request", (request) => {
    if (![baseURL, otherOrigin].some((url) => request.url().startsWith(url))) faults.push(`Called ${request.url()}`);
  });
  context.on("console", (message) => {
    const expected = expectFailedRequests && message.text().startsWith("Failed to load resource");
    if (message.type() === "error" && !expected) faults.push(message.text());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return page;
}

/** @type {(page: Page) => Promise<void>} */
export const settled = (page) => page.locator('#board #grid[aria-busy="false"]').first().waitFor();

/** @type {(page: Page, address: string) => Promise<void>} */
export async function visit(page, address) {
  await page.goto(address);
  await settled(page);
}

/** @type {WeakMap<Page, { cell?: string, time: number }>} */
const lastClicks = new WeakMap();

/** @type {(page: Page, name: string) => Promise<void>} */
export async function press(page, name) {
  await page.getByRole("button", { name, exact: true }).first().click();
  lastClicks.set(page, { time: Date.now() });
  await settled(page);
}

/** @type {(page: Page, keys: string[]) => Promise<void>} */
export async function type(page, keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settled(page);
  }
}

/** @type {(page: Page, name: string) => import("playwright-core").Locator} */
export const cell = (page, name) => page.locator(`[role="gridcell"][aria-label^="${name},"]`).first();

/** @type {(page: Page, names: string) => Promise<void>} */
export async function playCells(page, names) {
  for (const name of names.split(" ")) {
    await clickCell(page, name);
    await settled(page);
  }
}

/**
 * A click that could fall where the last one did waits, or the page would take the two for a double click.
 * @type {(page: Page, name: string) => Promise<void>}
 */
export async function clickCell(page, name) {
  const last = lastClicks.get(page);
  if (last && (last.cell ?? name) === name) await sleep(Math.max(0, last.time + DOUBLE_CLICK_MS - Date.now()));
  await cell(page, name).click();
  lastClicks.set(page, { cell: name, time: Date.now() });
}

/** Plays the last open cell until the game is over. */
export async function playToTheEnd(page) {
  while (await page.locator("#result").isHidden()) {
    await playCells(page, (await page.locator(".playable").last().getAttribute("aria-label")).split(",")[0]);
  }
}

/** Puts items in the browser's storage, in place of all that it holds. */
export async function storeItems(page, items) {
  await page.goto("/playground/icon.svg");
  await page.evaluate((items) => (localStorage.clear(), void Object.assign(localStorage, items)), items);
}

/** @type {(page: Page, ...choices: string[]) => Promise<void>} */
export async function chooseGame(page, ...choices) {
  await press(page, "New game");
  for (const name of choices) await page.getByRole("radio", { name }).check();
}

/** @type {(page: Page) => Promise<number>} */
export const discs = (page) => page.locator("#discs .disc").count();

/** @type {(page: Page, selector: string) => Promise<string>} */
export const text = async (page, selector) => (await page.locator(selector).innerText()).replace(/\s+/g, " ").trim();

/** @type {(page: Page, selector: string, hasText: string | RegExp) => Promise<void>} */
export const shows = (page, selector, hasText) => page.locator(selector, { hasText }).waitFor();

/** @type {(page: Page) => Promise<boolean>} */
export const boardHasFocus = async (page) => (await page.locator("[role=gridcell]:focus").count()) === 1;

/**
 * The moves of every saved game, sorted.
 * @type {(page: Page) => Promise<string[]>}
 */
export const savedMoves = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([name]) => name.startsWith("fourcast.game"))
      .map(([, saved]) => JSON.parse(saved).position.moves)
      .sort(),
  );

/**
 * Answers a route with one of the service's problems.
 * @type {(page: Page, route: string, status: number, code: string, headers?: object) => Promise<unknown>}
 */
export function failOnce(page, route, status, code, headers) {
  const answer = { status, json: { status, code, title: code, detail: "As a test." } };
  const all = { "Content-Type": "application/problem+json", ...headers };
  return page.route(`**/v1/${route}`, (request) => request.fulfill({ ...answer, headers: all }), { times: 1 });
}

/**
 * Fails on any finding of axe, and if the page is wider than the screen.
 * @param {Page} page
 */
export async function audit(page) {
  if (await page.evaluate("typeof axe === 'undefined'")) await page.evaluate(axe.source);
  const faults = await page.evaluate(
    "axe.run().then((found) => found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`))",
  );
  assert.deepEqual(faults, []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize()?.width);
}

/** The body of the call that an action makes. */
export async function sentTo(page, route, action) {
  const [request] = await Promise.all([page.waitForRequest(`**/v1/${route}`), action()]);
  return request.postDataJSON();
}

/** The service's answer to the call that an action makes. */
export async function answerTo(page, route, action) {
  const [response] = await Promise.all([page.waitForResponse(`**/v1/${route}`), action()]);
  return response.json();
}
