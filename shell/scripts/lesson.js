// What a lesson's lists and focus ask of the browser.
(() => {
  const byId = (id) => document.getElementById(id);
  let touched = false;
  for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, () => (touched = true), true);

  linnetBridge.lesson = {
    keysAndUnits: () => JSON.stringify([linnetBridge.deck.keys, linnetBridge.deck.units ?? []]),
    isInUse: () => touched && document.hasFocus(),
    sweep: () => document.querySelectorAll(".confetti").forEach((piece) => piece.remove()),
    fill(id, json, start) {
      const list = byId(id);
      while (list.children.length > start) list.lastChild.remove();
      list.append(...JSON.parse(json).map((tree) => linnetBridge.build(tree)));
    },
    // Not scrollIntoView, which would move a host's page too.
    scrollTo(id, child) {
      const list = byId(id);
      list.scrollTop = child && list.children[child].offsetTop - list.clientHeight / 3;
    },
    focus(id, byKey) {
      const element = byId(id);
      if (id === "outcome") element.tabIndex = -1;
      linnetBridge.focus(element, byKey);
    },
    nearEnd(id, action) {
      const list = byId(id);
      list?.addEventListener("scroll", () => list.scrollTop + 2 * list.clientHeight > list.scrollHeight && action(), { passive: true });
    },
  };
})();
