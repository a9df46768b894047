// The field for typed answers: its Enter, its keys for accented letters, and the room that a phone's keyboard leaves.
(() => {
  const root = document.documentElement, field = () => document.getElementById("answer");
  const isJudged = () => /right|wrong/.test(document.getElementById("asking").dataset.answer);
  const KEYBOARD_SHARE = 0.8; // Of the window. Any less in sight, and a keyboard has the rest.

  addEventListener("keydown", (event) => {
    // Safari ends a composition just before the Enter that ended it, which only its code gives away.
    const submits = event.key === "Enter" && !event.isComposing && event.keyCode !== 229 && !event.repeat;
    if (submits && event.target === field()) linnetBridge.press?.("check");
  });
  // To disable the field, or to let a button take the focus, would put the keyboard away.
  addEventListener("beforeinput", (event) => event.target === field() && isJudged() && event.preventDefault());
  addEventListener("mousedown", (event) => {
    if (document.activeElement === field() && event.target.closest?.("#asking button")) event.preventDefault();
  });
  addEventListener("click", ({ target }) => {
    if (!target.matches?.("#letters button") || isJudged()) return;
    field().setRangeText(target.textContent, field().selectionStart, field().selectionEnd, "end");
    field().focus({ preventScroll: true });
  });

  function followKeyboard() {
    const seen = visualViewport.height * visualViewport.scale;
    const isUp = document.activeElement === field() && seen < KEYBOARD_SHARE * root.clientHeight;
    if (isUp === root.hasAttribute("data-keyboard") && !isUp) return;
    root.toggleAttribute("data-keyboard", isUp);
    root.style.setProperty("--seen", `${seen}px`);
    if (isUp) scrollTo(0, 0);
    dispatchEvent(new Event("resize"));
  }
  window.visualViewport?.addEventListener("resize", followKeyboard);
})();
