// Sets what Python says on the page, by elements' ids.
(() => {
  const bridge = linnetBridge;
  const the = (id) => document.getElementById(id);

  // What each marking puts a word into.
  const MARKINGS = {
    say: (element, text) => (element.textContent = text),
    hint: (element, text) => (element.placeholder = text),
    name: (element, text) => element.setAttribute("aria-label", text),
    label: (element, text) => element.setAttribute("aria-label", (element.title = text)),
  };

  let words;

  function translate(within) {
    for (const template of within.querySelectorAll("template")) translate(template.content);
    for (const [marking, put] of Object.entries(MARKINGS)) {
      for (const element of within.querySelectorAll(`[data-${marking}]`)) {
        const text = words[element.dataset[marking]]; // The markbook's come with its program.
        if (text !== undefined) put(element, text);
      }
    }
  }

  // A held Enter would press whatever its first press has put under the focus.
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.target.matches("button") && event.preventDefault());

  // What fills the screen has a button that ends that. Escape presses it, and so does leaving full screen.
  let filling, shutOut = [];
  const pressLeave = () => filling?.querySelector("[data-leave]").click();
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !filling) return;
    event.preventDefault(); // Or the sheet beneath would close too.
    pressLeave();
  });
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || pressLeave());

  const htmlFile = (name, content) => new File([content], name, { type: "text/html" });

  bridge.page = {
    translate(json, language, direction) {
      words = JSON.parse(json);
      Object.assign(document.documentElement, { lang: language, dir: direction });
      translate(document);
    },
    text(id, text) {
      if (the(id).textContent !== text) the(id).textContent = text;
    },
    fill: (id, json) => the(id).replaceChildren(...JSON.parse(json).map((tree) => bridge.build(tree))),
    flag: (id, name, on) => void the(id).toggleAttribute(name, on),
    attribute: (id, name, value) => (value ? the(id).setAttribute(name, value) : the(id).removeAttribute(name)),
    value: (id) => the(id).value,
    setValue(id, value) {
      if (the(id).value !== value) the(id).value = value; // Or the caret would jump.
    },
    isChecked: (id) => the(id).checked,
    check: (id, on) => void (the(id).checked = on),
    choose(name, value) {
      for (const radio of document.querySelectorAll(`input[name="${name}"]`)) radio.checked = radio.value === value;
    },
    isValid: (id) => the(id).reportValidity(),
    isSound: (id) => the(id).validity.valid,
    focus: (id) => the(id).focus(),
    type(text) {
      const field = document.activeElement;
      field.setRangeText(text, field.selectionStart, field.selectionEnd, "end");
      field.dispatchEvent(new Event("input", { bubbles: true }));
    },
    select: (id) => the(id).select(),
    reveal: (id) => the(id).scrollIntoView({ block: "nearest" }),
    toStart: (id) => the(id).scrollIntoView({ block: "start" }),
    scrollAcross(id, box) {
      const end = document.dir === "rtl" ? "left" : "right";
      the(box).scrollLeft += the(id).parentNode.getBoundingClientRect()[end] - the(box).getBoundingClientRect()[end];
    },
    focusNextField(id) {
      const fields = [...the(id).querySelectorAll("input")];
      fields[fields.indexOf(document.activeElement) + 1]?.focus();
      document.activeElement.select();
    },
    ticked: (id) => Array.from(the(id).querySelectorAll(":checked"), (box) => box.value).join(" "),
    dayIn: (id) => (the(id).validity.valid && the(id).valueAsNumber / 86_400_000) || 0,
    click: (id) => the(id).click(),
    // In the address, so that a reload comes back to it.
    isPlace: (name) => location.hash === `#${name}`,
    setPlace(name, isThere) {
      try {
        if (isThere !== bridge.page.isPlace(name)) history.replaceState(null, "", location.href.split("#")[0] + (isThere ? `#${name}` : ""));
      } catch {} // A sandboxed page may not.
    },
    toTop: () => void [the("work"), window].forEach((scroller) => scroller.scrollTo(0, 0)),
    ask: (question) => confirm(question),
    isShown: (id) => the(id).offsetWidth > 0,
    isOpen: (id) => the(id).open,
    open(id) {
      if (!the(id).open) the(id).showModal();
    },
    close: (id) => the(id).close(),
    openAtRow(id, place) {
      const button = bridge.rows.at(place).querySelector(".menu"), menu = the(id);
      button.focus(); // Safari does not, and focus must have somewhere to come back to.
      const box = button.getBoundingClientRect();
      menu.style.maxHeight = "";
      menu.showModal();
      const within = (wanted, most) => `${Math.max(8, Math.min(wanted, most - 8))}px`;
      menu.style.left = within(document.dir === "rtl" ? box.left : box.right - menu.offsetWidth, innerWidth - menu.offsetWidth);
      menu.style.top = within(box.bottom, innerHeight - menu.offsetHeight);
      menu.style.maxHeight = `${innerHeight - menu.offsetTop - 8}px`;
    },
    // In a new frame, under the old one until it has loaded: no flash, and nothing in the Back button's history.
    preview(id, html) {
      const old = the(id), fresh = old.cloneNode();
      old.removeAttribute("id");
      old.inert = true;
      fresh.srcdoc = html;
      fresh.onload = () => {
        while (fresh.nextSibling) fresh.nextSibling.remove();
      };
      old.before(fresh);
    },
    print(id, html) {
      bridge.page.preview(id, html);
      the(id).addEventListener("load", ({ target: { contentWindow: paper } }) => paper.document.fonts.ready.then(() => paper.print()));
    },
    fullScreen(id) {
      filling = the(id);
      filling.requestFullscreen?.().catch(() => {}); // An iPhone cannot, and a frame may not.
    },
    // The window at least, and out of reach of the keyboard goes all that it covers.
    fillScreen(id) {
      the(id).toggleAttribute("data-filling", true);
      for (let part = the(id); part !== document.body; part = part.parentNode) {
        shutOut.push(...[...part.parentNode.children].filter((other) => other !== part));
      }
      for (const other of shutOut) other.inert = true;
      bridge.page.fullScreen(id);
    },
    async leaveScreen(id, focused) {
      filling = null;
      the(id).removeAttribute("data-filling");
      for (const other of shutOut.splice(0)) other.inert = false;
      if (document.fullscreenElement) await document.exitFullscreen().catch(() => {});
      the(focused).focus(); // Until then, nothing outside it can have the focus.
    },
    canShareFile: () => Boolean(navigator.canShare?.({ files: [htmlFile("game.html", " ")] })),
    // It is saved instead where the browser refuses, as it may if a large game took long to make.
    shareFile(name, content, type) {
      navigator.share({ files: [htmlFile(name, content)] }).catch((error) => error.name === "AbortError" || bridge.files.save(name, content, type));
    },
    copy(id, done) {
      (navigator.clipboard?.writeText(the(id).value) ?? Promise.reject()).then(() => done(true), () => done(false));
    },
  };
})();
