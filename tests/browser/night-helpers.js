// What a volunteer does at the console, and the other screens of the hall.

import { button, expect } from "./fixtures.js";

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

export async function tab(desk, name) {
  await desk.getByRole("navigation", { name: "Partes do bingo" }).getByRole("link", { name }).click();
  await expect(desk.locator(".tabs [aria-current]")).toHaveText(name);
  await desk.waitForLoadState();
}

export async function drawer(desk, title) {
  const summary = desk.locator("summary", { hasText: title });
  if (!(await summary.evaluate((element) => element.parentElement.open))) await summary.click();
  return summary.locator("..");
}

/** Fills in a form by its labels, presses a button, and waits for what the console says. */
export async function send(within, values, press, said) {
  const desk = within.page?.() ?? within;
  for (const [label, value] of Object.entries(values)) {
    const control = within.getByLabel(new RegExp(`^${label}`)).filter({ visible: true }).first();
    const isSelect = await control.evaluate((element) => element.localName === "select");
    await (isSelect ? control.selectOption(value) : control.fill(String(value)));
  }
  const answered = desk.waitForResponse((response) => response.request().method() === "POST");
  await button(within, press).filter({ visible: true }).first().click();
  await answered;
  await expect(desk.locator("form[aria-busy]")).toHaveCount(0);
  if (said) await expect(desk.locator("#recado")).toContainText(said);
}

export async function create(desk, title, source, format) {
  await desk.getByRole("radio", { name: source }).check();
  await desk.getByLabel("Nome do bingo").fill(title);
  await desk.getByLabel("Como são as cartelas?").selectOption(format);
  await button(desk, "Criar o bingo").click();
  await expect(desk.getByRole("heading", { level: 1 })).toHaveText(title);
}

export async function download(desk, control) {
  const started = desk.waitForEvent("download");
  await control.click();
  return (await started).path();
}

export async function openCard(desk, phone, serial) {
  await desk.goto(`${desk.url().split("?")[0]}?busca=${serial}`);
  const code = await desk.locator("#codigo").textContent();
  await send(await drawer(phone, "Abrir uma cartela"), { Número: serial, Código: code.toLowerCase() }, "Abrir a cartela");
  await expect(phone.getByRole("heading", { name: `Cartela ${serial}` })).toBeVisible();
}

export const marked = (phone) => phone.locator(".face [aria-pressed=true]");
export const lastBall = (page) => page.locator(".last b");
