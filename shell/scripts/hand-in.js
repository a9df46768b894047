// The hand-in's own keys and taps, which the table beneath must not take for moves.
linnetBridge.handIn = {
  listen(pressed) {
    const form = document.getElementById("handing-in"), name = document.getElementById("name");
    const press = (id) => pressed(id, name.value.toWellFormed?.() ?? name.value);
    const dialog = document.getElementById("code-dialog"), home = form.nextElementSibling;
    this.showApart = () => {
      dialog.firstElementChild.append(form);
      dialog.showModal();
      press("hand-opened");
    };
    dialog.addEventListener("close", () => (home.before(form), press("hand-closed")));
    document.getElementById("code-close").addEventListener("click", () => dialog.close());
    document.getElementById("hand-share").hidden = !navigator.share;
    form.addEventListener("click", (event) => press(event.target.closest("button")?.id ?? ""));
    form.addEventListener("keydown", (event) => {
      // Safari ends a composition just before the Enter that ended it, which only its code gives away.
      if (event.key === "Enter" && event.target === name && !event.isComposing && event.keyCode !== 229) press("hand-in");
    });
  },
  focus(id) {
    const element = document.getElementById(id);
    linnetBridge.focus(element, false);
    if (id === "code") getSelection().selectAllChildren(element);
  },
  // Where a frame may not share, copying is the next best.
  share: (text) => void navigator.share({ text }).catch((error) => error.name === "AbortError" || document.getElementById("hand-copy").click()),
};
