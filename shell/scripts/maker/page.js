// Sets what Python says on the page, by elements' ids.
(() => {
  const bridge = linnetBridge;
  const the = (id) => document.getElementById(id);
  const packedPanel = (name) => document.querySelector(`[data-piece="panels/${name}"]`);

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
      for (const element of within.querySelectorAll(`[data-${marking}]`)) put(element, words[element.dataset[marking]]);
    }
  }

  bridge.page = {
    translate(json, language, direction) {
      words = JSON.parse(json);
      Object.assign(document.documentElement, { lang: language, dir: direction });
      translate(document);
    },
    hasPanel: (name) => Boolean(packedPanel(name)),
    async unpackPanel(name, done) {
      const script = document.createElement("script");
      script.textContent = await bridge.inflate(packedPanel(name).textContent);
      document.head.appendChild(script).remove();
      // Two panels may carry one module, which must not run twice.
      for (const module in __BRYTHON__.imported) delete __BRYTHON__.unrun[module];
      bridge.run(`game_py.web.panels.${name}`);
      done();
    },
    // Each of a late panel's elements goes at the end of the one that its data-into names, or of the page.
    adopt(markup, style) {
      const { content } = Object.assign(document.createElement("template"), { innerHTML: markup });
      translate(content);
      document.head.append(bridge.build(["style", {}, style]));
      for (const element of [...content.children]) (the(element.dataset.into) ?? document.body).append(element);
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
      for (const radio of document.getElementsByName(name)) radio.checked = radio.value === value;
    },
    isValid: (id) => the(id).reportValidity(),
    focus: (id) => the(id).focus(),
    type: (text) => void document.execCommand("insertText", false, text),
    select: (id) => the(id).select(),
    reveal: (id) => the(id).scrollIntoView({ block: "nearest" }),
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
      menu.showModal();
      const within = (wanted, most) => `${Math.max(8, Math.min(wanted, most - 8))}px`;
      menu.style.left = within(document.dir === "rtl" ? box.left : box.right - menu.offsetWidth, innerWidth - menu.offsetWidth);
      menu.style.top = within(box.bottom, innerHeight - menu.offsetHeight);
    },
    // In a new frame, under the old one until it has loaded: no flash, and nothing in the Back button's history.
    preview(html) {
      const old = the("preview"), fresh = old.cloneNode();
      old.removeAttribute("id");
      old.inert = true;
      fresh.srcdoc = html;
      fresh.onload = () => {
        while (fresh.nextSibling) fresh.nextSibling.remove();
      };
      old.before(fresh);
    },
    copy(text, done) {
      (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(() => done(true), () => done(false));
    },
  };
})();
