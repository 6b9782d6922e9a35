// Draws a sold card as a picture for its buyer, and saves or shares it. A rasteriser in Rust would add to every visit's download.

import { all, onClick } from "./dom.js";
import { download } from "./download.js";

/**
 * As `card_picture.rs` writes it.
 * @typedef {{ captions: string[], rows: string[][] }} Grid
 * @typedef {{ file: string, colour: string, title: string, lines: string[], letters: string, grids: Grid[], notes: string[] }} Card
 */

const [WIDTH, MARGIN, INK] = [1080, 48, "#221c3d"];
const DISPLAY = '"Lilita One", system-ui, sans-serif';

/** @param {HTMLCanvasElement} canvas @returns {Card} */
const cardOf = (canvas) => JSON.parse(canvas.dataset.card ?? "");

/**
 * The lines that a text takes in the pen's font.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number} width
 */
function wrapped(pen, text, width) {
  const [first, ...rest] = text.split(" ");
  const lines = [first];
  for (const word of rest) {
    const longer = `${lines[lines.length - 1]} ${word}`;
    if (pen.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/**
 * Centred on `x`, from `top` down. Returns where it ends.
 * @param {CanvasRenderingContext2D} pen
 * @param {string[]} texts
 * @param {{ x: number, top: number, width: number, size: number, font?: string }} place
 */
function write(pen, texts, { x, top, width, size, font = "system-ui, sans-serif" }) {
  pen.font = `${size}px ${font}`;
  const lines = texts.flatMap((text) => wrapped(pen, text, width));
  lines.forEach((line, index) => pen.fillText(line, x, top + (index + 0.5) * size * 1.25, width));
  return top + lines.length * size * 1.25;
}

/**
 * Returns where it ends.
 * @param {CanvasRenderingContext2D} pen
 * @param {string[][]} rows
 * @param {string} letters
 * @param {{ left: number, top: number, width: number }} place
 */
function drawGrid(pen, rows, letters, { left, top, width }) {
  const side = width / rows[0].length;
  const height = Math.min(side, 150);
  const middle = (/** @type {number} */ column) => left + (column + 0.5) * side;
  pen.font = `${height * 0.45}px ${DISPLAY}`;
  [...letters].forEach((letter, column) => pen.fillText(letter, middle(column), top + height * 0.32));
  if (letters) top += height * 0.6;
  for (const row of rows) {
    row.forEach((cell, column) => {
      pen.strokeRect(left + column * side, top, side, height);
      const size = height * (cell.length <= 3 ? 0.58 : 0.24);
      pen.font = `${size}px ${DISPLAY}`;
      const lines = wrapped(pen, cell, side * 0.92);
      const step = Math.min(size * 1.1, height / lines.length);
      pen.font = `${Math.min(size, step)}px ${DISPLAY}`;
      lines.forEach((line, at) => pen.fillText(line, middle(column), top + height / 2 + (at - (lines.length - 1) / 2) * step, side * 0.92));
    });
    top += height;
  }
  return top;
}

/**
 * Returns the height that it needs.
 * @param {CanvasRenderingContext2D} pen
 * @param {Card} card
 */
function draw(pen, { colour, title, lines, letters, grids, notes }) {
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, WIDTH, pen.canvas.height);
  pen.fillStyle = colour;
  pen.fillRect(0, 0, WIDTH, MARGIN / 2);
  Object.assign(pen, { fillStyle: INK, strokeStyle: INK, lineWidth: 3, textAlign: "center", textBaseline: "middle" });
  const whole = { x: WIDTH / 2, width: WIDTH - 2 * MARGIN };
  let top = write(pen, [title], { ...whole, top: MARGIN, size: 72, font: DISPLAY });
  top = write(pen, lines, { ...whole, top, size: 42 });
  const across = grids.length > 12 ? 3 : grids.length > 1 && grids[0].rows[0].length <= 5 ? 2 : 1;
  const width = (WIDTH - MARGIN) / across - MARGIN;
  for (let first = 0; first < grids.length; first += across) {
    const line = grids.slice(first, first + across).map((grid, at) => ({ ...grid, left: MARGIN + at * (width + MARGIN) }));
    const captions = line.map(({ captions, left }) => write(pen, captions, { x: left + width / 2, top: top + MARGIN / 2, width, size: 30 }));
    top = Math.max(...line.map(({ rows, left }) => drawGrid(pen, rows, letters, { left, top: Math.max(...captions) + 8, width })));
  }
  return write(pen, notes, { ...whole, top: top + MARGIN / 2, size: 30 }) + MARGIN;
}

const canvases = () => /** @type {HTMLCanvasElement[]} */ (all("canvas[data-card]"));

export async function drawPictures() {
  for (const canvas of canvases()) {
    await document.fonts.load(`1em ${DISPLAY}`).catch(() => {});
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    canvas.width = WIDTH;
    // A new height clears it.
    canvas.height = draw(pen, cardOf(canvas));
    draw(pen, cardOf(canvas));
  }
}

/**
 * `toBlob` waits for the page to be idle, and by then the tap no longer allows a share.
 * @param {HTMLCanvasElement} canvas
 */
function fileOf(canvas) {
  const bytes = Uint8Array.from(atob(canvas.toDataURL("image/png").split(",")[1]), (letter) => letter.charCodeAt(0));
  return new File([bytes], cardOf(canvas).file, { type: "image/png" });
}

onClick("[data-picture]", async (button) => {
  await drawPictures();
  const files = canvases().map(fileOf);
  // Closing the sheet rejects, and is no failure.
  if (button.dataset.picture === "share" && navigator.canShare?.({ files })) navigator.share({ files }).catch(() => {});
  else for (const file of files) download(file, file.name);
});
