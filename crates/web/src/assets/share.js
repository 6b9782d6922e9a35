// A button[data-share] passes on the text of the field that it names.
// Over plain HTTP there is no share sheet and no clipboard API, so the field is copied the old way.

import { announce, onClick } from "./dom.js";

document.documentElement.classList.toggle("shares", "share" in navigator);

onClick("[data-share]", async (button) => {
  const field = document.getElementById(button.dataset.share ?? "");
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
  const shares = button.matches(".if-it-shares") || (field instanceof HTMLTextAreaElement && !button.matches(".copies"));
  if (shares && "share" in navigator) {
    // Closing the sheet rejects, and is no failure.
    return navigator.share({ text: field.value }).catch(() => {});
  }
  field.hidden = false;
  field.select();
  button.textContent = document.execCommand("copy") ? "Copiado!" : "Selecionado: agora copie";
  announce(button.textContent);
});
