// Brings each new draw into view, and keeps the page level with the game.
import { one, showProblem } from "./dom.js";
import { afterSending, catchUp } from "./swap.js";

afterSending(async (form, outcome, sent) => {
  if (form.id !== "aposta" && form.id !== "depurar") return;
  if (outcome !== "accepted") {
    const problem = one(".problem", HTMLElement, form);
    const doubt = problem.textContent;
    await catchUp(form.action);
    const hasMoved = one("[name=jogadas]", HTMLInputElement, form).value !== new URLSearchParams(sent).get("jogadas");
    // Only its reply was lost, so there is nothing to repeat.
    if (outcome !== "lost" || !hasMoved || problem.textContent !== doubt) return;
    problem.textContent = "";
  }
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
