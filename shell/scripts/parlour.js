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

  function frameName(frame) {
    if (frame === frame.parent) return "";
    let place = 0;
    while (place < frame.parent.length && frame.parent[place] !== frame) place++;
    return `${frameName(frame.parent)}/${place}`;
  }


  Object.assign(linnetBridge, {
    hosted: location.protocol.startsWith("http"),
    deckItem: (list, index) => JSON.stringify(linnetBridge.deck[list][index]),
    frameName: () => frameName(window),
    addressWith: (fragment) => location.href.split("#")[0] + fragment,
    rewriteAddress: (fragment) => attempt(() => history.replaceState(null, "", linnetBridge.addressWith(fragment))),
    copy(text, done) {
      const copying = attempt(() => navigator.clipboard.writeText(text)) ?? Promise.reject();
      copying.then(() => done(true), () => done(false));
    },
    setAttribute(id, name, value) {
      const element = document.getElementById(id);
      if (value === false) element.removeAttribute(name);
      else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
    },
    // The text stays as it is, but a line breaks after a full stop before it breaks anywhere else.
    setSentences(id, text) {
      const pieces = text ? text.split(/(?<=[.!?。！।])( )/) : [];
      const runs = pieces.map((piece) => (piece === " " ? piece : linnetBridge.build(["span", {}, piece])));
      document.getElementById(id).replaceChildren(...runs);
    },
    storage: {
      read: (key) => attempt(() => JSON.stringify(JSON.parse(localStorage.getItem(key))), "null"),
      write: (key, json) => attempt(() => (localStorage.setItem(key, json), true), false),
      remove: (key) => attempt(() => localStorage.removeItem(key)),
    },
  });
})();
