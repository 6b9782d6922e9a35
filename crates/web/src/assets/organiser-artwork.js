// Lays a box on the artwork for each field that holds a place, and keeps the two alike.

import { all, one } from "./dom.js";

const SMALLEST = 4;
const STUB = "5 88 35 9";

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 * @returns {number} To a tenth, as the server keeps it.
 */
const within = (value, least, most) => Math.round(Math.min(Math.max(value, least), most) * 10) / 10;

/**
 * @param {HTMLElement} picture
 * @param {HTMLInputElement} field
 */
function addBox(picture, field) {
  const box = Object.assign(document.createElement("div"), { className: "spot", textContent: field.dataset.spot });
  const corner = box.appendChild(document.createElement("span"));
  const read = () => field.value.trim().split(field.value.trim().includes(" ") ? /,?\s+/ : ",").map((part) => parseFloat(part.replace(",", ".")));
  const draw = () => {
    const spot = read();
    box.hidden = spot.length !== 4 || spot.some(Number.isNaN);
    ["left", "top", "width", "height"].forEach((side, index) => box.style.setProperty(side, `${spot[index]}%`));
  };
  box.addEventListener("pointerdown", (start) => {
    const [x, y, width, height] = read();
    box.setPointerCapture(start.pointerId);
    box.onpointermove = (now) => {
      const right = (100 * (now.clientX - start.clientX)) / picture.clientWidth;
      const down = (100 * (now.clientY - start.clientY)) / picture.clientHeight;
      const resized = [x, y, within(width + right, SMALLEST, 100 - x), within(height + down, SMALLEST, 100 - y)];
      const moved = [within(x + right, 0, 100 - width), within(y + down, 0, 100 - height), width, height];
      field.value = (start.target === corner ? resized : moved).join(" ");
      draw();
    };
  });
  box.addEventListener("lostpointercapture", () => (box.onpointermove = null));
  field.addEventListener("input", draw);
  picture.append(box);
  draw();
}

/** @param {HTMLElement} picture */
export function startPlacing(picture) {
  const fields = /** @type {HTMLInputElement[]} */ (all("[data-spot]"));
  for (const field of fields) addBox(picture, field);
  const [stub, button] = [fields[fields.length - 1], one("#mais-um-numero", HTMLElement)];
  button.hidden = stub.value !== "";
  button.addEventListener("click", () => {
    stub.value = STUB;
    stub.dispatchEvent(new Event("input"));
    button.hidden = true;
  });
}
