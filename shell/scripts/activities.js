// What the activities' lists and motion ask of the browser.
(() => {
  const byId = (id) => document.getElementById(id);
  let touched = false;
  for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, () => (touched = true), true);

  // For the stylesheet, which cannot count.
  function measureWords(list) {
    for (const word of list?.querySelectorAll(".word:not([style])") ?? []) {
      word.style.setProperty("--letters", Math.max(1, ...(word.textContent.match(/[A-Za-zÀ-ӿ'’]+/g) ?? []).map(({ length }) => length)));
    }
  }

  linnetBridge.field = (id) => byId(id).value.toWellFormed?.() ?? byId(id).value;
  linnetBridge.activities = {
    languageName(tag) {
      try {
        const name = new Intl.DisplayNames([document.documentElement.lang], { type: "language" }).of(tag);
        return name[0].toLocaleUpperCase(document.documentElement.lang) + name.slice(1);
      } catch {
        return tag;
      }
    },
    keysAndUnits() {
      const { keys, earlier_keys = [], units = [] } = linnetBridge.deck;
      return JSON.stringify({ keys, earlier_keys, units });
    },
    isInUse: () => touched && document.hasFocus(),
    show(name) {
      document.documentElement.dataset.activity = name;
      document.querySelectorAll(".confetti").forEach((piece) => piece.remove());
    },
    // Two names, since an animation begins again only when its name changes.
    dealIn: () => void (byId("table").dataset.beat = byId("table").dataset.beat === "odd" ? "even" : "odd"),
    fill(id, json, start) {
      const list = byId(id);
      while (list.children.length > start) list.lastChild.remove();
      list.append(...JSON.parse(json).map((tree) => linnetBridge.build(tree)));
      measureWords(list);
    },
    // Not scrollIntoView, which would move a host's page too.
    scrollTo(id, child) {
      const list = byId(id);
      list.scrollTop = child && list.children[child].offsetTop - list.clientHeight / 3;
    },
    // What is not a click is passed on as the press of a button.
    listen(press) {
      linnetBridge.press = press;
      const list = byId("look-list");
      measureWords(list);
      list?.addEventListener("scroll", () => list.scrollTop + 2 * list.clientHeight > list.scrollHeight && press("more"), { passive: true });
    },
  };
})();
