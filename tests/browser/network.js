// A network between a browser and the server, which can go silent as a hall's Wi-Fi does.

import { once } from "node:events";
import { connect, createServer } from "node:net";

export class Network {
  isCut = false;
  /** How many connections have lost something. */
  get lost() {
    return this.#dead.size;
  }

  #dead = new Set();
  #sockets = [];
  #listener = createServer((browser) => this.#carry(browser));

  async open(server) {
    this.server = server;
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
    this.url = server.url.replace(server.port, this.#listener.address().port);
  }

  /** A connection that loses anything stays silent for good, which is the worst that a real one does. */
  #carry(browser) {
    const ends = [browser, connect(this.server.port, "127.0.0.1")];
    const pass = (act) => (data) => {
      if (this.isCut) this.#dead.add(browser);
      if (!this.#dead.has(browser)) act(data);
    };
    for (const [from, to] of [ends, ends.toReversed()]) {
      from.on("data", pass((data) => to.write(data)));
      from.on("close", pass(() => to.end()));
      from.on("error", () => {});
    }
    this.#sockets.push(...ends);
  }

  close() {
    this.#listener.close();
    for (const socket of this.#sockets) socket.destroy();
  }
}
