// The rules written again from docs/verification.md, to check the program's by.
// This file, check.js and page.js are joined into one script.

/* exported completion, foldLog, layoutOf, rangeOf, shapesOf */

/**
 * @typedef {{ tipo: string, intervalo: string, numeros: number, grade: string | null }} Format
 * @typedef {{ nome: string, padrao: string, ganhadores: number }} Prize
 * @typedef {{ cartela: number, apos_bolas: number }} Winner
 * @typedef {{ premio: number, vez: { bolas: number, lance: number }, vencedores: Winner[] }} Award
 * @typedef {{ acao: string | Record<string, any>, fatos?: Record<string, any>[] }} Entry
 * @typedef {{ slots: number[], need: number }} Shape Any `need` of a card's numbers at those places.
 * @typedef {Prize & { id: number, awards: Award[] }} PlayedPrize
 *
 * @typedef {object} Start
 * @property {{ formato: Format, empate: string, conferencia: string, sem_cartelas: boolean }} regras
 * @property {Prize[]} premios
 * @property {{ premios: string[], padrao: string, bolas: number }} [acumulado]
 * @property {number[]} [primeiras_bolas]
 * @property {string | null} compromisso
 * @property {string} hash_inicial
 * @property {string | null} palavra
 * @property {"publico" | "programa"} [origem_da_palavra]
 * @property {{ hash_inicial: string, palavra: string | null }[]} [recomecos]
 *
 * @typedef {object} Round
 * @property {Start} inicio
 * @property {string | null} segredo
 * @property {number[]} bolas
 * @property {{ nome: string, vencedores: Winner[] }[]} premios
 * @property {number[]} [vencedores_do_acumulado]
 * @property {Entry[]} registro
 * @property {[number, number[]][]} cartelas
 *
 * @typedef {object} Played What the log comes to.
 * @property {number[]} balls
 * @property {PlayedPrize[]} prizes
 * @property {Map<number, number[]>} cards Late ones too.
 * @property {Map<string, number[]>} stones By the balls that were out and the card.
 * @property {Set<number>} passedOver
 * @property {Map<number, number>} withdrawn Each with how many balls were out.
 * @property {Set<string>} kinds Of every action.
 */

/**
 * @param {Format} format
 * @returns {number[]}
 */
function rangeOf(format) {
  const [first, last] = format.intervalo.split("-").map(Number);
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/**
 * @param {Format} format
 * @returns {number[][]} Each cell's place among the card's numbers, row by row; the free centre is -1.
 */
function slotRows(format) {
  const [rows, columns] = format.tipo === "90" ? [3, 5] : (format.grade ?? `1x${format.numeros}`).split("x").map(Number);
  const centre = rows * columns > format.numeros ? format.numeros / 2 : Infinity;
  const slot = (/** @type {number} */ cell) => (cell < centre ? cell : cell === centre ? -1 : cell - 1);
  return Array.from({ length: rows }, (_, y) => Array.from({ length: columns }, (_, x) => slot(y * columns + x)));
}

/**
 * @param {Format} format
 * @param {number[]} numbers
 * @returns {(number | "livre" | null)[][]} The card as it is printed.
 */
function layoutOf(format, numbers) {
  const rows = slotRows(format).map((row) => row.map((slot) => (slot < 0 ? /** @type {const} */ ("livre") : numbers[slot])));
  if (format.tipo === "90") {
    const columnOf = (/** @type {number | string} */ number) => Math.min(8, Math.floor(Number(number) / 10));
    return rows.map((row) => Array.from({ length: 9 }, (_, x) => row.find((number) => columnOf(number) === x) ?? null));
  }
  return format.grade ? rows : Array.from({ length: Math.ceil(numbers.length / 5) }, (_, y) => numbers.slice(5 * y, 5 * y + 5));
}

/**
 * @param {Format} format
 * @param {string} pattern
 * @returns {Shape[]} Any one of them wins.
 */
function shapesOf(format, pattern) {
  const grid = slotRows(format);
  const [bottom, right] = [grid.length - 1, grid[0].length - 1];
  const cells = (/** @type {(y: number, x: number) => boolean} */ wanted) => {
    const slots = grid.flatMap((row, y) => row.filter((slot, x) => slot >= 0 && wanted(y, x)));
    return { slots, need: slots.length };
  };
  const rows = grid.map((_, row) => cells((y) => y === row));
  const columns = grid[0].map((_, column) => cells((_, x) => x === column));
  const diagonals = bottom === right ? [cells((y, x) => y === x), cells((y, x) => y + x === right)] : [];
  return pattern.split(",").flatMap((part) => {
    const [kind, detail] = part.split(":");
    switch (kind) {
      case "cheia": return [cells(() => true)];
      case "acertos": return [{ ...cells(() => true), need: Number(detail) }];
      case "linha": return rows;
      case "coluna": return columns;
      case "diagonal": return diagonals;
      case "quina": return format.tipo === "90" ? rows : [...rows, ...columns, ...diagonals];
      case "duas-linhas": return grid.flatMap((_, lower) => grid.slice(0, lower).map((_, upper) => cells((y) => y === upper || y === lower)));
      case "cantos": return [cells((y, x) => y % bottom === 0 && x % right === 0)];
      case "x": return [cells((y, x) => y === x || y + x === right)];
      default: return [cells((y, x) => detail.split("/")[y][x] === "X")];
    }
  });
}

/**
 * @param {Shape[]} shapes
 * @param {number[]} numbers
 * @param {Map<number, number>} order Each ball's place in the draw, from 1.
 * @returns {number} The ball that completed the card, or Infinity.
 */
function completion(shapes, numbers, order) {
  const times = numbers.map((number) => order.get(number) ?? Infinity);
  return Math.min(...shapes.map(({ slots, need }) => slots.map((slot) => times[slot]).sort((a, b) => a - b || 0)[need - 1]));
}

/**
 * @param {string | Record<string, any>} tagged
 * @returns {[string, any]} An action's or a fact's kind, and what it holds.
 */
const untag = (tagged) => (typeof tagged === "string" ? [tagged, null] : Object.entries(tagged)[0]);

/**
 * The entries that count, each with its number. Undo passes over what only arranged things, and
 * over a withdrawal, whose facts are then decided again.
 * @param {Entry[]} log
 * @returns {{ number: number, kind: string, value: any, facts: [string, any][], out: number }[]} `out` is how many balls were out then.
 */
function standing(log) {
  /** @type {ReturnType<typeof standing>} */
  const steps = [];
  log.forEach(({ acao, fatos = [] }, index) => {
    const [[kind, value], facts] = [untag(acao), fatos.map(untag)];
    if (kind === "desfazer") {
      const undoable = steps.map((step) => !["retirada", "reposicao"].includes(step.kind) && (!/^(admissao|premio_)/.test(step.kind) || step.facts.length > 0));
      const last = undoable.lastIndexOf(true);
      for (const step of steps.slice(last + 1)) step.facts = [];
      steps.splice(last, 1);
      steps[steps.length - 1]?.facts.push(...facts);
    } else if (!kind.startsWith("grito") || facts[0]?.[0] === "grito_aceito") {
      steps.push({ number: index + 1, kind, value, facts, out: steps.filter((step) => step.kind === "bola").length });
    }
  });
  return steps;
}

/**
 * @param {Round} round
 * @returns {Played}
 */
function foldLog({ inicio, registro, cartelas }) {
  const kinds = new Set(registro.map(({ acao }) => untag(acao)[0]));
  /** @type {Played} */
  const played = { balls: [], prizes: [], cards: new Map(cartelas), stones: new Map(), passedOver: new Set(), withdrawn: new Map(), kinds };
  const { balls, prizes, cards, stones } = played;
  const at = (/** @type {number} */ id) => prizes.findIndex((prize) => prize.id === id);
  inicio.premios.forEach((prize, index) => prizes.push({ ...prize, id: index + 1, awards: [] }));
  for (const { number, kind, value, facts, out } of standing(registro)) {
    if (kind === "bola") balls.push(value);
    else if (kind === "correcao") balls[balls.indexOf(value[0])] = value[1];
    else if (kind === "admissao") for (const [serial, numbers] of value) cards.set(serial, numbers);
    else if (kind === "retirada") for (const serial of value) played.withdrawn.set(serial, out);
    else if (kind === "reposicao") for (const serial of value) played.withdrawn.delete(serial);
    else if (kind === "premio_novo") prizes.push({ ...value, id: inicio.premios.length + number, awards: [] });
    else if (kind === "premio_alterado" && at(value[0]) >= 0) prizes[at(value[0])] = { ...value[1], id: value[0], awards: [] };
    else if (kind === "premio_movido" && at(value[0]) >= 0) prizes.splice(value[1] - 1, 0, ...prizes.splice(at(value[0]), 1));
    else if (kind === "premio_removido" && at(value) >= 0) prizes.splice(at(value), 1);
    for (const [fact, about] of facts) {
      const prize = prizes[at(about.premio)];
      if (fact === "pedra") stones.set(`${about[0]} ${about[1]}`, [...(stones.get(`${about[0]} ${about[1]}`) ?? []), about[2]]);
      else if (fact === "recusada") played.passedOver.add(about[0]);
      else if (fact === "premiacao") prize?.awards.push(about);
      else if (fact === "anulacao" && prize) prize.awards = prize.awards.filter((award) => JSON.stringify(award) !== JSON.stringify(about));
    }
  }
  for (const prize of prizes) prize.awards.sort((a, b) => a.vez.bolas - b.vez.bolas || a.vez.lance - b.vez.lance);
  return played;
}
