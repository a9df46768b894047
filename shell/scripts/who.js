// The dialog that asks who is playing, in a game or at home.
(() => {
  const byId = (id) => document.getElementById(id), KEY = "linnet:who";
  // A tab that has slept for longer may be in other hands.
  const REMEMBERED_MS = 30 * 60 * 1000;
  let press;

  linnetBridge.showDialog = (id, isOpen) => {
    if (isOpen === byId(id).open) return;
    byId(id)[isOpen ? "showModal" : "close"]();
    if (isOpen) press?.("who-opened");
  };

  linnetBridge.who = {
    // "@" and the learner's id, or "".
    chosenInThisTab() {
      try {
        const [id, seenAt] = JSON.parse(sessionStorage.getItem(KEY));
        return Date.now() - seenAt < REMEMBERED_MS ? `@${id}` : "";
      } catch {
        return "";
      }
    },
    listen(pressed, current) {
      press = pressed;
      const remember = () => {
        try {
          if (!byId("who-dialog").open) sessionStorage.setItem(KEY, JSON.stringify([current(), Date.now()]));
        } catch {}
      };
      byId("who-dialog").addEventListener("close", () => byId("who-dialog").open || (press("who-closed"), remember()));
      addEventListener("pointerup", remember);
      addEventListener("keyup", remember);
      byId("who-close").addEventListener("click", () => byId("who-dialog").close());
      byId("learner-name").addEventListener("keydown", (event) => {
        if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
        event.preventDefault(); // Focus is about to move to a button, which must not take this key too.
        press("learner-done");
      });
    },
  };
})();
