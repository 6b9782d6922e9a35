// The bar codes that sheets have, as `card_number.rs` reads them.

const AT_THE_END = /(^|\D)(?:8\d{6}(\d{7})|(?:8\d{8}|9\d\d|9\d{4})(\d{9}))$/;

/**
 * The serial in the bar code that a text ends with, and the text before that.
 * @param {string} text
 * @returns {{ serial: string, before: string } | null}
 */
export function lastBarCode(text) {
  const found = AT_THE_END.exec(text);
  return found && { serial: String(Number(found[2] ?? found[3])), before: text.slice(0, found.index) + found[1] };
}
