// What one pair at a time asks of the browser: a swipe, and a clicker's keys.
(() => {
  const SWIPE_PX = 48;
  let start;

  addEventListener("pointerdown", (event) => (start = event.pointerType !== "mouse" && event.target.closest?.("#flash") && event));
  addEventListener("pointerup", ({ clientX, clientY }) => {
    const across = start ? clientX - start.clientX : 0;
    if (Math.abs(across) < SWIPE_PX || Math.abs(across) < Math.abs(clientY - start.clientY)) return;
    linnetBridge.press?.(across < 0 === (document.dir !== "rtl") ? "flash-on" : "flash-back");
  });
  addEventListener("keydown", (event) => event.key?.startsWith("Page") && event.target.closest?.("#flashcards") && event.preventDefault());
})();
