// As it starts, the parlour may regroup its cards into rows, and a browser drops a click whose
// card moved between press and release. This gives that one click back.
(() => {
  let pressed = null;
  addEventListener("mousedown", (event) => {
    const early = event.button === 0 && !document.documentElement.hasAttribute("data-ready");
    pressed = early ? event.target.closest(".card") : null;
  });
  addEventListener("click", () => (pressed = null), true);
  addEventListener("mouseup", (event) => {
    if (pressed?.contains(event.target)) setTimeout(() => pressed?.click());
  });
})();
