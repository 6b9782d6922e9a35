// The worker is stopped at seeded moments, and the browser killed. `KILLS` says how many, and `SEED` which.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { button, expect, test } from "./fixtures.js";
import { deskAt, replied } from "./night-helpers.js";
import { addressOf, install, stopWorker } from "./site.js";

const KILLS = Number(process.env.KILLS ?? 9);

let state = Number(process.env.SEED ?? 1);
/** From 0 to 1, by Park and Miller's generator. */
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;

const texts = (page, selector) => page.locator(selector).allTextContents();

/** Each has a page, something to fill in before its button, and the things on view that must last. */
const ACTS = [
  { path: "/organizador/festa/jogar", press: "Sortear", shown: async (page) => (await texts(page, "#quadro .out")).map((text) => text.match(/\d+/)[0]) },
  {
    path: "/organizador/festa/participantes",
    prepare: (page, step) => page.getByLabel("Nome", { exact: true }).first().fill(`Pessoa ${step}x`),
    press: "Cadastrar",
    shown: async (page) => [...Array(parseInt(await page.locator("#lista h2").textContent())).keys()],
  },
  {
    path: "/touros",
    async prepare(page, step) {
      await page.getByRole("radio", { name: "4 dígitos" }).check();
      await button(page, "Começar").click();
      await page.getByLabel("Seu palpite").fill("012345678901".slice(step % 8).slice(0, 4));
    },
    press: "Palpitar",
    shown: (page) => texts(page, ".turns > li"),
  },
];

test("nothing that was shown is lost when the worker is stopped", async ({ visit, server }) => {
  test.setTimeout(60_000 + KILLS * 10_000);
  server.run("criar festa --intervalo 1-500 --numeros 60\ngerar festa 3\nvender festa 1-3\npremio adicionar festa Bolo\niniciar festa --conferencia no-grito");
  const page = await deskAt(visit, server, "");
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("ServiceWorker.enable");
  const tally = { "before the reply": 0, "after it": 0 };
  // Each act's latest moment, which moves until about half of the stops come before its reply.
  const latest = ACTS.map(() => 100);
  for (let step = 0; step < KILLS; step++) {
    const kind = step % ACTS.length;
    const { path, prepare, press, shown } = ACTS[kind];
    await page.goto(path);
    await prepare?.(page, step);
    const [before, control] = [await shown(page), button(page, press).first()];
    await control.click({ trial: true });
    await control.evaluate((own) => own.click());
    await new Promise((wake) => setTimeout(wake, step < ACTS.length ? 0 : random() * latest[kind]));
    await devTools.send("ServiceWorker.stopAllWorkers");
    const wasWaiting = (await page.locator("form[aria-busy]").count()) > 0;
    tally[wasWaiting ? "before the reply" : "after it"] += 1;
    latest[kind] *= wasWaiting ? 1.25 : 0.8;
    await expect(page.locator("form[aria-busy]")).toHaveCount(0, { timeout: 40_000 });
    const seen = await shown(page);
    await stopWorker(page);
    await page.reload();
    const kept = await shown(page);
    expect(kept, `at kill ${step}`).toEqual(expect.arrayContaining([...before, ...seen]));
    if (!wasWaiting) expect(kept.length, `at kill ${step}`).toBe(before.length + 1);
    // Chromium sends a request again when its worker stops.
    expect(kept.length, `at kill ${step}`).toBeLessThanOrEqual(before.length + 1);
  }
  console.log(tally);
  expect(tally["before the reply"]).toBeGreaterThan(0);
  // The program checks the whole file, and plays its round again.
  expect(await server.run(`backup festa --saida ${join(server.folder, "fim.sqlite")}`)).toContain("fim.sqlite");
});

test("a ball that was shown outlives a browser that is killed", async ({ playwright, launchOptions, server }) => {
  const profile = mkdtempSync(join(tmpdir(), "quermesse-"));
  const open = async () => (await playwright.chromium.launchPersistentContext(profile, launchOptions)).newPage();
  server.goOnline();
  let page = await open();
  await install(page, server.url);
  await page.goto(addressOf(server.url, "/organizador"));
  await button(page, "Abrir a demonstração").click();
  const { processInfo } = await (await page.context().browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  await replied(page, () => button(page, "Sortear").click());
  const [address, ball] = [page.url(), await page.locator(".last b").textContent()];
  const closed = page.context().waitForEvent("close");
  for (const { id } of processInfo) process.kill(id, "SIGKILL");
  await closed;
  server.host.isOnline = false;
  page = await open();
  await page.goto(address);
  await expect(page.locator(".last b")).toHaveText(ball);
  await page.context().close();
  rmSync(profile, { recursive: true });
});
