import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

// The shell takes half the processor time of a whole browser.
const installed = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

// The games are played on the narrowest phone. A night brings its own laptop, projector and phones.
const games = { testMatch: /(bixo|games|touros)[\w-]*\.spec/, use: { viewport: { width: 320, height: 600 }, hasTouch: true, isMobile: true } };
const nights = { testMatch: "night*.spec.js", use: { viewport: { width: 1280, height: 800 } } };
const onTheSite = ({ use, ...specs }) => ({ ...specs, grepInvert: /@program/, use: { ...use, isSite: true } });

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
    { name: "phone", ...games },
    { name: "desktop", ...nights },
    { name: "site-phone", ...onTheSite(games) },
    // Those left out are about other devices, the laptop's copies, and a page that needs no host.
    { name: "site-desktop", ...onTheSite(nights), testIgnore: /night-(lesson|live|phone|proof|safety|screen)/ },
    { name: "site", ...onTheSite({ testMatch: "site*.spec.js", use: { ...games.use, viewport: { width: 360, height: 640 } } }) },
  ],
});
