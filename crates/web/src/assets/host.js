// The caller's buttons under the big screen.

import { all, onClick, one } from "./dom.js";
import { fitAll } from "./fit.js";
import { stayUpToDate } from "./organiser-live.js";
import "./screen.js";
import "./share.js";
import { afterSending, forgetReply } from "./swap.js";

stayUpToDate(one("#topo", HTMLElement));
forgetReply(location.href);

// A button may have become another by the second half of a double click.
onClick("#comandos button", (button, event) => {
  if (event.detail > 1) event.preventDefault();
  if (event.detail > 0) button.blur();
});

document.addEventListener("keydown", (event) => {
  if (event.key !== " " || document.activeElement?.matches("input, #comandos button, summary")) return;
  event.preventDefault();
  if (!event.repeat && all(".question").length === 0) document.getElementById("principal")?.click();
});

afterSending((form, outcome) => {
  one("#mais", HTMLElement).removeAttribute("open");
  // On a phone, a field may have scrolled the ball out of sight.
  if (outcome === "accepted") scrollTo(0, 0);
  if (outcome !== "accepted" || form.id !== "gritou") return;
  form.reset();
  all("input", form).forEach((field) => field.blur());
});

// The buttons may take one line or two.
new ResizeObserver(fitAll).observe(one("#vivo", HTMLElement));
