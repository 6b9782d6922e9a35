// The road that every form takes, in each way that a hurried person would use it. There is one form
// of each kind here, and it must leave the data as its command does.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { button, expect, test } from "./fixtures.js";
import { deskAt, drawer, fill, organiserAt, press, replied, send } from "./night-helpers.js";

const SET_UP = `
  criar festa --intervalo 1-20 --numeros 3 --semente a
  gerar festa 2
  vender festa 1-2
  premio adicionar festa Bolo`;

const CARDS = { tab: "cartelas", lists: "cartela listar festa" };
const ROUND = { tab: "jogar", lists: "relatorio festa --json" };

/**
 * - given: commands run after SET_UP.
 * - confirm: the button that answers its question.
 * - does: the same by command. again: what a second, stale tab does on top, where that is a new wish.
 * - lists: a command that shows the change.
 *
 * `FILES` stands for the folder with the spreadsheet.
 */
const CASES = {
  "a plain form": { ...CARDS, form: "gerar", drawer: "Gerar para", values: { Quantas: 2 }, press: "Gerar", does: "gerar festa 2", again: "gerar festa 2" },
  "a form with a file and a question": { ...CARDS, form: "importar", drawer: "Importar", values: { Planilha: "FILES/lista.csv" }, press: "Ver como ficou", confirm: "Está certo: importar", does: "importar festa FILES/lista.csv" },
  "a form that gives a file": { ...CARDS, tab: "folha", form: "imprimir", values: { Quais: "1-2" }, press: "Baixar o PDF", downloads: true },
  "a live button": { ...ROUND, form: "sortear", given: "iniciar festa", press: "Sortear", does: "sortear festa" },
  "a live form with a question": { ...ROUND, form: "corrigir", given: "iniciar festa --globo\nsortear festa 1 2", drawer: "bola errada", values: { Anotei: 2, Mas: 12 }, press: "Ver o que muda", confirm: "Trocar", does: "corrigir festa 2 12" },
};

/** One case, on a server whose data can be put back as it was. */
class Trial {
  /** Notes the data before the wish, after it, and after a second tab's. */
  constructor(wish, server) {
    Object.assign(this, { wish, server });
    writeFileSync(join(server.folder, "lista.csv"), "Nome;n1;n2;n3\nGil;5;9;13\n");
    this.run(`${SET_UP}\n${wish.given ?? ""}\nbackup festa --saida FILES/start.sqlite`);
    this.before = this.data();
    this.run(wish.does);
    this.once = this.data();
    this.run(wish.again);
    this.twice = this.data();
    if (wish.does) expect(this.once).not.toEqual(this.before);
  }

  placed = (text) => String(text).replaceAll("FILES", this.server.folder);
  run = (script = "") => this.server.run(this.placed(script));
  data = () => this.run(this.wish.lists);
  reset = () => this.run("restaurar FILES/start.sqlite --substituir");

  /** Fills the form in, and returns its button and its last field. */
  async open(page) {
    const { tab, form, values = {}, press } = this.wish;
    await page.goto(`/organizador/festa/${tab}`);
    if (this.wish.drawer) await drawer(page, this.wish.drawer);
    const within = page.locator(`#${form}`);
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
    await network.detach();
  },
  "a stale second tab": async (trial, page) => {
    const stale = await page.context().newPage();
    await stale.addInitScript(() => (window.WebSocket = window.EventSource = class extends EventTarget { close() {} }));
    const { control } = await trial.open(stale);
    await trial.complete(page, click);
    await replied(stale, () => control.click());
    const yes = button(stale, trial.wish.confirm ?? "none");
    if (await yes.isVisible()) await replied(stale, () => yes.click());
    await stale.close();
    return trial.twice;
  },
};

for (const [kind, wish] of Object.entries(CASES)) {
  test(`${kind} acts once, however it is sent`, async ({ visit, server }) => {
    const [trial, page] = [new Trial(wish, server), await organiserAt(visit, "about:blank")];
    for (const [name, way] of Object.entries(WAYS)) {
      await test.step(name, async () => {
        // A page left open may be on its way elsewhere, and reacts when the data is put back.
        await expect(() => page.goto("about:blank")).toPass();
        await trial.reset();
        const expected = (await way(trial, page)) ?? trial.once;
        expect(await trial.data()).toEqual(expected);
      });
    }
  });
}

test("a refusal marks the field that is wrong, opens its drawer and goes there", async ({ visit, server }) => {
  await server.run("criar festa --formato 75\npremio adicionar festa Bolo");
  const desk = await deskAt(visit, server, "/cartelas");
  await send(await drawer(desk, "Gerar para vender"), { Quantas: 600, "Grades por folha": "três" }, "Gerar");
  await expect(desk.getByLabel("Grades por folha")).toBeFocused();
  await expect(desk.locator("[aria-invalid]")).toHaveValue("três");

  await desk.setViewportSize({ width: 360, height: 640 });
  await desk.goto("/organizador");
  await press(desk, "Criar o bingo");
  await expect(desk.getByLabel("Nome do bingo")).toBeInViewport({ ratio: 1 });
  await expect(desk.getByText("Falta preencher")).toBeInViewport({ ratio: 1 });

  await desk.goto("/organizador/-/palavras");
  await press(desk, "Estados e capitais");
  await fill(await drawer(desk, "Nome, grade e ritmo"), { Segundos: "meio" });
  await desk.getByText("Nome, grade e ritmo").click();
  await press(desk, "Criar o bingo");
  await expect(desk.getByLabel("Segundos")).toBeFocused();
});

test("a card's wrong number leaves its holder's name out of harm's way", async ({ visit, server }) => {
  await server.run("criar festa --formato 75\ngerar festa 1\nvender festa 1 --para Ana");
  const desk = await deskAt(visit, server, "/cartelas?busca=1");
  await desk.locator("#lista").getByLabel("2º número", { exact: true }).fill("x");
  await replied(desk, () => desk.keyboard.press("Enter"));
  await desk.keyboard.type("7");
  await expect(desk.getByLabel("Nome de quem a tem")).toHaveValue("Ana");
});

test("prizes that are typed with no pause each get their round", async ({ visit }) => {
  const desk = await organiserAt(visit, "/organizador");
  await send(desk, { "Nome do bingo": "festa" }, "Criar o bingo");
  await desk.locator("#passos .primary").click();
  await desk.getByLabel(/^Prêmio$/).click();
  await desk.keyboard.type("Bolo\nTV\nBoi\n");
  await expect(desk.getByRole("heading", { name: /^Rodada \d/ })).toHaveCount(3);
});
