// Starts the site's player: the game in the address, or else home. A link's page is made by Python at the first
// visit, and kept for the next.
(() => {
  const bridge = linnetBridge, root = document.documentElement;
  const { version } = document.currentScript.dataset;
  const PAGES_KEPT = 30;
  const gameField = () => /[#&](?:amp;)?(game(?:=|%3d)[^&]*)/i.exec(location.hash)?.[1] ?? "";
  const fileField = () => (gameField() ? "" : (/[#&](file=[0-9a-f]{12})/.exec(location.hash)?.[1] ?? ""));
  const link = gameField(), file = fileField();
  const folder = new URL(".", location).href, home = location.href.split("#")[0], address = `${folder}kept?${encodeURIComponent(link)}`;
  // The worker removes it with the rest of its version.
  const shelf = link && Promise.resolve().then(() => caches.open(`linnet ${folder} ${version} links`));

  const scripts = {};
  const loaded = (name) => (scripts[name] ??= new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src: `${name}?${version}`, onload, onerror }));
  }));
  // A page that no worker served is most likely a first visit, which should not wait to find that out.
  if (file || (link && !navigator.serviceWorker?.controller)) loaded("link.js").catch(() => {});
  if (!link && !file) loaded("home.js").catch(() => {});
  const kept = link && shelf.then((pages) => pages.match(address)).then((page) => page.text()).catch(() => void loaded("link.js").catch(() => {}));

  async function keep(html) {
    const pages = await shelf;
    await pages.put(address, new Response(html));
    for (const old of (await pages.keys()).slice(0, -PAGES_KEPT)) pages.delete(old);
  }

  // A parsed document is inert. Only its style and its body are taken.
  function mount(html) {
    const page = new DOMParser().parseFromString(html, "text/html");
    for (const { name, value } of page.documentElement.attributes) root.setAttribute(name, value);
    document.title = page.title;
    document.querySelector("style").textContent = page.querySelector("style").textContent;
    document.body.replaceChildren(...page.body.childNodes);
  }

  function play(html) {
    bridge.home?.leave();
    mount(html);
    // In another site's page it is only a game: its storage there is not her home's.
    const hasHome = !bridge.embedded;
    if (hasHome) bridge.dressGame(home);
    if (link || file) bridge.addressWith = (fragment) => `${home}${fragment}&${link || file}`;
    // An errand is run once, and not again at a reload.
    if (site.errand) history.replaceState(null, "", location.href.replace(/go=\w+&/, ""));
    if (hasHome) bridge.join = "game_py.web.home_join:join_home";
    bridge.run(`game_py.web.${root.dataset.edition}_main`);
    if (hasHome && root.dataset.edition === "classic") setTimeout(() => bridge.imported("game_py.web.home_visit", "list_classic")());
  }

  async function showHome(fault) {
    await loaded("home.js");
    mount(bridge.home.page(fault));
    bridge.run("game_py.web.home_main");
    // Now, since the worker may later have another version's.
    setTimeout(() => loaded("link.js").catch(() => {}), 100);
    // The site may have been brought up to date since this copy was stored.
    if (fault.endsWith("newer")) navigator.serviceWorker?.addEventListener("controllerchange", () => location.reload());
  }

  const site = (bridge.site = {
    heldBack: [],
    link,
    file: file.slice("file=".length),
    errand: /[#&]go=(\w+)&/.exec(location.hash)?.[1] ?? "",
    documentText: () => document.getElementById("config").textContent,
    go: (fragment) => (fragment && fragment === location.hash ? location.reload() : location.assign(home + fragment)),
    withOpener: (action) => void loaded("link.js").then(() => action(), () => (delete scripts["link.js"], bridge.fail("no-start"))),
    overlapsWith(...texts) {
      const setOf = (text) => new Set(text.match(/[^,]+/g)), sets = texts.map(setOf);
      return (text) => {
        const keys = [...setOf(text)];
        return [keys.length, ...sets.map((set) => keys.filter((key) => set.has(key)).length)];
      };
    },
    play,
  });

  bridge.addModules = () => site.heldBack.splice(0).forEach((add) => add());

  // Python answers with a page or with a fault.
  async function made(how, source) {
    await loaded("link.js");
    return new Promise((done) => {
      Object.assign(site, { play: (html) => done([html]), refuse: (fault) => done(["", fault]) });
      bridge.imported("game_py.web.link_main", how)(source);
    }).finally(() => (site.play = play));
  }

  async function found() {
    if (link) return (await kept) ? [await kept] : made("play_link", `#${link}`);
    if (!file) return ["", location.hash.includes("=") ? "link_missing" : ""];
    const text = await bridge.keptFiles.textOf(site.file);
    return text ? made("play_file", text) : ["", "file_gone"];
  }

  bridge.start = async () => {
    try {
      const [html, fault] = await found();
      if (!html) return await showHome(fault);
      play(html);
      if (link && !(await kept)) keep(html).catch(() => {});
    } finally {
      bridge.keepOffline("player");
    }
  };

  // Before the game's own listener, which would take another game's address for its own.
  addEventListener("hashchange", (event) => {
    if (root.dataset.edition !== "home" && gameField() === link && fileField() === file) return;
    event.stopImmediatePropagation();
    location.reload();
  });
})();
