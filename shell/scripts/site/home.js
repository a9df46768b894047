// Home's page: its events, and the files that are brought to it. `homes` is put before this by site_home.py.
(() => {
  const bridge = linnetBridge, byId = (id) => document.getElementById(id);
  const MOST_BYTES = 200_000_000, TIDY_AFTER_MS = 3000;
  const leaving = new AbortController();
  const on = (target, type, listener) => target.addEventListener(type, listener, { signal: leaving.signal });

  // A parsed document is inert: it runs nothing and loads nothing.
  function storedPage(text) {
    const parsed = new DOMParser().parseFromString(text, "text/html");
    const faces = [...(parsed.querySelector("template#faces")?.content.children ?? [])];
    return {
      document: parsed.querySelector("#config")?.textContent ?? "",
      edition: parsed.documentElement.dataset.edition ?? "",
      title: parsed.querySelector("title")?.textContent ?? "",
      wordmark: parsed.querySelector(".brand i")?.textContent ?? "",
      pictures: faces.map((face) => (face.matches("img") ? face : face.querySelector("img"))?.getAttribute("src") ?? ""),
    };
  }

  bridge.home = {
    page(fault) {
      const { style, languages } = bridge.homes;
      const code = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase()).find((each) => Object.hasOwn(languages, each));
      const { page, language } = languages[code ?? "en"];
      Object.assign(this, { language, fault });
      return page.replace("</style>", () => `${style}</style>`);
    },
    leave: () => leaving.abort(),
    // Rows that have not changed stay, and so keep the focus and a tap that has begun.
    fill(id, json) {
      if (byId(id).drawn !== json) byId(id).replaceChildren(...JSON.parse(json).map((tree) => bridge.build(tree)));
      byId(id).drawn = json;
    },
    listen(press, comeBack, draw) {
      if (this.fault) byId("refusal").dataset.fault = this.fault.replace("link_", "");
      on(document, "click", ({ target }) => {
        const button = target.closest("button");
        if (button?.matches("[data-closes]")) button.closest("dialog").close();
        else if (button?.dataset.opens) byId(button.dataset.opens).showModal();
        else if (button?.id === "choose-file") byId("game-file").click();
        else if (button?.id) press(button.id);
      });
      on(byId("game-link"), "keydown", (event) => event.key === "Enter" && !event.isComposing && press("add-link"));
      on(byId("game-link"), "paste", () => setTimeout(() => press("add-link")));
      on(byId("embed-line"), "focus", ({ target }) => target.select());
      byId("embed-line").value = byId("embed-line").value.replace(byId("classic-file").getAttribute("href"), byId("classic-file").href);
      on(document, "visibilitychange", () => document.hidden || comeBack());
      on(window, "pageshow", (event) => event.persisted && comeBack());
      on(window, "storage", () => document.hidden || draw());
      const tidying = setTimeout(bridge.keptFiles.tidy, TIDY_AFTER_MS);
      // A file that has just been kept is in no list until its game has opened.
      for (const type of ["change", "drop"]) on(document, type, () => clearTimeout(tidying));
    },
    takeFiles(openPage, openSaved, refuse) {
      async function take(file) {
        if (file.size > MOST_BYTES) return refuse("file_too_large");
        const text = await file.text().catch(() => "");
        if (/^\s*\{/.test(text)) openSaved(text);
        else openPage(JSON.stringify(storedPage(text)));
      }
      const hint = byId("add-hint");
      new MutationObserver(() => hint.textContent && hint.scrollIntoView({ block: "nearest" })).observe(hint, { childList: true });
      on(byId("game-file"), "change", ({ target }) => {
        if (target.files[0]) take(target.files[0]);
        target.value = "";
      });
      on(document, "dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
      on(document, "drop", (event) => event.dataTransfer.files[0] && (event.preventDefault(), take(event.dataTransfer.files[0])));
    },
    // The worker leaves 1.2's pages alone until their links have been listed.
    async offerEarlierLinks(take) {
      const start = `linnet ${new URL(".", location).href} `;
      const names = (await (async () => caches.keys())().catch(() => [])).filter((name) => name.startsWith(start) && name.endsWith(" pages"));
      const requests = (await Promise.all(names.map(async (name) => (await caches.open(name)).keys()))).flat();
      const fields = requests.map(({ url }) => decodeURIComponent(new URL(url).search.slice(1)));
      if (names.length) take(JSON.stringify(fields), (areListed) => areListed && names.forEach((name) => caches.delete(name)));
    },
  };
})();
