// Shows a record: its verdict, each round, and the card that a buyer asks about.

/* global checkHashes, checkSeal, checkWinners, completion, foldLog, layoutOf, orderOf, shapesOf */

const MOST_WINNERS = 60;
const NO_HASHES = { text: "Este navegador não deixa refazer os hashes nem a ordem das bolas. Baixe o arquivo e abra-o, ou use outro navegador.", holds: null };

/** @type {string[]} What each ball stands for, in a bingo of words. */
let items = [];

const nameOf = (/** @type {number} */ ball) => items[ball - 1] ?? String(ball);
const amountsJoined = (/** @type {string} */ text) => text.replace(/R\$ /g, "R$\u00a0").replace(/(\d) (?=\d{3}(?![\p{L}\p{N}]))/gu, "$1\u00a0");
const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const shortHash = (/** @type {string} */ hash) => hash.slice(0, 16).replace(/(.{4})(?!$)/g, "$1 ");
const patternInWords = (/** @type {string} */ pattern) =>
  pattern.replace(/desenho:[^,]+/g, "desenho").replace(/acertos:1\b/, "1 acerto").replace(/acertos:(\d+)/g, "$1 acertos").replace(/\bx\b/, "letra X").replace(/-/g, " ").replace(/,/g, " ou ");

/**
 * @param {string} name A tag, and after a dot its class.
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
function element(name, ...children) {
  const [tag, className = ""] = name.split(".");
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children.map((child) => (typeof child === "string" ? amountsJoined(child) : child)));
  return made;
}

const ballList = (/** @type {number[]} */ balls) => element("ol.balls", ...balls.map((ball) => element("li", nameOf(ball))));

/**
 * @param {string[]} cards
 * @returns {string}
 */
function someCards(cards) {
  const more = cards.length > MOST_WINNERS ? ` e mais ${cards.length - MOST_WINNERS}` : "";
  return cards.slice(0, MOST_WINNERS).map((card) => `cartela ${card}`).join("; ") + more;
}

/**
 * @param {Check[]} checks
 * @returns {HTMLElement}
 */
function checklist(checks) {
  const verdict = (/** @type {Check} */ { holds }) => (holds === null ? "Não conferido aqui: " : holds ? "Confere: " : "NÃO CONFERE: ");
  return element("ul", ...checks.map((check) => element("li", element("b", verdict(check)), check.text)));
}

/**
 * What went into a round's draw, and what that proves.
 * @param {Start} start
 * @param {{ balls: number[], kinds: Set<string> }} played
 * @param {boolean} isRehearsal
 * @returns {HTMLElement[]}
 */
function whatItProves({ compromisso, palavra, origem_da_palavra, primeiras_bolas = [], recomecos = [] }, { balls, kinds }, isRehearsal) {
  const draw =
    !compromisso || (!palavra && balls.length === 0) ? ""
    : origem_da_palavra === "publico" ? `Palavra: ${palavra}, digitada depois do hash inicial. Se o público a escolheu, com os dois códigos já à vista, ninguém pôde escolher as bolas.`
    : origem_da_palavra === "programa" ? `Palavra do programa: ${palavra}, tirada ao acaso na primeira bola. Ler o arquivo de dados antes não revelava o resultado; que foi mesmo ao acaso, a ata não prova.`
    : palavra ? `Palavra: ${palavra}, digitada antes do hash inicial. Só prova que ninguém escolheu as bolas se veio do público, e se as cartelas não mudaram depois dela.`
    : isRehearsal ? "Sem palavra: o sorteio vem da semente."
    : "Sem palavra: quem lesse o arquivo de dados antes do início podia prever as bolas.";
  const earlier = recomecos.map((start) => `hash inicial ${shortHash(start.hash_inicial)}${start.palavra ? `, com a palavra ${start.palavra}` : ""}`);
  const restarts = `A rodada recomeçou ${earlier.length} ${earlier.length === 1 ? "vez" : "vezes"}. Ficou para trás: ${earlier.join("; ")}.`;
  const first = primeiras_bolas.length > 0 ? [element("p", "Saíam antes das outras:"), ballList(primeiras_bolas)] : [];
  const hasDropouts = compromisso && ["retirada", "recusa", "recusa_da_pessoa"].some((kind) => kinds.has(kind));
  const dropouts = hasDropouts ? "Depois do início, saíram cartelas de jogo ou prêmios foram passados adiante. Quem já conhecia as bolas podia mudar o ganhador assim; confira esses casos." : "";
  return [...[draw, dropouts].filter(Boolean).map((line) => element("p", line)), ...first, ...(earlier.length > 0 ? [element("p", element("b", restarts))] : [])];
}

/**
 * @param {Round} round
 * @param {Played} played
 * @param {Check[]} checks
 * @param {boolean} isRehearsal
 * @returns {HTMLElement[]}
 */
function outcome({ inicio, bolas, premios, vencedores_do_acumulado = [] }, played, checks, isRehearsal) {
  // A print shop's cards have only the numbers that the program told them apart by.
  const who = (/** @type {string[]} */ cards) => (inicio.regras.sem_cartelas && cards.length > 0 ? `${cards.length} de gráfica` : someCards(cards));
  const prizes = premios.map(({ nome, vencedores }, index) => {
    const winners = who(vencedores.map(({ cartela, apos_bolas }) => `${cartela}, na ${apos_bolas}ª bola`));
    return element("li", element("b", nome), ` (${patternInWords(played.prizes[index]?.padrao ?? "")}): ${winners || "sem ganhador"}`);
  });
  if (inicio.acumulado) {
    const { premios: parts, bolas: limit } = inicio.acumulado;
    prizes.push(element("li", element("b", `Acumulado, ${parts.join(" + ")}`), ` (até a ${limit}ª bola): ${who(vencedores_do_acumulado.map(String)) || "não saiu"}`));
  }
  const codes = [inicio.compromisso && `Compromisso ${shortHash(inicio.compromisso)}`, `Hash inicial ${shortHash(inicio.hash_inicial)}`];
  const checked = element("details", element("summary", "O que foi conferido"), checklist(checks));
  checked.toggleAttribute("open", checks.some((check) => check.holds === false));
  const balls = element("details", element("summary", bolas.length === 1 ? "A única bola" : `As ${bolas.length} bolas, na ordem`), ballList(bolas));
  // They are all that a print shop's card can be checked against.
  balls.toggleAttribute("open", inicio.regras.sem_cartelas);
  return [
    element("ul", ...prizes),
    element("p", element("small", codes.filter(Boolean).join(" · "))),
    ...(played.withdrawn.size > 0 ? [element("p", `Fora de jogo, por devolução: ${someCards([...played.withdrawn].map(([serial, balls]) => `${serial}, antes da ${balls + 1}ª bola`))}.`)] : []),
    ...whatItProves(inicio, played, isRehearsal),
    ...(inicio.regras.sem_cartelas ? [element("p", "As cartelas desta rodada vieram de gráfica: marque a sua com a lista de bolas.")] : []),
    balls,
    checked,
  ];
}

/**
 * @param {Round} round
 * @param {Played} played
 * @param {number} serial
 * @returns {HTMLElement[]}
 */
function ownCard({ inicio, vencedores_do_acumulado = [] }, played, serial) {
  const [{ formato, conferencia }, numbers, order] = [inicio.regras, played.cards.get(serial), orderOf(played.balls)];
  if (!numbers) return [element("h3", `A cartela ${serial} não estava em jogo nesta rodada.`)];
  const cell = (/** @type {number | "livre" | null} */ number) => {
    if (typeof number !== "number") return number ? element("td.out", "★") : element("td");
    return order.has(number) ? element("td.out", nameOf(number), " ", element("small", `${order.get(number)}ª`)) : element("td", nameOf(number));
  };
  const fate = (/** @type {PlayedPrize} */ prize) => {
    const shapes = shapesOf(formato, prize.padrao);
    const ball = completion(shapes, numbers, order);
    const lacking = Math.min(...shapes.map(({ slots, need }) => need - slots.filter((slot) => order.has(numbers[slot])).length));
    const last = prize.awards[prize.awards.length - 1]?.vez.bolas;
    const won = (/** @type {PlayedPrize} */ { awards }) => awards.some((award) => award.vencedores.some((winner) => winner.cartela === serial));
    if (won(prize)) return `GANHOU, na ${ball}ª bola.`;
    if (played.withdrawn.has(serial)) return "não ganhou.";
    if (ball === Infinity) return lacking === 1 ? "faltou 1 número." : `faltaram ${lacking} números.`;
    const why =
      ball > last ? `e o prêmio saiu na ${last}ª`
      : played.passedOver.has(serial) ? "e o prêmio foi passado adiante"
      : played.prizes.some((other) => won(other) && other.padrao === prize.padrao) ? "e já tinha ganhado um prêmio desse padrão"
      : played.stones.has(`${last} ${serial}`) ? "e perdeu na pedra maior"
      : conferencia === "no-grito" ? "e não consta um grito seu a tempo"
      : "e não levou este prêmio";
    return `completou na ${ball}ª bola, ${why}.`;
  };
  const grid = element(items.length > 0 ? "table.worded" : "table", ...layoutOf(formato, numbers).map((row) => element("tr", ...row.map(cell))));
  const lines = played.prizes.map((prize) => element("li", element("b", `${prize.nome}: `), fate(prize)));
  if (vencedores_do_acumulado.includes(serial)) lines.push(element("li", element("b", "Acumulado: "), "GANHOU."));
  return [
    element("h3", `A cartela ${serial} ${played.withdrawn.has(serial) ? `foi devolvida, e saiu de jogo antes da ${Number(played.withdrawn.get(serial)) + 1}ª bola` : "estava em jogo"}.`),
    // Words stay whole, so a card of long ones may have to scroll.
    items.length > 0 ? Object.assign(element("div.wide", grid), { tabIndex: 0 }) : grid,
    element("p", element("small", "Compare com o seu papel. Sob cada número marcado, a vez em que ele saiu.")),
    element("ul", ...lines),
  ];
}

/**
 * @param {"good" | "bad" | ""} tone
 * @param {string} text
 */
function pronounce(tone, text) {
  Object.assign(byId("veredito"), { className: `verdict ${tone}`, textContent: text });
}

/**
 * @param {string} [paper] Such as `série Azul, 2ª grade`.
 * @returns {string} Empty where the event has only one series.
 */
const seriesOf = (paper = "") => /^série (.+?)(, \d+ª grade)?$/.exec(paper)?.[1] ?? "";

/**
 * A card is its series and its serial: each series numbers its own from 1.
 * @param {{ round: Round, played: Played, series: string, own: HTMLElement }[]} rounds
 */
function offerSearch(rounds) {
  const names = [...new Set(rounds.map(({ series }) => series).filter(Boolean))];
  const picker = /** @type {HTMLSelectElement} */ (byId("serie"));
  picker.append(...["Escolha…", ...names, "Outra série"].map((name) => element("option", name)));
  byId("qual-serie").hidden = names.length === 0;
  byId("busca").hidden = false;
  const say = (/** @type {string} */ text) => void (byId("achado").textContent = text);
  const clear = () => {
    for (const { own } of rounds) own.textContent = "";
    say("");
  };
  picker.addEventListener("change", clear);
  byId("busca").addEventListener("submit", (event) => {
    event.preventDefault();
    clear();
    const typed = /** @type {HTMLInputElement} */ (byId("numero")).value.replace(/^\s*n?[º°o]?\.?\s*/i, "").trim();
    if (names.length > 0 && picker.selectedIndex === 0) return say("Escolha a série, que vem impressa na cartela: o mesmo número existe em mais de uma.");
    if (!/^\d[\d.]*$/.test(typed)) return say("Digite só o número que vem depois de “Nº”.");
    const [serial, picked] = [Number(typed.replace(/\./g, "")), names.length > 0 ? names[picker.selectedIndex - 1] : ""];
    for (const { round, played, series, own } of rounds) {
      own.append(...(series === picked ? ownCard(round, played, serial) : [element("p", `A sua cartela não joga nesta rodada, que é da série ${series}.`)]));
    }
    const count = rounds.filter(({ played, series }) => series === picked && played.cards.has(serial)).length;
    const card = `A cartela ${serial}${picked ? ` da série ${picked}` : ""}`;
    say(`${card} ${count === 0 ? "não consta nesta ata" : `jogou ${count === 1 ? "1 rodada" : `${count} rodadas`}`}. Veja abaixo.`);
  });
}

async function showRecord() {
  // Nobody has checked the plain HTML against the record, so none of it stays beside a verdict.
  byId("leitura").remove();
  byId("conferencia").hidden = false;
  const { textContent: text, dataset } = byId("ata");
  /** @type {Minutes} */
  const minutes = JSON.parse(text ?? "");
  const canHash = Boolean(globalThis.crypto?.subtle);
  items = minutes.itens ?? [];
  document.title = `Ata: ${minutes.titulo}`;
  byId("titulo").textContent = amountsJoined(minutes.titulo);
  pronounce("", "Conferindo…");
  const general = canHash ? await checkSeal(minutes, text ?? "", dataset.resumo) : [];
  const [all, searchable] = [[...general], /** @type {Parameters<typeof offerSearch>[0]} */ ([])];
  for (const [index, round] of minutes.rodadas.entries()) {
    const [played, own] = [foldLog(round), element("div.own")];
    const checks = [...(canHash ? await checkHashes(round, played) : [NO_HASHES]), ...checkWinners(round, played)];
    const title = [`Rodada ${minutes.numeros_das_rodadas?.[index] ?? index + 1}`, minutes.papeis?.[index]].filter(Boolean).join(" · ");
    byId("rodadas").append(element("section.card", element("h2", title), own, ...outcome(round, played, [...checks, ...general], minutes.ensaio)));
    all.push(...checks);
    if (!round.inicio.regras.sem_cartelas) searchable.push({ round, played, series: seriesOf(minutes.papeis?.[index]), own });
  }
  const rehearsal = minutes.ensaio ? " Atenção: foi um ENSAIO, com sorteio previsível." : "";
  const globe = minutes.rodadas.some((round) => !round.segredo) ? " As bolas de um globo não têm como ser conferidas." : "";
  if (minutes.rodadas.length === 0 || all.some((check) => check.holds === false)) return pronounce("bad", "Esta ata NÃO confere. Não confie nela; peça o arquivo original.");
  if (canHash) pronounce("good", `As contas desta ata conferem: este navegador acabou de refazê-las.${globe}${rehearsal}`);
  else pronounce("", `Conferida só em parte. ${NO_HASHES.text}${rehearsal}`);
  if (searchable.length > 0) offerSearch(searchable);
}

showRecord().catch(() => pronounce("bad", "Esta ata NÃO confere: os dados estão estragados ou incompletos."));
