// Hands Python what the maker was built with: the player that it carries, and every language.
(() => {
  const bridge = linnetBridge;
  const startPython = bridge.start, resources = (bridge.resources = { languages: {} });
  const packed = (name) => document.querySelector(`[data-piece="${name}"]`)?.textContent ?? "";
  const unpacked = {}, programs = {}, dayFormats = {};
  let heldBack = [];

  // Inflating is quick, and cannot be done at a moment's notice. Parsing is slow, and can.
  function parseWhenNeeded(within, name, json, finish = (piece) => piece) {
    let piece;
    Object.defineProperty(within, name, { get: () => (piece ??= finish(JSON.parse(json))), enumerable: true });
  }

  function withPrograms(player) {
    for (const name in player.parts) player.parts[name].payload = packed(`parts/${name}`);
    return { ...player, fonts: resources.fonts };
  }

  async function unpack({ dataset: { piece }, textContent }) {
    const [, name, code] = piece.split("/"), json = await bridge.inflate(textContent);
    if (code) parseWhenNeeded(resources[name], code, json);
    else parseWhenNeeded(resources, name, json, name === "player" ? withPrograms : undefined);
  }

  Object.assign(bridge, {
    async start() {
      await Promise.all(Array.from(document.querySelectorAll('[data-piece^="resources/"]'), unpack));
      heldBack = await Promise.all(resources.start.held_back.map((name) => bridge.inflate(packed(name))));
      await startPython();
    },
    addModules: () => heldBack.splice(0).forEach(bridge.runScript),
    resource: (path) => JSON.stringify(path.split("/").reduce((within, name) => within[name], resources)),
    dressPage() {
      const rules = Object.entries(resources.start.faces).map(([name, face]) => `@font-face{${face};src:url(${resources.fonts[name].url})}`);
      document.head.append(bridge.build(["style", {}, rules.join("")]));
      bridge.keepOffline?.("maker");
    },
    async unpackPiece(name, done) {
      resources[name] = await (unpacked[name] ??= bridge.inflate(packed(name)).then(JSON.parse));
      done();
    },
    // Once, with its words if it has any. It builds on the modules that were held back.
    async loadProgram(name, done) {
      const words = packed(name) && bridge.unpackPiece(name, () => {});
      await (programs[name] ??= Promise.all([bridge.inflate(packed(`programs/${name}`)), words]).then(([program]) => {
        bridge.addModules();
        bridge.runScript(program);
      }));
      done();
    },
    now: () => Math.floor(performance.now()),
    siteAddress: () => (document.documentElement.dataset.site ? location.href : ""),
    canShare: () => Boolean(navigator.share),
    share: (title, url) => void navigator.share({ title, url }).catch(() => {}), // It is refused when cancelled.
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
    today: () => Math.floor((Date.now() / 60_000 - new Date().getTimezoneOffset()) / 1440),
    dayText(day) {
      const { lang } = document.documentElement;
      return (dayFormats[lang] ??= new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeZone: "UTC" })).format(day * 86_400_000);
    },
    dateText: (time) => new Date(time).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "medium" }),
  });
})();
