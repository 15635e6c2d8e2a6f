import { execSync } from "node:child_process";
import { chromium } from "playwright-core";

/** The browser that $CHROMIUM names, or else the one on PATH, until the test ends. */
export async function launchBrowser(t) {
  const find = "command -v chromium-headless-shell || command -v chromium";
  const executablePath = process.env.CHROMIUM || execSync(find, { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  t.after(() => browser.close());
  return browser;
}
