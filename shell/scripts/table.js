// Stands between the game and its document, its events and other windows.
(() => {
  const bridge = linnetBridge, root = document.documentElement;

  function asJson(data) {
    try {
      return JSON.stringify(data) ?? "null";
    } catch {
      return "null"; // Cycles and BigInts cross windows, but are no message of ours.
    }
  }

  // WebKit lets a sandboxed frame scroll its host only to show text that has been searched for.
  function revealInWebKit([{ target, intersectionRatio, intersectionRect, boundingClientRect }], observer) {
    observer.disconnect();
    if (intersectionRatio > 0.9 || target !== document.activeElement) return;
    const mark = bridge.build(["span", {}, "\ue000"]);
    const top = intersectionRect.top > boundingClientRect.top ? boundingClientRect.top : boundingClientRect.bottom - 8;
    mark.style.cssText = `position:fixed;top:${top}px;left:${boundingClientRect.left}px;font-size:6px;opacity:0`;
    document.body.append(mark);
    window.find?.("\ue000", false, false, true);
    getSelection().removeAllRanges();
    mark.remove();
    target.focus({ preventScroll: true });
  }

  // A button, or the felt. What lies on the felt to be read or typed in is neither.
  function controlAt(target) {
    const found = target.closest?.("button, input, details, #pair-list, #felt");
    return found?.matches(root.dataset.edition === "classic" ? "button" : "button, #felt") ? found.id : "";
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
    // Random.permutation in game_py/seeds.py, which takes Brython a second on 20,000 rows. A test holds the two equal.
    shuffled(state, count) {
      const order = [...Array(count).keys()];
      for (let last = count - 1; last > 0; last--) {
        let bits = (state = (state + 0x6d2b79f5) | 0);
        bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
        bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
        const other = Math.floor((((bits ^ (bits >>> 14)) >>> 0) * (last + 1)) / 2 ** 32);
        const moved = order[last]; // A swap by destructuring is slow in code that has not warmed up.
        order[last] = order[other];
        order[other] = moved;
      }
      return order;
    },
    // A theme may colour each drawing.
    draw(front, tree, face) {
      front.replaceChildren(bridge.build(tree));
      front.style.setProperty("--face", face);
    },
    dress(card, classes, name, isUp) {
      if (card.className !== classes) card.className = classes;
      if (card.getAttribute("aria-label") !== name) card.setAttribute("aria-label", name);
      if (card.hasAttribute("aria-pressed")) card.setAttribute("aria-pressed", isUp);
    },
    passTabStop(from, to) {
      from.tabIndex = -1;
      to.tabIndex = 0;
    },
    setText(id, text) {
      const element = document.getElementById(id);
      if (element && element.textContent !== text) element.textContent = text;
    },
    // Some screen readers stay silent unless the text differs.
    announce(text) {
      const live = document.getElementById("live");
      live.textContent = live.textContent === text ? text + "\u00a0" : text;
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
      control: controlAt(click.target),
    }),
    hasOwnKeys: (event) => event.target.tagName === "INPUT" || Boolean(document.querySelector("dialog[open]")),
    swallow(event) {
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    // Only the player's own key may scroll a page that embeds the game.
    focus(element, byKey) {
      if (!byKey && element === document.activeElement && document.hasFocus()) return;
      element.focus({ preventScroll: bridge.embedded && !byKey });
      if (byKey) element.scrollIntoView({ block: "nearest", inline: "nearest" });
      if (byKey && bridge.embedded) new IntersectionObserver(revealInWebKit).observe(element);
    },
  });
  if (bridge.embedded) root.setAttribute("data-framed", "");
})();
