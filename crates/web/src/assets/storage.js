// The browser's storage. Where it is blocked or full, values last as long as the page.

/** @type {Map<string, string>} */
const fallback = new Map();

/**
 * @param {string} key
 * @returns {string | undefined}
 */
export function recall(key) {
  try {
    return fallback.get(key) ?? localStorage.getItem(key) ?? undefined;
  } catch {
    return fallback.get(key);
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
    fallback.delete(key);
  } catch {
    fallback.set(key, value);
  }
}

/** @param {string} key */
export const isLasting = (key) => !fallback.has(key);

/** @param {string} key */
export function forget(key) {
  fallback.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // Nothing was stored there.
  }
}
