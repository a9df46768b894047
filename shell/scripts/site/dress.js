// What the site adds to a game's page. `inGame` is put before this by linnet_cli/writers/site_home.py.
linnetBridge.dressGame = (home) => {
  const { style, markup } = linnetBridge.inGame;
  const holder = Object.assign(document.createElement("template"), { innerHTML: markup[document.documentElement.lang] ?? markup.en });
  const [way, notices, steps] = holder.content.children;
  document.querySelector("style").append(style);
  way.href = home;
  document.querySelector(".brand i").prepend(way);
  // The title is the way home, since the rail has no room for a button.
  while (way.nextSibling) way.append(way.nextSibling);
  // Enter on it is not a tap on the felt.
  way.addEventListener("keydown", (event) => event.key === "Enter" && event.stopPropagation());
  document.querySelector(".slip > .steps, .slip > #again")?.before(notices);
  document.querySelector(".slip > .steps")?.append(...steps.children);
};
