// A server of its own for each test, and browsers that fail the test on any script or policy error.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PROGRAM = process.env.PROGRAM_TO_TEST ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/quermesse");

class Server {
  folder = mkdtempSync(join(tmpdir(), "quermesse-"));
  port = 0;

  /** Runs a command on the server's data, types `input` into it, and returns what it prints. */
  type(input, ...words) {
    return execFileSync(PROGRAM, ["--dados", this.folder, ...words.map(String)], { input, encoding: "utf8" });
  }

  /** Runs bingo commands, each a list of words. */
  bingo(...commands) {
    return commands.map((words) => this.type("", "bingo", ...words)).join("");
  }

  /** The same, one a line, for commands with no space inside a word. */
  run(script) {
    const lines = script.split("\n").map((line) => line.trim()).filter(Boolean);
    return this.bingo(...lines.map((line) => line.split(" ")));
  }

  /** The last round of the event `festa`. */
  round() {
    return JSON.parse(this.run("relatorio festa --json")).rodadas.at(-1);
  }

  async #launch(...options) {
    const words = ["--dados", this.folder, "servir", "--sem-navegador", "--porta", this.port, ...options];
    this.process = spawn(PROGRAM, words, { stdio: ["ignore", "pipe", "inherit"] });
    this.said = "";
    for await (const line of createInterface(this.process.stdout)) {
      this.said += `${line}\n`;
      if (line.includes("Ctrl+C")) break;
    }
    this.entrance = this.said.match(/\/organizador\?chave=\w+/)[0];
    this.port = this.said.match(/127\.0\.0\.1:(\d+)/)[1];
  }

  async start() {
    if (!this.port) {
      // The public address needs a port, so a first run picks one.
      await this.#launch();
      await this.kill();
    }
    this.url = `http://quermesse.test:${this.port}`;
    await this.#launch("--url-publica", this.url);
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find dependencies.
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.kill();
    rmSync(server.folder, { recursive: true });
  },

  /** Opens a path in another person's browser. */
  visit: async ({ browser, server }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (path, { prepare, ...options } = {}) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      contexts.push(context);
      context.on("weberror", (failure) => errors.push(failure.error().message));
      context.on("dialog", (dialog) => errors.push(dialog.message()));
      context.on("console", (line) => line.text().includes("Security Policy") && errors.push(line.text()));
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(path);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

/** Waits long enough for the next tap on the same spot not to be the second of a double tap. */
export const pause = (page) => page.waitForTimeout(400);

/** Checks a screen, light and dark. With SCREENSHOTS naming a folder, also saves it there. */
export async function inspect(page, name) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    if (process.env.SCREENSHOTS) {
      const path = join(process.env.SCREENSHOTS, `${name}-${test.info().project.name}-${colorScheme}.png`);
      await page.screenshot({ path, fullPage: true });
    }
    const scan = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await (colorScheme === "dark" ? scan.withRules("color-contrast") : scan).analyze();
    expect(violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`)).toEqual([]);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, `${name} scrolls sideways`).toBeLessThanOrEqual(page.viewportSize().width);
}

/** The bytes that a page and all its parts took to arrive. */
export const weight = (page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    return performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0);
  });

export { expect };
