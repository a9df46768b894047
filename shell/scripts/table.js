// Stands between the game and its document, its events and other windows.
(() => {
  const bridge = linnetBridge;

  function asJson(data) {
    try {
      return JSON.stringify(data) ?? "null";
    } catch {
      return "null"; // Cycles and BigInts cross windows, but are no message of ours.
    }
  }

  Object.assign(bridge, {
    embedded: parent !== window,
    documentWithoutDeck() {
      try {
        const { deck, ...rest } = JSON.parse(document.getElementById("config").textContent);
        bridge.deck = deck;
        return JSON.stringify(rest);
      } catch {
        return "{}";
      }
    },
    now: () => Math.floor(performance.now()),
    post: (json) => parent.postMessage(JSON.parse(json), "*"),
    onMessage(listener) {
      addEventListener("message", (event) => {
        if (event.source === parent) listener(asJson(event.data));
      });
    },
    describe: (click) => ({
      count: click.detail,
      time: Math.round(click.madeAt ?? click.timeStamp),
      x: Math.round(click.clientX),
      y: Math.round(click.clientY),
      card: +(click.target.closest?.(".card")?.dataset.card ?? -1),
      control: click.target.closest?.("button, details, dialog, .sheet, #pair-list, #felt")?.id ?? "",
    }),
    swallow(event) {
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    // Only the player's own key may scroll a page that embeds the game.
    focus(element, byKey) {
      element.focus({ preventScroll: bridge.embedded && !byKey });
      if (byKey) element.scrollIntoView({ block: "nearest", inline: "nearest" });
    },
  });
  if (bridge.embedded) document.documentElement.setAttribute("data-framed", "");
})();
