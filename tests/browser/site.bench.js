// The static site's sizes and times, for `scripts/bench site`. docs/performance.md has the method.

import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { chromium } from "@playwright/test";
import config from "./playwright.config.js";
import { Commands } from "./server.js";
import { BUILT, StaticHost, addressOf, install, stopWorker, storedFile } from "./site.js";

const SLOWDOWN = 4;
const host = await new StaticHost({ gzips: true }).open();
const report = (what, figure) => console.log(`${what}: ${figure}`);
const kilobytes = (wanted) => `${Math.round(host.log.filter(({ path }) => wanted(path)).reduce((sum, { bytes }) => sum + bytes, 0) / 1000)} KB`;

/** A profile on the checkout's disk, so that a stored ball has been to one. */
async function inABrowser(work) {
  const profile = mkdtempSync(join(BUILT, "../perfil-"));
  const { executablePath } = config.use.launchOptions;
  const options = { executablePath, args: ["--disable-gpu", "--disable-background-networking"], viewport: { width: 360, height: 640 }, isMobile: true };
  const context = await chromium.launchPersistentContext(profile, options);
  context.setDefaultTimeout(120_000);
  host.log = [];
  await work(await context.newPage()).finally(() => context.close());
  rmSync(profile, { recursive: true });
}

/** DevTools slows only a page's own thread. Pausing its processes slows the worker as well. */
async function slowed(page, work) {
  const { processInfo } = await (await page.context().browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const workerData = { ids: processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id), stop: new Int32Array(new SharedArrayBuffer(4)) };
  const script = `const { ids, stop } = require("node:worker_threads").workerData;
    const signal = (name) => ids.forEach((id) => { try { process.kill(id, name); } catch {} });
    while (!Atomics.load(stop, 0)) {
      signal("SIGSTOP"); Atomics.wait(stop, 0, 0, ${SLOWDOWN - 1});
      signal("SIGCONT"); Atomics.wait(stop, 0, 0, 0.93);
    }`;
  const pauser = new Worker(script, { eval: true, workerData, execArgv: [] });
  await once(pauser, "online");
  return work().finally(() => (Atomics.store(workerData.stop, 0, 1), once(pauser, "exit")));
}

function spin() {
  const began = performance.now();
  for (let step = 0, sum = 0; step < 1e8; step++) globalThis.sum = sum = (sum * 31 + step) | 0;
  return performance.now() - began;
}

async function timed(page, what, runs, measure) {
  const figures = async () => {
    const times = [];
    for (let run = 0; run < runs; run++) times.push(Math.round(await measure()));
    times.sort((a, b) => a - b);
    return `${times[runs >> 1]} ms (worst ${times.at(-1)})`;
  };
  report(what, `${await slowed(page, figures)}; at full speed, ${await figures()}`);
}

/** From a click to the first frame after that part's text has changed. */
const tapToScreen = (page, control, part) =>
  control.evaluate(async (button, selector) => {
    const text = () => document.querySelector(selector)?.textContent;
    await new Promise((rested) => setTimeout(rested, 600));
    const [before, began] = [text(), performance.now()];
    button.click();
    await new Promise((changed) => {
      const watcher = new MutationObserver(() => text() !== before && changed(watcher.disconnect()));
      watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return performance.now() - began;
  }, part);

async function since(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

await inABrowser(async (page) => {
  await page.addInitScript(() => (navigator.serviceWorker.register = () => new Promise(() => {})));
  await page.goto(host.url, { waitUntil: "networkidle" });
  report("The first screen", kilobytes(() => true));
  host.log = [];
  await page.goto(`${host.url}cartela.html`, { waitUntil: "networkidle" });
  report("A card's link", kilobytes(() => true));
});

await inABrowser(async (page) => {
  const go = (path) => page.goto(addressOf(host.url, path));
  const button = (name) => page.getByRole("button", { name, exact: true }).first();
  const pdf = (name) => since(() => Promise.all([page.waitForEvent("download"), page.getByText(name, { exact: true }).evaluate((own) => own.click())]));

  // The bingo's program is withheld, to show that no guess waits for it.
  host.replaced = { "bingo.bin": Buffer.alloc(0) };
  await go("/touros");
  await page.getByRole("radio", { name: "4 dígitos" }).check();
  await button("Começar").click();
  const guesses = ["0123", "4567", "8901", "2345", "6789", "1357", "2468", "3579", "9753", "8642", "7531", "6420", "5913", "4802", "3691"];
  const guess = async () => {
    await page.getByLabel("Seu palpite").fill(guesses.pop());
    return tapToScreen(page, button("Palpitar"), "#palpites");
  };
  await guess();
  report("The first guess of Touros, after", kilobytes(() => true));
  host.replaced = {};
  await install(page, host.url);
  report("All that one visit fetches", kilobytes(() => true));
  const [worker] = page.context().serviceWorkers();
  const speed = await worker.evaluate(spin);
  report("The worker's slowdown, measured", `${((await slowed(page, () => worker.evaluate(spin))) / speed).toFixed(1)} times`);
  await go("/touros");
  await page.getByRole("link", { name: "Continuar" }).click();
  await timed(page, "A guess, from tap to screen", 7, guess);

  const laptop = new Commands();
  laptop.run(`demo\ncriar festa --formato 75 --preco 10\nserie alterar festa Principal --grades 5\ngerar festa 1500\nvender festa 1-1500\nfolha festa --modelo cartaz
    ${["bolo", "cesta", "pacoca", "padaria", "bicicleta"].map((name, index) => `premio adicionar festa ${name} --rodada ${index + 1} --foto crates/app/src/bingo/event/demo/${name}.jpg`).join("\n")}
    iniciar festa`);
  await storedFile(page, host.url, readFileSync(join(laptop.data, "quermesse.sqlite")));
  await laptop.remove();
  await go("/organizador/-/agora");
  await page.getByLabel("De papel").fill("32");
  await timed(page, "32 cards as a PDF", 5, () => pdf("Imprimir cartelas"));
  await button("Começar").click();
  await timed(page, "A family's ball, from tap to screen", 11, () => tapToScreen(page, button("Sortear"), ".last"));
  await go("/organizador/festa/jogar");
  await timed(page, "A ball with 1,500 sheets, from tap to screen", 11, () => tapToScreen(page, button("Sortear"), ".last"));
  await timed(page, "That page, after the worker was stopped", 5, async () => {
    await page.goto(`${host.url}cartela.html`);
    await stopWorker(page);
    return since(() => go("/organizador/festa/jogar"));
  });
  await go("/organizador/festa/folha");
  await timed(page, "1,500 posters", 3, () => pdf("Baixar o PDF"));
});

for (const { what, file, paths } of JSON.parse(process.argv[2] ?? "[]")) {
  await inABrowser(async (page) => {
    await install(page, host.url);
    await storedFile(page, host.url, readFileSync(file));
    await stopWorker(page);
    const answer = (path) => page.evaluate((address) => fetch(address).then((reply) => reply.blob().then(() => reply.status)), addressOf(host.url, path));
    report(`${what}: opening the data`, `${Math.round(await since(() => answer("/organizador")))} ms`);
    const times = [];
    for (const [name, path] of Object.entries(paths)) {
      let status;
      const took = await since(async () => (status = await answer(path)));
      times.push([took, status === 200 ? name : `${name}, refused with ${status}`]);
    }
    for (const [took, name] of times.sort(([a], [b]) => b - a)) report(`${what}: ${name}`, `${Math.round(took)} ms`);
  });
}
host.close();
