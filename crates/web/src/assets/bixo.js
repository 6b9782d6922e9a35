// Brings each new draw into view, and keeps the page level with the game.
import { all, onClick, one, showProblem } from "./dom.js";
import { afterSending, catchUp } from "./swap.js";

const bet = one("#aposta", HTMLFormElement);
const kind = () => one(".tab:checked", HTMLInputElement).value;

/** The stake stays at the foot of a short screen, where it may cover what is bet on. */
function showChoice() {
  one(`.panel.${kind()}`, HTMLElement).scrollIntoView({ block: "nearest" });
}

function tellChoice() {
  const fields = all(`.panel.${kind()} :is(.figures, :checked + span)`);
  const chosen = fields.map((field) => (field instanceof HTMLInputElement ? field.value || "?" : field.textContent));
  one("#escolha", HTMLElement).textContent = `Sua aposta: ${kind()} ${chosen.join(", ")}`;
}

bet.addEventListener("input", tellChoice);
// After Back, a browser puts the old choices back, late and with no event of its own.
addEventListener("pageshow", () => setTimeout(tellChoice));
onClick(".tab", showChoice);
tellChoice();

afterSending((form, outcome) => {
  if (form.id !== "aposta" && form.id !== "depurar") return;
  if (outcome === "refused" && form === bet) showChoice();
  if (outcome !== "accepted") return void catchUp(form.action);
  const table = one("#mesa", HTMLElement);
  table.classList.toggle("fresh", form.id === "aposta");
  table.scrollIntoView({ block: "nearest" });
});

const debugging = one("#depurar", HTMLFormElement);
debugging.addEventListener("submit", (event) => {
  if (one("[name=semente]", HTMLInputElement).value.trim() === "") return;
  event.preventDefault();
  showProblem(debugging, "A semente digitada ainda não vale. Toque antes em Novo jogo, ou apague-a.");
});
