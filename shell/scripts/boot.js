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
    start,
    runScript,
    inflate: (text) => new Response(new Response(bytesOf(text)).body.pipeThrough(new DecompressionStream("deflate-raw"))).text(),
    fail(notice) {
      if (!document.querySelector(".trouble[role]:not([hidden])")) document.getElementById(notice).hidden = false;
    },
    ready() {
      for (const type of EARLY_EVENTS) removeEventListener(type, keep, true);
      root.setAttribute("data-ready", "");
      replay();
    },
  });

  // Five letters are four bytes: see linnet_cli/player/payload.py.
  function bytesOf(text) {
    const letters = new TextEncoder().encode(`${text}~~~~`), view = new DataView(letters.buffer);
    const digits = new Uint8Array(128);
    for (let code = 35, digit = 0; code < 127; code++) if (!"&'<>\\`{".includes(String.fromCharCode(code))) digits[code] = digit++;
    for (let from = 0, to = 0; from < text.length; to += 4) {
      let word = 0;
      for (let place = 0; place < 5; place++) word = word * 85 + digits[letters[from++]];
      view.setUint32(to, word);
    }
    return letters.subarray(0, (text.length * 4) / 5);
  }

  function runScript(text) {
    document.head.appendChild(build(["script", {}, text])).remove();
  }

  async function start() {
    const payloads = [...document.querySelectorAll(".payload")];
    (await Promise.all(payloads.map((payload) => bridge.inflate(payload.textContent)))).forEach(runScript);
    for (const payload of payloads) payload.remove();
    bridge.run?.(bridge.entry ?? `game_py.web.${root.dataset.edition}_main`);
  }

  for (const type of EARLY_EVENTS) addEventListener(type, keep, true);
  addEventListener("DOMContentLoaded", async () => {
    try {
      await bridge.start();
    } finally {
      if (!root.hasAttribute("data-ready") && document.getElementById("no-start")) bridge.fail("no-start");
    }
  }, { once: true });
})();
