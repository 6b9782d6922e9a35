// The second click of a double click may land on whatever the first one brought. This is no module,
// since modules run only once the page is there to be clicked.

document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target instanceof Element && event.target.closest("form button")) event.preventDefault();
});
