// Unpacks and starts the Python program, and keeps early input for it. Every decision is made in Python.
(() => {
  const root = document.documentElement;
  root.setAttribute("data-scripted", "");

  const EARLY_EVENTS = ["click", "keydown", "keyup", "message"];
  const NAMESPACES = { svg: "http://www.w3.org/2000/svg", math: "http://www.w3.org/1998/Math/MathML" };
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
      const byKey = event.key || (event.type === "click" && event.detail === 0);
      let receiver = byKey && target === previous ? document.activeElement : target;
      // A returning player's board may not be the packed one. The tap goes to the card now under it.
      if (event.detail > 0 && target.closest(".card")) {
        receiver = document.elementFromPoint(event.pageX - scrollX, event.pageY - scrollY) ?? target;
      }
      receiver.dispatchEvent(Object.assign(new event.constructor(event.type, event), { madeAt: event.timeStamp }));
      if (event.type !== "message") previous = target;
    }
  }

  function build(tree, namespace = root.namespaceURI) {
    if (typeof tree === "string") return tree;
    const [tag, attributes, ...children] = tree;
    const element = document.createElementNS(NAMESPACES[tag] ?? namespace, tag);
    for (const name in attributes) element.setAttribute(name, attributes[name]);
    element.append(...children.map((child) => build(child, element.namespaceURI)));
    return element;
  }

  const bridge = (window.linnetBridge = {
    build,
    fail(notice) {
      if (!document.querySelector(".trouble[role]:not([hidden])")) document.getElementById(notice).hidden = false;
    },
    ready() {
      for (const type of EARLY_EVENTS) removeEventListener(type, keep, true);
      root.setAttribute("data-ready", "");
      replay();
    },
  });

  async function inflate(base64) {
    const bytes = Uint8Array.fromBase64?.(base64) ?? Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
    return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate-raw"))).text();
  }

  async function start() {
    try {
      const payloads = [...document.querySelectorAll(".payload")];
      for (const program of await Promise.all(payloads.map((payload) => inflate(payload.textContent)))) {
        const script = document.createElement("script");
        script.textContent = program;
        document.head.append(script);
        script.remove();
      }
      for (const payload of payloads) payload.remove();
      bridge.run?.(`game_py.web.${root.dataset.edition}_main`);
    } finally {
      if (!root.hasAttribute("data-ready") && document.getElementById("no-start")) bridge.fail("no-start");
    }
  }

  for (const type of EARLY_EVENTS) addEventListener(type, keep, true);
  addEventListener("DOMContentLoaded", start, { once: true });
})();
