// Reads the files that a user gives, and saves those that the maker makes. Python knows a file by its handle.
(() => {
  const bridge = linnetBridge;
  const MOST_FROM_A_FOLDER = 2000;
  const held = [];

  const hold = (files) => Array.from(files, (file) => ({ handle: held.push(file) - 1, name: file.name, type: file.type, size: file.size }));

  async function filesIn(entry, found) {
    if (entry.isFile) return void found.push(await new Promise((done, fail) => entry.file(done, fail)));
    const reader = entry.createReader();
    for (let more; (more = await new Promise((done, fail) => reader.readEntries(done, fail))).length; ) {
      for (const inner of more) if (found.length < MOST_FROM_A_FOLDER) await filesIn(inner, found);
    }
  }

  async function text(file, encodings) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
    for (const encoding of marked ? [marked] : encodings) {
      try {
        const text = new TextDecoder(encoding, { fatal: encoding !== encodings.at(-1) }).decode(bytes);
        if (text.trim() && !text.includes("\0")) return { text, encoding };
      } catch {} // Not this encoding, then.
    }
    return { fault: "damaged" };
  }

  // A parsed document is inert: it runs nothing and loads nothing.
  async function page(file) {
    const parsed = new DOMParser().parseFromString(await file.text(), "text/html");
    const faces = [...(parsed.querySelector("template#faces")?.content.children ?? [])];
    return {
      document: parsed.querySelector("#config")?.textContent ?? "",
      edition: parsed.documentElement.dataset.edition ?? "",
      title: parsed.querySelector("title")?.textContent ?? "",
      wordmark: parsed.querySelector(".brand i")?.textContent ?? "",
      pictures: faces.map((face) => (face.matches("img") ? face : face.querySelector("img"))?.getAttribute("src") ?? ""),
    };
  }

  function save(name, content, type) {
    const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([content], { type })) });
    link.click();
    setTimeout(URL.revokeObjectURL, 60_000, link.href);
  }

  bridge.files = {
    hold,
    readers: { text, page },
    read(kind, handle, settings, done) {
      const reading = (held[handle].unzipped?.() ?? Promise.resolve(held[handle])).then((file) => bridge.files.readers[kind](file, JSON.parse(settings)));
      reading.catch(() => ({ fault: "damaged" })).then((found) => done(JSON.stringify(found)));
    },
    async dropped(transfer) {
      const plain = [...transfer.files], found = [];
      const entries = Array.from(transfer.items, (item) => item.webkitGetAsEntry?.()).filter(Boolean);
      if (!entries.some((entry) => entry.isDirectory)) return hold(plain);
      for (const entry of entries) await filesIn(entry, found).catch(() => {});
      return hold(found.length ? found : plain);
    },
    choose: (accept) => Object.assign(document.getElementById("one-file"), { accept }).click(),
    async digest(file) {
      const content = await file.arrayBuffer();
      const quick = await crypto.subtle?.digest("SHA-256", content);
      return bridge.bytes.hex(quick ? new Uint8Array(quick) : bridge.bytes.sha256(new Uint8Array(content)));
    },
    dataUrl: (type, bytes) => `data:${type};base64,${bridge.bytes.base64(bytes)}`,
    save,
    saveZip: (name, base64, type = "application/zip") => save(name, Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)), type),
  };
})();
