// The second tap of a double tap lands on whatever the first one brought, even on another page.
// This is no module, since modules run only once the page is there to be tapped.
{
  const [SOON_MS, NEAR_PX, KEY] = [350, 24, "toque"];

  /** When and where a form was last sent. */
  let last = [0, 0, 0];
  try {
    last = JSON.parse(sessionStorage.getItem(KEY) ?? "[0, 0, 0]");
  } catch {
    // Where storage is blocked, the guard lasts as long as the page.
  }

  /** @param {MouseEvent} event */
  const guard = (event) => {
    const pressed = event.target instanceof Element && event.target.closest("a, button, label, summary");
    if (!pressed || pressed.matches("[data-twice]")) return;
    const [then, x, y] = last;
    if (Math.abs(Date.now() - then) < SOON_MS && Math.hypot(event.clientX - x, event.clientY - y) < NEAR_PX) {
      event.stopPropagation();
      return event.preventDefault();
    }
    if (!pressed.matches("form button:not([type=button])")) return;
    last = [Date.now(), event.clientX, event.clientY];
    try {
      sessionStorage.setItem(KEY, JSON.stringify(last));
    } catch {
      // As above.
    }
  };
  document.addEventListener("click", guard, true);
  // After typing, the same button means something new.
  document.addEventListener("input", () => (last = [0, 0, 0]));
}
