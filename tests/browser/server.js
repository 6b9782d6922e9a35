// One host that the specs run against: the program, on a data folder of its own. All set-up that
// does not go through a page goes through its commands.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PROGRAM = process.env.PROGRAM_TO_TEST ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/quermesse");
const HOST_NAME = "quermesse.test";

/** A test's own time limit cannot stop a command that the test waits for. */
export const output = (program, words, input = "") =>
  execFileSync(program, words.map(String), { input, stdio: "pipe", encoding: "utf8", timeout: 60_000, killSignal: "SIGKILL" });

export async function freePort() {
  const listener = createServer();
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** A spec awaits what these give once a page is open, since on the site they then take time. */
export class Commands {
  folder = mkdtempSync(join(tmpdir(), "quermesse-"));
  data = this.folder;

  onData(work) {
    return work();
  }

  hasData() {
    return existsSync(join(this.data, "quermesse.sqlite"));
  }

  /** Runs a command, types `input` into it, and returns what it prints. */
  type(input, ...words) {
    return output(PROGRAM, ["--dados", this.data, ...words], input);
  }

  /** Runs bingo commands, each a list of words. */
  bingo(...commands) {
    return this.onData(() => commands.map((words) => this.type("", "bingo", ...words)).join(""));
  }

  /** The same, one a line, for commands with no space inside a word. */
  run(script) {
    const lines = script.split("\n").map((line) => line.trim()).filter(Boolean);
    return this.bingo(...lines.map((line) => line.split(" ")));
  }

  /** The last round of the event `festa`. */
  round() {
    return this.onData(() => JSON.parse(this.type("", "bingo", "relatorio", "festa", "--json")).rodadas.at(-1));
  }

  /** Runs a statement on the data file, and returns the first value that it gives. */
  sql(statement) {
    const script = "import sqlite3, sys; print(*sqlite3.connect(sys.argv[1], isolation_level=None).execute(sys.argv[2]).fetchone() or [])";
    return this.onData(() => output("python3", ["-IS", "-c", script, join(this.data, "quermesse.sqlite"), statement]).trim());
  }

  letAWeekPass() {
    return this.onData(() => output("python3", ["-IS", join(ROOT, "tests/browser/week_ago.py"), join(this.data, "quermesse.sqlite")]));
  }

  async remove() {
    rmSync(this.folder, { recursive: true });
  }
}

export class Server extends Commands {
  isSite = false;
  wiped = "all";
  /** The static site's address, for the links of cards. */
  published = "https://quermesse.example/site/";

  constructor(port) {
    super();
    this.port = port;
    this.url = `http://${HOST_NAME}:${port}`;
  }

  async open(browsers, path, { isOrganiser, ...options }) {
    const page = await browsers.lend({ baseURL: this.url, ...options });
    if (isOrganiser) await this.admit(page.context());
    await page.goto(path);
    return page;
  }

  /** Makes a browser the organiser's, as the entrance does, without drawing a page. */
  admit(context) {
    return context.addCookies([{ name: "organizador", value: this.key, domain: HOST_NAME, path: "/organizador", httpOnly: true }]);
  }

  /** The code that is printed on a card of the event `festa`. */
  async codeOf(serial) {
    const page = await this.#ask(`/organizador/festa/cartelas?busca=${serial}`, { headers: { cookie: `organizador=${this.key}` } });
    return (await page.text()).match(/id="codigo"[^>]*>([^<]+)/)[1];
  }

  /** The address of the phone's page, with these cards of the event `festa` open. */
  async phonePath(...serials) {
    const passes = [];
    for (const cartela of serials) {
      const body = new URLSearchParams({ acao: "abrir", cartela, codigo: await this.codeOf(cartela) });
      const page = await this.#ask("/bingo/festa", { method: "POST", body });
      passes.push((await page.text()).match(/data-pass="([^"]+)/)[1]);
    }
    return `/bingo/festa?abertas=${passes.join(".")}`;
  }

  #ask(path, options) {
    // The next test's server has this port too, so no connection is kept.
    return fetch(`http://127.0.0.1:${this.port}${path}`, { ...options, headers: { ...options.headers, connection: "close" } });
  }

  async start() {
    const words = ["--dados", this.folder, "servir", "--sem-navegador", "--porta", this.port, "--url-publica", this.url];
    this.process = spawn(PROGRAM, words, { stdio: ["ignore", "pipe", "inherit"], env: { ...process.env, QUERMESSE_SITE: this.published } });
    let said = "";
    for await (const line of createInterface(this.process.stdout)) {
      said += `${line}\n`;
      if (line.includes("Ctrl+C")) break;
    }
    [this.entrance, this.key] = said.match(/\/organizador\?chave=(\w+)/);
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    await super.remove();
  }
}
