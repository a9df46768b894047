// Draws the table's rows from Python's views of them, and lets a pointer drag one.
(() => {
  // Where a field cannot grow by itself, it is measured once it is in sight: measuring hundreds would be slow.
  const GROWS = CSS.supports("field-sizing", "content");
  const inSight = new IntersectionObserver((entries) => {
    for (const { target: field } of entries.filter((entry) => entry.isIntersecting)) {
      field.style.height = "";
      if (field.scrollHeight > field.clientHeight) field.style.height = `${field.scrollHeight}px`;
    }
  });
  const elements = new Map();
  const table = () => document.getElementById("rows");
  const byPlace = new Map();
  let words;

  function label(element, text) {
    if (element.title !== text) element.setAttribute("aria-label", (element.title = text));
  }

  function drawSide(row, side, which) {
    const [field, picture, sound] = ["text", "picture", "sound"].map((name) => row.querySelector(`.${name}-${which}`));
    if (field.value !== side.text) field.value = side.text;
    if (!GROWS) inSight.unobserve(field), inSight.observe(field);
    field.placeholder = side.hint ?? "";
    field.readOnly = Boolean(side.fixed);
    if (side.fixed || field.title) field.title = side.fixed ? words.fixed_math : "";
    field.toggleAttribute("data-unseen", Boolean(side.unseen));
    if (picture.querySelector("img")?.src !== (side.picture || undefined)) {
      picture.querySelector("img")?.remove();
      if (side.picture) picture.prepend(Object.assign(new Image(), { src: side.picture, alt: "", draggable: false }));
    }
    picture.dataset.emoji = side.emoji ?? "";
    sound.toggleAttribute("data-has", Boolean(side.sound));
    label(picture, side.picture || side.emoji ? words.edit_picture : words.add_picture);
    label(sound, side.sound ? words.edit_sound : words.add_sound);
  }

  function draw(view) {
    const template = view.sides ? "row" : "unit-row";
    if (!elements.has(view.key)) elements.set(view.key, document.importNode(document.getElementById(template).content.firstChild, true));
    const row = elements.get(view.key), title = row.querySelector("input");
    if (title && title.value !== view.title) title.value = view.title;
    if (title) return;
    view.sides.forEach((side, which) => drawSide(row, side, which));
    row.toggleAttribute("data-mirrors", view.mirrors);
    row.toggleAttribute("data-pictures", view.sides.some((side) => side.picture));
  }

  function arrange([keys, places, headings, folded]) {
    byPlace.clear();
    const wanted = new Set(keys);
    for (const [key, row] of elements) if (!wanted.has(key)) row.remove(), elements.delete(key);
    let next = table().firstChild;
    keys.forEach((key, at) => {
      const row = elements.get(key);
      if (row === next) next = row.nextSibling;
      else table().insertBefore(row, next);
      byPlace.set((row.place = places[at]), row);
      if (row.matches(".unit")) return row.firstChild.setAttribute("aria-expanded", !folded.includes(key));
      const count = row.place + 1 - headings.filter((place) => place < row.place).length;
      if (row.count === count) return;
      const number = String((row.count = count)).replace(/\d/g, (digit) => words.digits[digit]);
      row.firstChild.firstChild.textContent = number;
      row.setAttribute("aria-label", words.pair_number.replace("{number}", number));
    });
  }

  function drag(start, moved) {
    const grip = start.target.closest(".grip"), row = grip?.parentNode;
    if (!grip || start.button) return;
    const scrolled = () => document.getElementById("work").scrollTop + scrollY;
    const from = start.y + scrolled();
    let y = start.y, landing;
    function follow() {
      const step = y < 170 ? -14 : y > innerHeight - 90 ? 14 : 0;
      if (Math.abs(y - start.y) > 8) for (const scroller of [document.getElementById("work"), window]) scroller.scrollBy(0, step);
      row.style.translate = `0 ${y + scrolled() - from}px`;
      const under = document.elementsFromPoint(start.x, y).map((found) => found.closest(".pair, .unit")).filter(Boolean);
      if (!under.length) return;
      landing?.removeAttribute("data-landing");
      landing = under.find((found) => found !== row) ?? (Math.abs(y + scrolled() - from) < 30 ? undefined : landing);
      landing?.setAttribute("data-landing", landing.place < row.place ? "before" : "after");
    }
    const timer = setInterval(follow, 30);
    grip.setPointerCapture(start.pointerId);
    row.toggleAttribute("data-dragged", true);
    grip.onpointermove = (event) => ((y = event.y), follow());
    grip.onpointerup = grip.onpointercancel = (event) => {
      clearInterval(timer);
      grip.onpointermove = grip.onpointerup = grip.onpointercancel = null;
      row.removeAttribute("style");
      row.removeAttribute("data-dragged");
      landing?.removeAttribute("data-landing");
      if (landing && event.type === "pointerup") moved(row, landing.place);
    };
  }

  linnetBridge.rows = {
    reset(json) {
      words = JSON.parse(json);
      elements.clear();
      table().replaceChildren();
    },
    draw: (views) => JSON.parse(views).forEach(draw),
    arrange: (json) => arrange(JSON.parse(json)),
    advise(json) {
      const advice = new Map(JSON.parse(json));
      for (const [key, row] of elements) {
        const note = row.lastChild, text = advice.get(key) ?? "";
        if (note.textContent === text) continue;
        Object.assign(note, { textContent: text, hidden: !text, id: `advice-${key}` });
        for (const field of row.querySelectorAll("textarea, input")) field.setAttribute("aria-describedby", note.id);
      }
    },
    at: (place) => byPlace.get(place),
    placeOf: (row) => row.place,
    focus(place, part) {
      const element = byPlace.get(place).querySelector(`.${part}`) ?? byPlace.get(place).querySelector("input");
      element.focus();
      element.setSelectionRange?.(element.value.length, element.value.length);
    },
    reveal: (place) => byPlace.get(place).scrollIntoView({ block: "nearest" }),
    onDrag: (moved) => table().addEventListener("pointerdown", (event) => drag(event, moved)),
  };
})();
