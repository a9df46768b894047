// The browser calls that only the parlour makes. Each may throw, in a sandbox or with storage
// blocked, and Brython would log what it caught. So they are tried here.
(() => {
  function attempt(action, otherwise) {
    try {
      return action();
    } catch {
      return otherwise;
    }
  }

  const framesBefore = (frame) => Array.from({ length: frame.parent.length }, (_, place) => frame.parent[place]).filter((_, place, all) => place < all.indexOf(frame));
  const position = (frame) => (frame === frame.parent ? "" : `${position(frame.parent)}/${framesBefore(frame).length}`);

  // Which game a frame holds, as far as another may see. Its element knows before it has loaded.
  function gameIn(frame) {
    const { srcdoc, src } = frame.frameElement ?? {};
    if (srcdoc) return /"deck_key":"\w+","options_key":"\w+"/.exec(srcdoc)?.[0];
    const { pathname, hash } = new URL(src || frame.location.href);
    return pathname + (/game=[^&]*/.exec(hash) ?? "");
  }

  // Only its twins are counted, so that other frames may come and go.
  function frameName() {
    const own = attempt(() => gameIn(window)), twins = framesBefore(window).filter((frame) => attempt(() => gameIn(frame)) === own);
    return `${/^(http|file)/.test(location.protocol) ? location.pathname.replaceAll(":", "") : ""}@${twins.length}`;
  }

  const storageIn = (name) => ({
    read: (key) => attempt(() => JSON.stringify(JSON.parse(window[name].getItem(key))), "null"),
    write: (key, json) => attempt(() => (window[name].setItem(key, json), true), false),
    remove: (key) => attempt(() => window[name].removeItem(key)),
    names: () => attempt(() => JSON.stringify(Object.keys(window[name]).filter((key) => key.startsWith("linnet:"))), "[]"),
  });

  document.documentElement.toggleAttribute("data-may-fill", document.fullscreenEnabled === true);
  addEventListener("click", ({ target }) => {
    if (!target.closest?.(".full-screen")) return;
    target.closest("dialog")?.close(); // Or the table would lie over it.
    (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
    if (target.closest("#flashcards")) document.getElementById("flash").focus();
  });

  Object.assign(linnetBridge, {
    hosted: location.protocol.startsWith("http"),
    deckItem: (list, index) => JSON.stringify(linnetBridge.deck[list][index]),
    frameNames: () => JSON.stringify([linnetBridge.embedded ? frameName() : "", position(window)]),
    localMinutes: () => Math.floor(Date.now() / 60000) - new Date().getTimezoneOffset(),
    addressWith: (fragment) => location.href.split("#")[0] + fragment,
    // In a frame, Back belongs to the page around it.
    rewriteAddress: (fragment, isStep) =>
      attempt(() => history[isStep && !linnetBridge.embedded ? "pushState" : "replaceState"](null, "", linnetBridge.addressWith(fragment))),
    focusById(id, byKey) {
      const element = document.getElementById(id);
      if (id === "outcome") element.tabIndex = -1;
      linnetBridge.focus(element, byKey);
    },
    copy(text, done) {
      const copying = attempt(() => navigator.clipboard.writeText(text)) ?? Promise.reject();
      copying.then(() => done(true), () => done(false));
    },
    setAttribute(id, name, value) {
      const element = document.getElementById(id);
      if (value === false) element?.removeAttribute(name);
      else if (element && element.getAttribute(name) !== value) element.setAttribute(name, value);
    },
    // The text stays as it is, but a line breaks after a full stop before it breaks anywhere else.
    setSentences(id, text) {
      const pieces = text ? text.split(/(?<=[.!?。！।])( )/) : [];
      const runs = pieces.map((piece) => (piece === " " ? piece : linnetBridge.build(["span", {}, piece])));
      document.getElementById(id).replaceChildren(...runs);
    },
    storage: storageIn("localStorage"),
    tabStorage: storageIn("sessionStorage"),
  });
})();
