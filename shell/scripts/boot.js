// Unpacks and starts the Python game, keeps early input for it, and stands between it and
// other windows. Every decision about the game is made in Python.
(() => {
  const root = document.documentElement;
  root.setAttribute("data-scripted", "");

  const EARLY_EVENTS = ["click", "keydown", "message"];
  const early = [];

  function keep(event) {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (event.key?.startsWith("Arrow") && !modified) event.preventDefault();
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    early.push([event, event.target]);
  }

  function replay() {
    let previous;
    for (const [event, target] of early.splice(0)) {
      // Focus stood still while these keys were pressed. Now they follow it as it moves.
      const byKey = event.type === "keydown" || (event.type === "click" && event.detail === 0);
      let receiver = byKey && target === previous ? document.activeElement : target;
      // A returning player's board may not be the packed one. The tap goes to the card now under it.
      if (event.detail > 0 && target.closest(".card")) {
        receiver = document.elementFromPoint(event.pageX - scrollX, event.pageY - scrollY) ?? target;
      }
      receiver.dispatchEvent(new event.constructor(event.type, event));
      if (event.type !== "message") previous = target;
    }
  }

  function asJson(data) {
    try {
      return JSON.stringify(data) ?? "null";
    } catch {
      return "null"; // Cycles and BigInts cross windows, but are no message of ours.
    }
  }

  window.linnetBridge = {
    embedded: parent !== window,
    post: (json) => parent.postMessage(JSON.parse(json), "*"),
    onMessage(listener) {
      addEventListener("message", (event) => {
        if (event.source === parent) listener(asJson(event.data));
      });
    },
    ready() {
      for (const type of EARLY_EVENTS) removeEventListener(type, keep, true);
      root.setAttribute("data-ready", "");
      replay();
    },
  };

  async function inflate(base64) {
    const bytes = Uint8Array.fromBase64?.(base64) ?? Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
    return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate-raw"))).text();
  }

  async function start() {
    try {
      const payload = document.getElementById("payload");
      const script = document.createElement("script");
      script.textContent = await inflate(payload.textContent);
      document.head.append(script);
      script.remove();
      payload.remove();
    } finally {
      if (!root.hasAttribute("data-ready")) document.getElementById("no-start").hidden = false;
    }
  }

  for (const type of EARLY_EVENTS) addEventListener(type, keep, true);
  addEventListener("DOMContentLoaded", start, { once: true });
})();
