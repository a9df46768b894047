// Regular expressions, normal forms and JSON, for game_py/web/plumbing.py.
Object.assign(linnetBridge, {
  pattern(source, ignoreCase) {
    // As in Python, a dot stops only at a newline.
    const dotted = source.replace(/\\.|\[(?:\\.|[^\]])*\]|\./gs, (piece) => (piece === "." ? "[^\\n]" : piece));
    const compile = (text, flags = "") => new RegExp(text, `u${flags}${ignoreCase ? "i" : ""}`);
    let first, whole, every;
    return {
      search: (text) => JSON.stringify([...((first ??= compile(dotted)).exec(text) ?? [])].map((group) => group ?? "")),
      matches: (text) => (whole ??= compile(`^(?:${dotted})$`)).test(text),
      findAll: (text) => JSON.stringify(text.match((every ??= compile(dotted, "g"))) ?? []),
      split: (text) => JSON.stringify(text.split((first ??= compile(dotted)))),
      replace: (text, plain) => text.replace((every ??= compile(dotted, "g")), () => plain),
    };
  },
  normalized: (text, form) => text.normalize(form),
  isJson(text) {
    try {
      return JSON.parse(text), true;
    } catch {
      return false;
    }
  },
});
