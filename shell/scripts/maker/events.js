// Describes each event to Python, under the name that its element gives: data-do, data-set or data-key.
// Python answers true where the browser should do nothing more.
linnetBridge.listen = (handle) => {
  const bridge = linnetBridge, root = document.documentElement;

  function send(action, element, more = {}) {
    const { name = "", value = "", checked = false, id = "", dataset = {} } = element ?? {};
    const row = element?.closest(".pair, .unit");
    const place = row ? bridge.rows.placeOf(row) : -1, side = +(dataset.side ?? -1);
    return handle(JSON.stringify({ action, id, name, value: String(value).toWellFormed?.() ?? value, checked, place, side, ...more }));
  }
  const on = (type, listener) => addEventListener(type, (event) => listener(event, event.target) === true && event.preventDefault());
  const elementOf = (event) => (event.target instanceof Element ? event.target : null);
  const isOutside = (event, box) => event.x < box.left || event.x > box.right || event.y < box.top || event.y > box.bottom;

  const whereIs = (target) => ({
    in_field: Boolean(target?.matches("textarea, [type=text], [type=number]")),
    in_dialog: Boolean(target?.closest("dialog")),
  });
  let pressed;
  on("pointerdown", (_, target) => void (pressed = target));
  on("click", (event, target) => {
    const onBackdrop = target.matches("dialog") && pressed === target && isOutside(event, target.getBoundingClientRect());
    if (onBackdrop || target.closest("[data-close]")) target.closest("dialog").close();
    const button = target.closest("[data-do]");
    if (button) send(button.dataset.do, button, { tap: [event.timeStamp, event.x, event.y, event.detail].map(Math.round) });
  });
  addEventListener("close", ({ target }) => target.dataset.closed && send(target.dataset.closed, target), true);

  const waitsForChange = (field) => field.matches("select, [type=file], [type=radio], [type=checkbox], [data-whole]");
  let replaced = false; // Whether the text that is coming takes the place of all that there was.
  on("beforeinput", (event, field) => {
    replaced = field.selectionEnd - field.selectionStart === field.value?.length;
    // A phone's keyboard pastes as if typing.
    const text = event.data ?? event.dataTransfer?.getData("text/plain") ?? "";
    if (!/^insert(Text|From|Replacement)/.test(event.inputType) || !event.cancelable || !/[\n\t]|#.*game=/.test(text)) return false;
    if (send("drops.pasted", field, { text, files: [], ...whereIs(field) })) return true;
    if (field.id !== "list" || event.inputType !== "insertText") return false;
    bridge.page.type(text); // Or Chromium lays the field out again for every line.
    return true;
  });
  on("input", (_, field) => {
    if (field.dataset.set && !waitsForChange(field)) send(field.dataset.set, field, { replaced, valid: field.validity.valid });
  });
  on("change", (_, field) => {
    if (!field.dataset.set || !waitsForChange(field)) return;
    send(field.dataset.set, field, field.files ? { files: bridge.files.hold(field.files) } : {});
    if (field.files) field.value = ""; // Or the same file could not be chosen twice.
  });

  on("keydown", (event, target) => {
    const command = event.ctrlKey || event.metaKey, { key, shiftKey: shift, altKey: alt } = event;
    // Safari ends a composition just before the Enter that ended it, which only its code gives away.
    if (event.isComposing || event.keyCode === 229 || !key) return false;
    const keys = { key, shift, alt, command, ...whereIs(target) };
    // Undo is on the same key in a Cyrillic or Arabic layout.
    if (command) return send("root.press", target, { ...keys, key: key > "~" ? event.code.replace("Key", "") : key });
    const caret = { at_start: target.selectionEnd === 0, at_end: target.selectionStart === target.value?.length };
    const isOneLine = () => target.scrollHeight < 60 && !target.value.includes("\n");
    return key.length > 1 && Boolean(target.dataset.key) && send(target.dataset.key, target, { ...keys, ...caret, one_line: isOneLine() });
  });
  on("focusin", (_, target) => void send("table.focused", target));

  on("paste", (event) => {
    const { clipboardData: copied } = event, target = elementOf(event);
    return send("drops.pasted", target, {
      text: copied.getData("text/plain"),
      files: bridge.files.hold(copied.files),
      has_markup: copied.types.includes("text/html"),
      ...whereIs(target),
    });
  });

  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  on("dragover", (event) => hasFiles(event) && root.toggleAttribute("data-dropping", true));
  on("dragleave", (event) => {
    if (!event.relatedTarget) root.removeAttribute("data-dropping");
  });
  on("drop", (event) => {
    root.removeAttribute("data-dropping");
    if (!hasFiles(event)) return false;
    const target = elementOf(event);
    bridge.files.dropped(event.dataTransfer).then((files) => send("drops.dropped", target?.closest("[data-side]"), { files }));
    return true;
  });

  let wasShown = true;
  new ResizeObserver(([{ target, contentRect: { width, height } }]) => {
    if (width) target.style.cssText = `--room-w:${width};--room-h:${height}`;
    if (width && !wasShown) send("preview.stage_shown");
    wasShown = width > 0;
  }).observe(document.getElementById("screen"));

  bridge.rows.onDrag((row, to) => send("table.dragged", row, { to }));
  // A tab that was asleep has heard of no change.
  for (const type of ["storage", "pageshow", "focus"]) on(type, () => void send("root.catch_up"));
  on("pagehide", () => void send("root.save"));
  on("visibilitychange", () => void send("root.save"));
  on("beforeunload", () => send("root.leaving"));
};
