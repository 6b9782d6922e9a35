// The program's pages are at their paths. The static site's are all at `./?ir=PATH`.

export const IS_PUBLISHED = document.querySelector("link[rel=manifest]") !== null;

/** @returns {string} The path of this page. */
export const here = () => (IS_PUBLISHED ? (new URLSearchParams(location.search).get("ir") ?? "/") : location.pathname);

/**
 * @param {string} path With no query.
 * @returns {string}
 */
export const addressOf = (path) => (IS_PUBLISHED ? `./?ir=${path}` : path);
