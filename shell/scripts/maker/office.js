// A workbook's or a Word document's XML, for game_py/web/maker/office.py. A parsed part is inert, and loads nothing.
(() => {
  const { files } = linnetBridge;
  const MOST_AT_ONCE = 200; // Elements. The children of a larger one are handed over unopened.
  let texts = new Map(), unopened = [], deepest;

  const isLarge = (element) => element.getElementsByTagName("*")[MOST_AT_ONCE] !== undefined;

  // Its name, attributes, first text, and its children or the handle to them.
  function tree(element, isOpen) {
    const attributes = {};
    for (const { localName, value, prefix } of element.attributes) if (prefix !== "xmlns") attributes[localName] = value;
    const text = element.firstElementChild ? "" : element.textContent;
    const inside = isOpen || !element.firstElementChild ? childrenOf(element, true) : unopened.push(element) - 1;
    return [element.localName, attributes, text, inside];
  }

  function childrenOf(element, areOpen) {
    const found = [];
    for (let child = element.firstElementChild; child; child = child.nextElementSibling) found.push(tree(child, areOpen));
    return found;
  }

  const DAY_FORMS = {
    ddd: { weekday: "short" }, dddd: { weekday: "long" }, mmm: { day: "numeric", month: "short" }, mmmm: { day: "numeric", month: "long" },
    short: { dateStyle: "short" }, full: { dateStyle: "full" },
  };
  const formats = {};

  files.readers.office = async (zip, limits) => {
    const entries = await files.entriesOf(zip, limits.files), parts = entries.filter(({ name }) => /\.(xml|rels)$/.test(name));
    if (parts.reduce((sum, { size }) => sum + size, 0) > limits.bytes) return { fault: "large" };
    linnetBridge.office.forget();
    deepest = Array(limits.depth + 2).fill("*").join(">");
    for (const entry of parts) texts.set(entry.name, (await files.readers.text(await entry.unzipped(), ["utf-8"])).text ?? "");
    return { files: files.hold(entries.filter((entry) => !parts.includes(entry))) };
  };

  linnetBridge.office = {
    part(path) {
      if (!texts.has(path)) return "";
      const text = texts.get(path);
      if (text.includes("<!ENTITY")) return "damaged";
      const parsed = new DOMParser().parseFromString(text, "application/xml");
      return parsed.querySelector(`parsererror,${deepest}`) ? "damaged" : JSON.stringify(tree(parsed.documentElement, false));
    },
    children: (handle) => JSON.stringify(childrenOf(unopened[handle], !isLarge(unopened[handle]))),
    forget: () => void ([texts, unopened] = [new Map(), []]),
    numberMarks(language) {
      const parts = new Intl.NumberFormat(language, { numberingSystem: "latn" }).formatToParts(1234567.5);
      return JSON.stringify(["decimal", "group"].map((kind) => parts.find(({ type }) => type === kind).value));
    },
    // A year is always whole.
    dayIn(language, year, month, day, form) {
      const format = (formats[language + form] ??= new Intl.DateTimeFormat(language, { ...DAY_FORMS[form], timeZone: "UTC", numberingSystem: "latn", calendar: "gregory" }));
      const parts = format.formatToParts(Date.UTC(year, month - 1, day));
      if (form.startsWith("mmm")) return parts.find(({ type }) => type === "month").value;
      return parts.map(({ type, value }) => (type === "year" ? year : value)).join("");
    },
  };
})();
