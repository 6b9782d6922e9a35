import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

// The shell takes half the processor time of a whole browser.
const installed = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

export default defineConfig({
  outputDir: "../../test-results",
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  // One more than two cores, since a test spends part of its time waiting.
  workers: 3,
  timeout: 90_000,
  globalTimeout: 20 * 60_000,
  expect: { timeout: 10_000 },
  use: {
    locale: "pt-BR",
    actionTimeout: 10_000,
    navigationTimeout: 30_000,
    // Drawing animations costs more than most tests do. Those about motion ask for it.
    reducedMotion: "reduce",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? installed,
      // Under its own name, loopback is no secure context, just like a hall's Wi-Fi.
      args: [
        "--host-resolver-rules=MAP quermesse.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--no-proxy-server",
        "--disable-background-networking",
        // Each of these saves processor time on pages that live for a second.
        "--disable-gpu",
        "--disable-software-rasterizer",
        "--disable-features=RenderDocument,PaintHolding,SpareRendererForSitePerProcess,HttpsUpgrades",
        "--js-flags=--no-maglev --no-turbofan --single-threaded",
      ],
    },
  },
  projects: [
    // The games are played on the narrowest phone. A night brings its own laptop, projector and phones.
    { name: "phone", testIgnore: "night*", use: { viewport: { width: 320, height: 600 }, hasTouch: true, isMobile: true } },
    { name: "desktop", testMatch: "night*.spec.js", use: { viewport: { width: 1280, height: 800 } } },
  ],
});
