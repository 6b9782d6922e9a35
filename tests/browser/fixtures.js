// A server and data of its own for each test, and browsers that fail the test on any script or policy error.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { Browsers } from "./browsers.js";
import { Network } from "./network.js";
import { Server, freePort } from "./server.js";
import { Site, StaticHost } from "./site.js";

export { ROOT, output } from "./server.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export const test = base.extend({
  browsers: [({ browser }, use) => use(new Browsers(browser)), { scope: "worker" }],

  // One for all of a worker's servers, so that its browsers keep the scripts and the font.
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find dependencies.
  port: [async ({}, use) => use(await freePort()), { scope: "worker" }],

  /** Which of the two hosts `server` is. */
  isSite: [false, { option: true, scope: "worker" }],

  staticHost: [
    // eslint-disable-next-line no-empty-pattern -- As above.
    async ({}, use) => {
      const host = await new StaticHost().open();
      await use(host);
      host.close();
    },
    { scope: "worker" },
  ],

  server: async ({ port, isSite, staticHost }, use) => {
    const server = isSite ? new Site(staticHost) : new Server(port);
    await server.start();
    await use(server);
    await server.remove();
  },

  /** Pages that are opened under its `url` can be cut off. */
  network: async ({ server }, use) => {
    const network = new Network();
    await network.open(server);
    await use(network);
    network.close();
  },

  /** Opens a path in another person's browser, which `prepare` may set up first. */
  visit: async ({ browsers, server, viewport }, use) => {
    await use((path, options) => server.open(browsers, path, { viewport, ...options }));
    expect(await browsers.takeBack(server)).toEqual([]);
  },
});

/** For a test of what only the program has, such as phones, or of a network between a page and its host. */
export const PROGRAM_ONLY = { tag: "@program" };

/** For a browser that has nothing in its cache. */
export const FIRST_VISIT = { prepare: () => {} };

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

/** From now on, only the test moves the page's clock. */
export async function stopClock(page) {
  await page.clock.install({ time: Date.now() - 60_000 });
  await page.clock.pauseAt(Date.now());
}

/** Waits long enough for the next tap on the same spot not to be the second of a double tap. */
export const pause = (page) => page.waitForTimeout(400);

/** Screens share their colours, so only the most colourful of each style sheet is checked in the dark. */
export const DARK_TOO = { inTheDarkToo: true };

/** What axe-core finds, by all its rules or by only some. */
async function violations(runOnly) {
  const found = await globalThis.axe.run({ runOnly, resultTypes: ["violations"], selectors: false });
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/**
 * Checks a screen. With SCREENSHOTS naming a folder, also saves it there, light and dark.
 * This costs as much as six clicks, so each screen gets it once in the suite.
 */
export async function inspect(page, name, { inTheDarkToo = Boolean(process.env.SCREENSHOTS) } = {}) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(`${AXE}; undefined`);
  for (const colorScheme of inTheDarkToo ? ["dark", "light"] : ["light"]) {
    const rules = colorScheme === "dark" ? ["color-contrast"] : undefined;
    await page.emulateMedia({ colorScheme });
    if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${colorScheme}.png`), fullPage: true });
    expect(await page.evaluate(violations, rules), `${name}, ${colorScheme}`).toEqual([]);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, `${name} scrolls sideways`).toBeLessThanOrEqual(page.viewportSize().width);
}

/** The bytes that a page and all its parts took to arrive, on a FIRST_VISIT. */
export const weight = (page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    return performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0);
  });

export { expect };
