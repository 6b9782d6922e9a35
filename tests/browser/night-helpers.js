// What a volunteer does at the console, and the other screens of the hall.

import { join } from "node:path";
import { ROOT, button, expect } from "./fixtures.js";

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

/** One of the demo's pictures. */
export const picture = (name) => join(ROOT, `crates/app/src/bingo/event/demo/${name}.jpg`);

/** The pages that are under a tab of the bar: that tab, and the page's own link if it has another name. */
const UNDER = {
  Prêmios: ["Preparar"],
  Participantes: ["Preparar"],
  Ajustes: ["Preparar"],
  Cartelas: [/^(Imprimir|Cartelas)$/, "As cartelas"],
  Vendas: ["Vender"],
  Relatório: [/^(Encerrar|Relatório)$/],
};

export async function tab(desk, name) {
  const [section, own = name] = UNDER[name] ?? [name];
  await desk.getByRole("navigation", { name: "Partes do bingo" }).getByRole("link", { name: section }).click();
  await expect(desk.locator(".tabs [aria-current]")).toHaveText(section);
  await desk.waitForLoadState();
  const further = desk.locator(".subtabs a:not([aria-current])", { hasText: own });
  if (!(await further.count())) return;
  await further.click();
  await expect(desk.locator(".subtabs [aria-current]")).toHaveText(own);
  await desk.waitForLoadState();
}

export async function drawer(desk, title) {
  const summary = desk.locator("summary", { hasText: title });
  if (!(await summary.evaluate((element) => element.parentElement.open))) await summary.click();
  return summary.locator("..");
}

/** Fills in a form by its labels, and returns the last control. */
export async function fill(within, values) {
  let control;
  for (const [label, value] of Object.entries(values)) {
    control = within.getByLabel(new RegExp(`^${label}`)).filter({ visible: true }).first();
    const type = await control.evaluate((element) => element.type);
    if (type === "select-one") await control.selectOption(value);
    else if (type === "file") await control.setInputFiles(value);
    else if (typeof value === "boolean") await control.setChecked(value);
    else await control.fill(String(value));
  }
  return control;
}

/** Does something that sends a form, and waits for the reply to be on view. */
export async function replied(desk, act) {
  const answered = desk.waitForResponse((response) => response.request().method() === "POST");
  await act();
  await answered;
  await expect(desk.locator("form[aria-busy]")).toHaveCount(0);
  await desk.waitForLoadState();
}

export const press = (page, name) => replied(page, () => button(page, name).click());

/** Fills in a form, presses a button, and waits for what the console says. */
export async function send(within, values, name, said) {
  const desk = within.page?.() ?? within;
  await fill(within, values);
  await replied(desk, () => button(within, name).filter({ visible: true }).first().click());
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

/** Types a card's number and code into a phone. */
export async function openCard(server, phone, serial) {
  const code = await server.codeOf(serial);
  await send(await drawer(phone, "Abrir uma cartela"), { Número: serial, Código: code.toLowerCase() }, "Abrir a cartela");
  await expect(phone.getByRole("heading", { name: `Cartela ${serial}` })).toBeVisible();
}

/** The organiser's browser, at a path. */
export const organiserAt = (visit, path, options) => visit(path, { ...options, isOrganiser: true });

/** The organiser's browser, on a tab of the event `festa`. */
export const deskAt = (visit, server, tab, options) => organiserAt(visit, `/organizador/festa${tab}`, options);

/** Another tab of the same browser. */
export async function beside(page, url = page.url()) {
  const other = await page.context().newPage();
  await other.goto(url);
  return other;
}

/** A phone with a card of the event `festa` open. */
export const phoneWith = async (visit, server, serial, options) => visit(await server.phonePath(serial), { ...PHONE, ...options });

export const marked = (phone) => phone.locator(".face [aria-pressed=true]");
export const lastBall = (page) => page.locator(".last b");
