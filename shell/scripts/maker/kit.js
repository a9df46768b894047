// Hands Python what the maker was built with: the player that it carries, and every language.
(() => {
  const bridge = linnetBridge;
  const payloads = {};

  // The parts that the maker runs on are those that it puts in games, so they are stored once.
  addEventListener("DOMContentLoaded", () => {
    for (const script of document.querySelectorAll("[data-part]")) payloads[script.dataset.part] = script.textContent;
  }, { capture: true, once: true });

  Object.assign(bridge, {
    fromKit: (path) => JSON.stringify(path.split("/").reduce((within, name) => within[name], bridge.kit)),
    takeUpKit() {
      const { player, faces } = bridge.kit;
      for (const name in player.parts) player.parts[name].payload ||= payloads[name] ?? "";
      const rules = Object.entries(faces).map(([name, face]) => `@font-face{${face};src:url(${player.fonts[name].url})}`);
      document.head.append(bridge.build(["style", {}, rules.join("")]));
    },
    async unpackPiece(name, done) {
      bridge.kit[name] ??= JSON.parse(await bridge.inflate(document.querySelector(`[data-piece="${name}"]`).textContent));
      done();
    },
    now: () => Math.floor(performance.now()),
    browserLanguages: () => navigator.languages.join(","),
    languageNames(tags) {
      const names = new Intl.DisplayNames([document.documentElement.lang], { type: "language" });
      const named = (tag) => {
        try {
          return names.of(tag);
        } catch {
          return tag; // An opened game may have any tag.
        }
      };
      const order = new Intl.Collator(document.documentElement.lang);
      return JSON.stringify(tags.split(",").map((tag) => [tag, named(tag)]).sort((a, b) => order.compare(a[1], b[1])));
    },
    dateText: (time) => new Date(time).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "medium" }),
  });
})();
