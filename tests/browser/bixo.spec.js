import { DARK_TOO, FIRST_VISIT, button, expect, inspect, test, weight } from "./fixtures.js";

async function bet(page, kind, stake) {
  await page.getByLabel("Aposta, de").fill(stake);
  await expect(page.locator(`#jogo-${kind}`)).toBeChecked();
  await button(page, "Apostar").click();
}

async function newGame(page, seed) {
  await page.getByText("Novo jogo, semente").click();
  await page.getByLabel("Semente").fill(seed);
  await button(page, /^Novo jogo/).click();
  await expect(page).toHaveURL(/jogo/);
}

test("the three bets give the terminal's draws, and outlive a restart", async ({ visit, server }) => {
  const page = await visit("/bixo", FIRST_VISIT);
  expect(await weight(page)).toBeLessThan(100_000);
  await expect(page.getByText("Chance exata de ganhar: 271/1000")).toBeVisible();
  await newGame(page, "10");

  await page.locator("[for=jogo-milhar]").click();
  await page.getByLabel("Seu milhar").fill("0533");
  await bet(page, "milhar", "51");
  await expect(page.locator("#aposta .problem")).toContainText("de 1 a 50");
  await bet(page, "milhar", "2");
  await expect(page.locator(".draw .ticket")).toHaveText(["9361", "0533", "7026"]);
  await expect(page.locator("#anuncio")).toContainText("ganhou R$400");

  await page.locator("[for=jogo-grupo]").click();
  await page.getByLabel("Naval").check();
  await bet(page, "grupo", "5");
  await expect(page.locator("#historico tbody tr")).toHaveCount(2);
  await page.locator("[for=jogo-trinca]").click();
  for (const place of [1, 2, 3]) await page.getByLabel(`${place}ª dezena`).fill(`${place}`);
  await bet(page, "trinca", "7");
  await expect(page.locator("#historico tbody tr")).toHaveCount(3);
  await inspect(page, "bixo-played", DARK_TOO);

  const screen = server.type("1\n2\n533\n3\n5\n6\n2\n7\n1\n2\n3\n", "bixo", "--semente", 10);
  await server.kill();
  await server.start();
  await page.goto("/bixo");
  await expect(page.locator("#saldo")).toHaveText(screen.match(/Saldo final = (R\$\d+)/)[1]);
});

test("the debug mode shows the next draw, and spends one as in the terminal", async ({ visit, server }) => {
  const page = await visit("/bixo");
  await newGame(page, "10");
  await expect(page.locator("#previa")).toHaveCount(0);
  await page.getByText("Novo jogo, semente").click();
  await button(page, "Ligar a depuração").click();
  await expect(page.locator("#previa strong")).toHaveCount(3);
  const [first, second, third] = (await page.locator("#previa strong").allTextContents()).map(Number);
  expect(server.type("5\n1\n", "bixo", "--semente", 10)).toContain(`1o. ${first} 2o. ${second} 3o. ${third}`);
  await page.locator("[for=jogo-milhar]").click();
  await page.getByLabel("Seu milhar").fill(`${first}`);
  await bet(page, "milhar", "50");
  await expect(page.locator("#saldo")).toHaveText("R$15.000");
});

test("the long run shows the house winning", async ({ visit }) => {
  const page = await visit("/bixo");
  await expect(page.locator("#longo-prazo")).toContainText("Ninguém terminou no lucro");
  await button(page, "trinca").click();
  await expect(page.locator("#longo-prazo")).toContainText("espera para cada um: −R$215");
});
