// Saves a reply that is a file.

const DOWNLOAD_MS = 60000;

/** @param {Response} response */
export const fileNameOf = (response) => response.headers.get("content-disposition")?.split('"')[1];

/**
 * @param {Blob} content
 * @param {string} name
 * @returns {undefined}
 */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
