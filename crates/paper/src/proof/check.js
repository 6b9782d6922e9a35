// Recomputes a record. Each check is a sentence, and whether it holds.

/* global completion, rangeOf, shapesOf */
/* exported checkHashes, checkSeal, checkWinners, orderOf */

/**
 * @typedef {{ text: string, holds: boolean | null }} Check `null` is what cannot be checked here.
 *
 * @typedef {object} Minutes
 * @property {number} ata_quermesse
 * @property {string} titulo
 * @property {boolean} ensaio
 * @property {string} selo
 * @property {number[]} [numeros_das_rodadas]
 * @property {string[]} [papeis]
 * @property {string[]} [itens]
 * @property {Round[]} rodadas
 */

const utf8 = (/** @type {string} */ text) => new TextEncoder().encode(text);
const bytesOf = (/** @type {string} */ hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
const areSame = (/** @type {unknown} */ a, /** @type {unknown} */ b) => JSON.stringify(a) === JSON.stringify(b);
const orderOf = (/** @type {number[]} */ balls) => new Map(balls.map((ball, index) => [ball, index + 1]));

/**
 * @param {...Uint8Array} parts
 * @returns {Promise<string>} In hexadecimal.
 */
async function sha256(...parts) {
  const all = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((offset, part) => (all.set(part, offset), offset + part.length), 0);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", all));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {Minutes} minutes
 * @param {string} text The record as it is written.
 * @param {string | undefined} digest
 * @returns {Promise<Check[]>}
 */
async function checkSeal({ ensaio, titulo, selo, rodadas, numeros_das_rodadas, papeis = [], itens = [] }, text, digest) {
  const numbers = numeros_das_rodadas ?? rodadas.map((_, index) => index + 1);
  const lines = ["quermesse-selo", ensaio, titulo, numbers.join(" "), rodadas.map((round) => round.inicio.hash_inicial).join(" "), ...papeis, ...itens.map((item) => `item ${item}`)];
  rodadas.forEach(({ inicio: { origem_da_palavra, recomecos = [] } }, index) => {
    if (origem_da_palavra) lines.push(`palavra ${numbers[index]} ${origem_da_palavra}`);
    lines.push(...recomecos.map(({ hash_inicial, palavra }) => `recomeco ${numbers[index]} ${hash_inicial} ${palavra ?? ""}`));
  });
  return [
    { text: "Os dados são os que o programa gravou nesta página.", holds: (await sha256(utf8(text))) === digest },
    { text: "O título, a lista de rodadas e o modo como começaram batem com o selo.", holds: (await sha256(utf8(`${lines.join("\n")}\n`))) === selo },
  ];
}

/**
 * @param {Round} round
 * @returns {Promise<string>}
 */
function startHash({ inicio: { regras, premios, acumulado, primeiras_bolas = [] }, cartelas }) {
  const { tipo, intervalo, numeros, grade } = regras.formato;
  const lines = [
    "quermesse-inicio 1",
    `formato ${tipo} ${intervalo} ${numeros} ${grade ?? "-"}`,
    `regras ${regras.empate} ${regras.conferencia} ${regras.sem_cartelas ? "sem" : "com"}-cartelas`,
    ...premios.map((prize) => `premio ${prize.ganhadores} ${prize.padrao} ${prize.nome}`),
    ...(acumulado ? [`acumulado ${acumulado.bolas} ${acumulado.padrao} ${acumulado.premios.join(" + ")}`] : []),
    ...(primeiras_bolas.length > 0 ? [`primeiras ${primeiras_bolas.join(" ")}`] : []),
    "cartelas\n",
  ];
  const size = 4 + 2 * numeros;
  const cards = new DataView(new ArrayBuffer(cartelas.length * size));
  cartelas.forEach(([serial, numbers], card) => {
    cards.setUint32(card * size, serial);
    numbers.forEach((number, slot) => cards.setUint16(card * size + 4 + 2 * slot, number));
  });
  return sha256(utf8(lines.join("\n")), new Uint8Array(cards.buffer));
}

/**
 * @param {Round} round
 * @param {Played} played
 * @returns {Promise<Check[]>}
 */
async function checkHashes(round, { stones }) {
  const { inicio, segredo, bolas } = round;
  const start = { text: "As cartelas, os prêmios e as regras são os do hash inicial.", holds: (await startHash(round)) === inicio.hash_inicial };
  if (!segredo && !inicio.compromisso) return [start, { text: "As bolas saíram de um globo: só quem viu sabe se foram estas.", holds: null }];
  const [secret, range] = [bytesOf(segredo ?? ""), rangeOf(inicio.regras.formato)];
  const drawn = (/** @type {string} */ label) => sha256(secret, bytesOf(inicio.hash_inicial), utf8(`${inicio.palavra ?? ""}\n${label}`));
  const keyed = await Promise.all(range.map(async (ball) => `${inicio.primeiras_bolas?.includes(ball) ? 0 : 1}${await drawn(`bola ${ball}`)}${ball}`));
  const order = keyed.sort().map((key) => Number(key.slice(65)));
  const isDrawnStone = async (/** @type {string} */ tie, /** @type {number} */ stone, /** @type {number} */ attempt) =>
    stone === range[bytesOf(await drawn(`pedra ${tie} ${attempt + 1}`)).reduce((rest, byte) => (rest * 256 + byte) % range.length, 0)];
  const allStones = await Promise.all([...stones].flatMap(([tie, own]) => own.map((stone, attempt) => isDrawnStone(tie, stone, attempt))));
  return [
    start,
    { text: "O segredo revelado é o do compromisso.", holds: (await sha256(secret)) === inicio.compromisso },
    { text: "A ordem das bolas decorre do segredo, e ninguém a escolheu bola a bola.", holds: areSame(order.slice(0, bolas.length), bolas) },
    ...(stones.size > 0 ? [{ text: "As pedras dos empates também.", holds: allStones.every(Boolean) }] : []),
  ];
}

/**
 * Whether each prize went to the first cards to complete it, and each tie to the highest stones.
 * @param {Start} start
 * @param {Played} played
 * @returns {boolean}
 */
function nobodyWasEarlier({ regras }, { balls, prizes, cards, stones, kinds }) {
  const [order, shapes] = [orderOf(balls), prizes.map((prize) => shapesOf(regras.formato, prize.padrao))];
  const winners = prizes.map((prize) => prize.awards.flatMap((award) => award.vencedores));
  const firstOpen = prizes.findIndex((prize, index) => winners[index].length < prize.ganhadores);
  const stonesOf = (/** @type {number} */ ball, /** @type {number} */ serial) => (stones.get(`${ball} ${serial}`) ?? []).map((stone) => stone + 1000).join();
  return prizes.every((prize, index) => {
    const isRival = (/** @type {number} */ other) => shapes[other].some((a) => shapes[index].some((b) => areSame(a, b)));
    const out = new Set(winners.flatMap((won, other) => (other <= index && isRival(other) ? won.map((winner) => winner.cartela) : [])));
    const waiting = [...cards].filter(([serial]) => !out.has(serial)).map(([serial, numbers]) => [serial, completion(shapes[index], numbers, order)]);
    const last = prize.awards[prize.awards.length - 1];
    const lostTheTie = (/** @type {number} */ serial, /** @type {number} */ ball) =>
      regras.empate === "pedra-maior" && last.vencedores.every(({ cartela }) => stonesOf(ball, cartela) > stonesOf(ball, serial));
    const wereLater = !last || waiting.every(([serial, ball]) => ball > last.vez.bolas || (ball === last.vez.bolas && lostTheTie(serial, ball)));
    // A round may be ended while a tie waits for its stones.
    const completed = waiting.filter(([, ball]) => ball < Infinity).length;
    const isOwed = index === firstOpen && completed > 0 && !(completed > 1 && regras.empate === "pedra-maior" && kinds.has("encerramento"));
    return wereLater && !isOwed;
  });
}

/**
 * @param {Start} start
 * @param {Played} played
 * @returns {number[] | undefined}
 */
function jackpotWinners({ acumulado, regras }, { prizes }) {
  if (!acumulado) return undefined;
  const key = (/** @type {string} */ pattern) => [...new Set(shapesOf(regras.formato, pattern).map((shape) => JSON.stringify(shape)))].sort().join();
  const awards = prizes.filter((prize) => key(prize.padrao) === key(acumulado.padrao)).flatMap((prize) => prize.awards);
  const [first] = awards.sort((a, b) => a.vez.bolas - b.vez.bolas || a.vez.lance - b.vez.lance);
  return first?.vez.bolas <= acumulado.bolas ? first.vencedores.map((winner) => winner.cartela) : [];
}

/**
 * These need no hash, and so run in any browser.
 * @param {Round} round
 * @param {Played} played
 * @returns {Check[]}
 */
function checkWinners(round, played) {
  const [{ regras }, order] = [round.inicio, orderOf(played.balls)];
  const results = played.prizes.map(({ nome, awards }) => ({ nome, vencedores: awards.flatMap((award) => award.vencedores) }));
  const isAsLogged = areSame([played.balls, results, jackpotWinners(round.inicio, played)], [round.bolas, round.premios, round.vencedores_do_acumulado]);
  const logged = { text: "As bolas e os ganhadores são os do registro, lance a lance.", holds: isAsLogged };
  if (regras.sem_cartelas) return [logged, { text: "As cartelas vieram de gráfica, e foram conferidas no salão.", holds: null }];
  const wasPlain = [...played.kinds].every((kind) => ["bola", "pedra", "desfazer", "encerramento", "lacre"].includes(kind));
  const haveWon = played.prizes.every((prize) => {
    const shapes = shapesOf(regras.formato, prize.padrao);
    const isInTime = (/** @type {number} */ ball, /** @type {Award} */ { vez }) => (wasPlain && regras.conferencia === "automatica" ? ball === vez.bolas : ball <= vez.bolas);
    return prize.awards.every((award) =>
      award.vencedores.every(({ cartela, apos_bolas }) => completion(shapes, played.cards.get(cartela) ?? [], order) === apos_bolas && isInTime(apos_bolas, award)),
    );
  });
  const earlier =
    regras.conferencia === "no-grito" ? { text: "Só ganhava quem gritasse: outra cartela pode ter completado antes, em silêncio.", holds: null }
    : wasPlain ? { text: "Nenhuma outra cartela completou antes, e os empates seguiram a regra.", holds: nobodyWasEarlier(round.inicio, played) }
    : { text: "Houve correção, recusa, devolução, cartela de última hora ou troca de prêmio; se alguém ficou à frente, só o programa refaz.", holds: null };
  return [logged, { text: "Cada cartela premiada completou o padrão na bola indicada.", holds: haveWon }, earlier];
}
