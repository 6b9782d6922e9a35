// Plays Touros e vacas as a person would: from the clues on the page alone.

import { button, expect } from "./fixtures.js";

export function clueOf(guess, secret) {
  const bulls = [...guess].filter((digit, place) => secret[place] === digit).length;
  return { bulls, cows: [...guess].filter((digit) => secret.includes(digit)).length - bulls };
}

export async function begin(page, digits = 3) {
  await page.getByRole("radio", { name: `${digits} dígitos` }).check();
  await button(page, "Começar").click();
  await expect(page.locator(".keys [data-digit='0']")).toHaveAttribute("aria-label", /0/);
}

export async function tap(page, digits) {
  for (const digit of digits) await page.locator(`.keys [data-digit="${digit}"]`).click();
}

const turnsOf = async (page) =>
  (await page.locator(".turns > li").allTextContents()).map((text) => ({
    guess: text.split(" ")[0],
    bulls: Number(text.match(/(\d) certo/)?.[1] ?? 0),
    cows: Number(text.match(/(\d) quase/)?.[1] ?? 0),
  }));

export async function guess(page, digits) {
  await page.getByLabel("Seu palpite").fill(digits);
  await button(page, "Palpitar").click();
  await expect(page.locator(".turns > li").last()).toContainText(digits);
}

export const isOver = (page) => page.locator(".outcome").isVisible();

/** Starts a round and makes these guesses, again if one of them happens to win. */
export async function beginWith(page, digits, guesses) {
  for (;;) {
    await page.goto("/touros");
    await begin(page, digits);
    for (const number of guesses) if (!(await isOver(page))) await guess(page, number);
    if (!(await isOver(page))) return;
  }
}

/** Plays to the end, and returns the secret and the number of guesses. */
export async function win(page, digits = 3) {
  await expect(page.locator(".keys [data-digit='0']")).toHaveAttribute("aria-label", /0/);
  const codes = Array.from({ length: 10 ** digits }, (_, n) => String(n).padStart(digits, "0"));
  while (!(await isOver(page))) {
    const turns = await turnsOf(page);
    const fits = (code) =>
      turns.every((turn) => {
        const { bulls, cows } = clueOf(turn.guess, code);
        return bulls === turn.bulls && cows === turn.cows;
      });
    await guess(page, codes.find((code) => new Set(code).size === digits && fits(code)));
  }
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Você acertou!");
  const turns = await turnsOf(page);
  return { secret: turns.at(-1).guess, guesses: turns.length };
}

/** Two taps on one spot, 150 ms apart, and time for both to have their effect. */
export async function doubleTap(target) {
  const page = target.page();
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  for (const wait of [150, 700]) {
    await page.mouse.click(x + width / 2, y + height / 2);
    await page.waitForTimeout(wait);
  }
}

/** From now on, each form reaches the server and its reply is lost. */
export const loseReplies = (page) =>
  page.route("**/*", async (route) => {
    const request = route.request();
    if (request.method() !== "POST") return route.fallback();
    const url = request.url().replace("quermesse.test", "127.0.0.1");
    await route.fetch({ url, headers: await request.allHeaders(), maxRedirects: 0 });
    await route.abort();
  });
