// Starts the site's player. A link's page is made by Python at the first visit, and kept for the next.
(() => {
  const bridge = linnetBridge, root = document.documentElement;
  const { version } = document.currentScript.dataset;
  const PAGES_KEPT = 30;
  const gameField = () => /[#&](?:amp;)?(game(?:=|%3d)[^&]*)/i.exec(location.hash)?.[1] ?? "";
  const field = gameField();
  const home = new URL(".", location).href, address = `${home}kept?${encodeURIComponent(field)}`;
  // The worker removes it with the rest of its version.
  const shelf = Promise.resolve().then(() => caches.open(`linnet ${home} ${version} pages`));

  const loaded = (name) => new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src: `${name}?${version}`, onload, onerror }));
  });
  const kept = shelf.then((pages) => pages.match(address)).then((page) => page.text()).catch(() => null);
  const maker = kept.then((page) => page ?? loaded("link.js"));

  async function keep(html) {
    const pages = await shelf;
    await pages.put(address, new Response(html));
    for (const old of (await pages.keys()).slice(0, -PAGES_KEPT)) pages.delete(old);
  }

  function made() {
    return new Promise((done) => {
      bridge.link = {
        show(html) {
          done(html);
          keep(html).catch(() => {});
        },
        refuse(fault, sentence, lang, dir) {
          Object.assign(root, { lang, dir });
          Object.assign(document.getElementById("refusal"), { textContent: sentence, hidden: false }).dataset.fault = fault;
          // The site may have been brought up to date since this copy was stored.
          if (fault === "newer") navigator.serviceWorker?.addEventListener("controllerchange", () => location.reload());
          done(null);
        },
      };
      bridge.addLinkModules();
      bridge.run("game_py.web.link_main");
    });
  }

  // A parsed document is inert. Only its style and its body are taken.
  function mount(html) {
    const page = new DOMParser().parseFromString(html, "text/html");
    for (const { name, value } of page.documentElement.attributes) root.setAttribute(name, value);
    document.title = page.title;
    document.querySelector("style").textContent = page.querySelector("style").textContent;
    document.body.replaceChildren(...page.body.childNodes);
  }

  bridge.start = async () => {
    try {
      await maker;
      const html = (await kept) ?? (await made());
      if (!html) return;
      mount(html);
      bridge.addressWith = (fragment) => `${location.href.split("#")[0]}${fragment}&${field}`;
      bridge.run(`game_py.web.${root.dataset.edition}_main`);
    } finally {
      bridge.keepOffline("player");
    }
  };

  // Before the game's own listener, which would take another game's address for its own.
  addEventListener("hashchange", (event) => {
    if (gameField() === field) return;
    event.stopImmediatePropagation();
    location.reload();
  });
})();
