// The browsers that a worker's tests borrow. A new one costs as much as two pages do, so one that
// can be wiped clean serves the next test too, with only its caches kept.

export class Browsers {
  /** Each is a kind of device, and a page of it. */
  #spare = [];
  #lent = [];
  /** Pages that were given a script for good. */
  #altered = new WeakSet();
  /** The script and policy errors of the test that is running. */
  #errors = [];

  constructor(browser) {
    this.browser = browser;
  }

  /** `prepare` may do to the page what cannot be undone, such as stop its clock. That page is new. */
  async lend({ prepare, viewport, ...options }) {
    const kind = prepare ? undefined : JSON.stringify(options);
    const index = this.#spare.findIndex((spare) => spare.kind === kind);
    const [{ page }] = index < 0 ? [{ page: await this.#open({ viewport, ...options }) }] : this.#spare.splice(index, 1);
    this.#lent.push({ kind, page });
    if (index >= 0) await page.setViewportSize(viewport);
    await prepare?.(page);
    return page;
  }

  /** Takes back all that were lent, and returns the errors that they met. */
  async takeBack(server) {
    for (const { kind, page } of this.#lent.splice(0)) {
      const isClean = kind && !this.#altered.has(page) && (await wipe(page, server).then(() => true, () => false));
      if (isClean) this.#spare.push({ kind, page });
      else await page.context().close();
    }
    return this.#errors.splice(0);
  }

  async #open(options) {
    const context = await this.browser.newContext(options);
    context.on("weberror", (failure) => this.#errors.push(failure.error().message));
    context.on("dialog", (dialog) => (dialog.type() === "beforeunload" ? dialog.accept() : this.#errors.push(dialog.message())));
    context.on("console", (line) => line.text().includes("Security Policy") && this.#errors.push(line.text()));
    const page = await context.newPage();
    for (const name of ["addInitScript", "exposeFunction", "routeWebSocket"]) {
      const alter = page[name].bind(page);
      page[name] = (...values) => this.#altered.add(page) && alter(...values);
    }
    return page;
  }
}

async function wipe(page, server) {
  const [context, { origin }] = [page.context(), new URL(server.url)];
  for (const other of context.pages()) if (other !== page) await other.close();
  await page.removeAllListeners(undefined, { behavior: "ignoreErrors" });
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await context.setOffline(false);
  // The tab's own storage can be reached only while it is on the site.
  await page.evaluate((site) => location.origin === site && sessionStorage.clear(), origin);
  await page.goto("about:blank");
  await server.leave?.(page);
  const devTools = await context.newCDPSession(page);
  await devTools.send("Storage.clearDataForOrigin", { origin, storageTypes: server.wiped });
  await devTools.send("Page.resetNavigationHistory");
  await devTools.detach();
  await context.clearCookies();
}
