import { DARK_TOO, PROGRAM_ONLY, button, expect, inspect, pause, test } from "./fixtures.js";
import { doubleTap, loseReplies, tap } from "./touros-player.js";

/** Gathers the words of every page that a browser is sent, without tags, ids and addresses. */
function listen(heard) {
  return (page) =>
    page.on("response", async (response) => {
      const html = response.headers()["content-type"]?.includes("html") && (await response.text().catch(() => ""));
      if (!html) return;
      const plain = html.replace(/<svg.*?<\/svg>|[0-9a-f]{32}|estatico\/\w+|test:\d+/g, "");
      heard.push(plain, plain.replace(/<[^>]*>/g, ""));
    });
}

const turn = (page) => page.locator("#vez");
const own = (page) => page.locator("#palpites .tiles");

async function guess(page, digits) {
  await page.getByLabel("Seu palpite").fill(digits);
  await button(page, "Palpitar").click();
}

test("two phones duel through a double tap, a lost connection and a restart", PROGRAM_ONLY, async ({ visit, server }) => {
  const heard = { ana: [], bento: [], third: [] };
  const ana = await visit("/touros", { prepare: listen(heard.ana) });
  await ana.getByRole("link", { name: "Duelo" }).click();
  await ana.getByRole("radio", { name: "4 dígitos" }).check();
  await ana.getByLabel("Seu nome").fill("Ana");
  await ana.getByLabel("O número que você esconde").fill("7294");
  await inspect(ana, "duel-new");
  await doubleTap(button(ana, "Criar o duelo"));
  const link = await ana.locator("#link").inputValue();
  await inspect(ana, "duel-waiting");

  const bento = await visit(link, { prepare: listen(heard.bento) });
  const third = await visit(link, { prepare: listen(heard.third) });
  await inspect(bento, "duel-invited");
  for (const [page, name] of [[bento, "Bento"], [third, "Célia"]]) {
    await page.getByLabel("Seu nome").fill(name);
    await page.getByLabel("O número que você esconde").fill(page === bento ? "5861" : "");
    await button(page, "Aceitar o duelo").click();
    await expect(turn(bento)).toContainText("Vez de Ana");
  }
  await expect(third.getByText("Outra pessoa já aceitou")).toBeVisible();
  await third.reload();
  await expect(third.getByText("Os dois lugares já têm dono")).toBeVisible();
  await expect(button(bento, "Palpitar")).toBeDisabled();

  await expect(turn(ana)).toContainText("Sua vez");
  await tap(ana, "0123");
  await doubleTap(button(ana, "Palpitar"));
  await expect(ana.locator("#jogada .problem")).toBeEmpty();
  await expect(bento.locator("#outro li")).toHaveText(["0123 1 quase"]);

  await loseReplies(bento);
  await guess(bento, "0123");
  await expect(own(bento)).toHaveText(["0123"]);
  await expect(bento.getByLabel("Seu palpite")).toHaveValue("");
  await bento.unrouteAll({ behavior: "wait" });

  await bento.context().setOffline(true);
  await guess(ana, "4567");
  await expect(bento.getByText("Sem conexão")).toBeVisible();
  await expect(own(ana)).toHaveCount(2);
  await server.kill();
  await server.start();
  await bento.context().setOffline(false);
  await expect(turn(bento)).toContainText("Sua vez");
  await guess(bento, "4561");
  await expect(own(bento)).toHaveCount(2);
  await ana.goto("/touros");
  await ana.getByRole("link", { name: "Bento espera o seu palpite" }).click();
  await expect(ana.locator("#outro li")).toHaveCount(2);
  await inspect(ana, "duel-playing", DARK_TOO);

  expect(heard.ana.join()).toContain("7294");
  expect(heard.ana.join()).not.toContain("5861");
  await guess(ana, "5861");
  await expect(turn(bento)).toContainText("Acerte para empatar");
  await expect(ana.locator("#saida")).toBeHidden();
  expect(heard.bento.join()).not.toContain("7294");
  await guess(bento, "4560");
  await expect(ana.getByRole("heading", { level: 1 })).toHaveText("Você venceu!", { timeout: 40_000 });
  await expect(bento.getByRole("heading", { level: 1 })).toHaveText("Você perdeu");
  await expect(bento.locator("#segredo")).toHaveText("7294");
  await expect(bento.locator("#melhor")).toContainText("jogou melhor");
  await third.reload();
  expect(heard.third.join()).not.toMatch(/7294|5861/);
  await inspect(bento, "duel-ended");

  await loseReplies(bento);
  await button(bento, "Revanche").click();
  await expect(button(bento, "Não quero revanche")).toBeVisible();
  await expect(bento.locator(".problem")).toBeEmpty();
  await bento.unrouteAll({ behavior: "wait" });
  for (const page of [ana, bento]) {
    await pause(page);
    await button(page, "Ir para a revanche").click();
    await pause(page);
    await button(page, "Esconder o número").click();
  }
  await expect(turn(bento)).toContainText("Sua vez");
  await ana.getByText("Desistir", { exact: true }).click();
  await button(ana, "Desistir mesmo").click();
  await expect(bento.getByText("Ana desistiu.")).toBeVisible();
});

test("the perfect computer is never outplayed, and opens the rematch", async ({ visit }) => {
  const page = await visit("/touros/duelo");
  await page.getByRole("radio", { name: "Perfeito" }).check();
  await page.getByLabel("O número que você esconde").fill("915");
  await button(page, "Criar o duelo").click();
  for (const digits of ["012", "013", "014", "015", "016", "017", "018"]) {
    await guess(page, digits);
    await expect(page.locator(".outcome").or(own(page).filter({ hasText: digits }))).toBeVisible();
    if (await page.locator(".outcome").isVisible()) break;
  }
  await expect(page.locator("#melhor")).toHaveText(/O computador \(perfeito\) jogou melhor|igualmente bem/);
  await button(page, "Revanche").click();
  await pause(page);
  await button(page, "Esconder o número").click();
  await expect(page.locator("#outro li")).toHaveCount(1);
});
