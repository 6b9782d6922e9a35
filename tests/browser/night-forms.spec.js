// Every form, used in each way that a hurried person would, leaves the data as its command does.

import { execFile } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { PROGRAM, ROOT, button, expect, test } from "./fixtures.js";
import { CASES, LEFT_OUT, SET_UP, SPREADSHEET } from "./night-forms-cases.js";
import { drawer, fill, phoneWith, replied, send } from "./night-helpers.js";

const LISTS = ["listar", "mostrar festa", "relatorio festa --json", "contas festa --json", ...["participante", "cartela", "premio", "serie"].map((what) => `${what} listar festa`)];

test("every form of the console has a case", () => {
  const folder = join(ROOT, "crates/web/src/bingo/console");
  const sources = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".rs"));
  const text = sources.map((name) => readFileSync(join(folder, name), "utf8")).join("");
  const declared = Array.from(text.matchAll(/Form::new\(\s*"(.+?)"/g), (match) => match[1]);
  expect(declared.sort()).toEqual([...new Set([...CASES.map((each) => each.form), ...LEFT_OUT])].sort());
});

/** One case, on a server whose data can be put back as it was. */
class Trial {
  constructor(wish, server) {
    Object.assign(this, { wish, server });
    writeFileSync(join(server.folder, "lista.csv"), SPREADSHEET);
    writeFileSync(join(server.folder, "nomes.txt"), "Gil");
    this.run(`${SET_UP}\nbackup festa --saida FILES/festa.sqlite`);
    if (wish.form === "verificar") this.run("iniciar festa\nencerrar festa\nata festa --saida FILES/ata.json");
    this.run(wish.given);
  }

  placed = (text) => (typeof text === "string" ? text.replaceAll("FILES", this.server.folder) : text);
  run = (script = "") => this.server.run(this.placed(script));

  async data() {
    const list = (line) => promisify(execFile)(PROGRAM, ["--dados", this.server.folder, "bingo", ...line.split(" ")]);
    const outputs = await Promise.all(LISTS.concat(this.wish.lists ?? []).map((line) => list(line).catch((failure) => failure)));
    return outputs.map(({ stdout, stderr }) => stdout + stderr).join("");
  }

  /** Notes the data before the wish, after it, and after a second tab's. */
  async learn() {
    this.run("backup festa --saida FILES/start.sqlite");
    this.reset();
    this.before = await this.data();
    this.run(this.wish.does);
    this.once = await this.data();
    this.run(this.wish.again);
    this.twice = this.wish.again ? await this.data() : this.once;
    if (this.wish.does) expect(this.once).not.toEqual(this.before);
  }

  reset() {
    const events = this.run("listar").match(/^ (nova-2|nova|demo|outra) /gm) ?? [];
    for (const name of events) this.run(`remover ${name.trim()} --sim`);
    this.run("restaurar FILES/start.sqlite --substituir");
  }

  /** Fills the form in, and returns its button and its last field. */
  async open(page) {
    const { at, id, form, values = {}, press } = this.wish;
    await page.goto(`/organizador${at}`);
    if (this.wish.drawer) await drawer(page, this.wish.drawer);
    const within = page.locator(`#${id ?? form}`);
    const last = await fill(within, Object.fromEntries(Object.entries(values).map(([label, value]) => [label, this.placed(value)])));
    const takesEnter = await last?.evaluate((control) => control.type === "text");
    return { control: button(within, press), field: takesEnter ? last : undefined };
  }

  /** Sends the form, and answers its question, each by `press`. */
  async complete(page, press) {
    const { control, field } = await this.open(page);
    const file = this.wish.downloads && page.waitForEvent("download");
    await replied(page, () => press(control, field));
    if (file) expect((await file).suggestedFilename()).toBe("festa-cartelas.pdf");
    if (this.wish.confirm) {
      await expect(button(page, this.wish.confirm)).toBeVisible();
      await page.keyboard.press("Enter");
      expect(await this.data(), "before the answer").toEqual(this.before);
      await replied(page, () => press(button(page, this.wish.confirm)));
    }
    await expect(page.locator(".problem:not(:empty)")).toHaveCount(0);
    if (this.wish.shows) await expect(page.locator("main")).toContainText(this.wish.shows);
  }
}

const click = (control) => control.click();

/** Where the pointer would be, since the page may change under it. */
async function aim(control) {
  await control.hover();
  return control.page().mouse;
}

async function tap(mouse, clickCount = 1) {
  await mouse.down({ clickCount });
  await mouse.up({ clickCount });
}

const WAYS = {
  "Enter, then a reload": async (trial, page) => {
    await trial.complete(page, (control, field) => (field ?? control).press("Enter"));
    await page.reload();
  },
  "a double click, then Back": async (trial, page) => {
    await trial.complete(page, async (control) => {
      const mouse = await aim(control);
      await tap(mouse);
      await page.waitForTimeout(60);
      await tap(mouse, 2);
    });
    await page.goBack();
    await page.keyboard.press("Enter");
    await page.goForward();
  },
  "a slow reply": async (trial, page) => {
    const network = await page.context().newCDPSession(page);
    const delay = (latency) => network.send("Network.emulateNetworkConditions", { offline: false, latency, downloadThroughput: -1, uploadThroughput: -1 });
    await network.send("Network.enable");
    await trial.complete(page, async (control) => {
      const [mouse, sent] = [await aim(control), page.waitForRequest((request) => request.method() === "POST")];
      await delay(250);
      await tap(mouse);
      await sent;
      await tap(mouse);
    });
    await delay(0);
  },
  "a stale second tab": async (trial, page) => {
    const stale = await page.context().newPage();
    await stale.routeWebSocket(/ao-vivo/, () => {});
    const { control } = await trial.open(stale);
    await trial.complete(page, click);
    await replied(stale, () => control.click());
    const yes = button(stale, trial.wish.confirm ?? "none");
    if (await yes.isVisible()) await replied(stale, () => yes.click());
    await stale.close();
    return trial.twice;
  },
};

for (const wish of CASES) {
  test(`${wish.form} at /organizador${wish.at}: ${wish.does ?? wish.press}`, async ({ visit, server }) => {
    const [trial, page] = [new Trial(wish, server), await visit(server.entrance)];
    if (wish.caller) {
      const phone = await phoneWith(visit, page, wish.caller);
      await replied(phone, () => button(phone, "Bingo!").click());
    }
    if (wish.guest) {
      await page.goto("/organizador/festa/cartelas");
      await send(await drawer(page, "pelo celular"), {}, "Dar cartelas pelo celular");
      await send(await visit("/bingo/festa"), { "Seu nome": wish.guest }, "Quero uma cartela");
    }
    await trial.learn();
    for (const [name, way] of Object.entries(WAYS)) {
      await test.step(name, async () => {
        // A page left open may be on its way elsewhere, and reacts when the data is put back.
        await expect(() => page.goto("about:blank")).toPass();
        trial.reset();
        const expected = (await way(trial, page)) ?? trial.once;
        expect(await trial.data()).toEqual(expected);
        // The timer would go on into the next trial.
        if (wish.form === "sozinho") await server.kill().then(() => server.start());
      });
    }
  });
}
