import { DARK_TOO, button, expect, inspect, pause, test } from "./fixtures.js";
import { beginWith, clueOf, win } from "./touros-player.js";

test("the review opens only once the round has ended", async ({ visit }) => {
  const page = await visit("/touros");
  await beginWith(page, 4, ["0123", "1032"]);
  const round = page.url();
  await page.goto(`${round}/revisao`);
  await expect(page.getByText("só abre quando a rodada termina")).toBeVisible();
  await page.goto(round);
  const { guesses } = await win(page, 4);
  await page.getByRole("link", { name: "Rever a rodada" }).click();
  await expect(page.locator(".reviewed li")).toHaveCount(guesses);
  await expect(page.locator(".reviewed li").first()).toContainText("em média, 5,21 palpites");
  await expect(page.getByRole("img", { name: /Possíveis após cada palpite: 5\.040, .*, 1\.$/ })).toBeVisible();
  await inspect(page, "touros-review", DARK_TOO);
});

/** Answers for this secret until the computer stops asking. */
async function answer(page, secret) {
  while (await page.locator("#resposta").isVisible()) {
    const { bulls, cows } = clueOf(await page.locator("#segredo").textContent(), secret);
    await press(page, `${bulls}${cows}`);
  }
}

async function press(page, clue) {
  const turns = await page.locator(".turns > li").count();
  await pause(page);
  await page.locator(`#pista-${clue}`).click();
  await expect(page.locator(".turns > li")).toHaveCount(turns + 1);
}

test("the computer finds a number, and the clue that was wrong", async ({ visit }) => {
  const page = await visit("/touros");
  await page.getByRole("link", { name: "Eu penso, você adivinha" }).click();
  await page.getByRole("radio", { name: "4 dígitos" }).check();
  await button(page, "Já pensei").click();
  await press(page, "02");
  await inspect(page, "guesser-asking");
  await answer(page, "0958");
  await expect(page.getByText("Nenhum número dá todas essas pistas. Corrija")).toBeVisible();
  await inspect(page, "guesser-puzzled");
  await page.getByLabel("O número em que você pensou").fill("0958");
  await button(page, "Mostrar o engano").click();
  await expect(page.locator(".notice")).toHaveText("Na 1ª pista, para 0123, você disse “2 quase”; com 0958, seria “1 certo”.");

  await page.reload();
  await page.getByLabel("A pista certa").selectOption("10");
  await button(page, "Corrigir").click();
  await expect(page.locator(".turns > li").first()).toContainText("1 certo");
  await answer(page, "0958");
  await expect(page.getByRole("heading", { name: "Descobri!" })).toBeVisible();
  await expect(page.locator("#segredo")).toHaveText("0958");
});
