// The documents of games that came as files, which are too large for localStorage, and her saved file's way out.
(() => {
  const SLOWEST_MS = 15_000;

  // A connection each time: Safari drops one whose tab has been asleep, and may never answer at all.
  function transact(mode, work) {
    return new Promise((done, fail) => {
      setTimeout(fail, SLOWEST_MS);
      const opening = indexedDB.open("linnet-home", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      opening.onerror = (event) => (event.preventDefault(), fail());
      opening.onsuccess = () => {
        try {
          const transaction = opening.result.transaction("files", mode), result = work(transaction.objectStore("files"));
          Object.assign(transaction, { oncomplete: () => done(result), onabort: fail });
        } catch {
          fail();
        }
        opening.result.close();
      };
    });
  }

  async function read(ids) {
    const requests = ids.length ? await transact("readonly", (files) => ids.map((id) => files.get(id))).catch(() => []) : [];
    return requests.map(({ result }, place) => [ids[place], result]).filter(([, text]) => text);
  }

  async function write(given) {
    if (given.length) await transact("readwrite", (files) => given.forEach(([id, text]) => files.put(text, id)));
  }

  linnetBridge.keptFiles = {
    textOf: async (id) => (await read([id]))[0]?.[1],
    read: (ids, done) => void read(JSON.parse(ids)).then((files) => done(JSON.stringify(files))),
    write: (files, done) => void write(JSON.parse(files)).then(() => true, () => false).then((isKept) => done(isKept)),
    // Drops those that no learner's list names, in whatever format it is.
    tidy: () => transact("readwrite", (files) => {
      const lists = Object.keys(localStorage).filter((key) => /^linnet:(.*:)?games$/.test(key)).map((key) => localStorage[key]).join();
      files.getAllKeys().onsuccess = ({ target }) => target.result.forEach((id) => lists.includes(id) || files.delete(id));
    }).catch(() => {}),
    download(name, text) {
      const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([text], { type: "application/json" })) });
      link.click();
      setTimeout(URL.revokeObjectURL, 60_000, link.href);
    },
    // Safari does not clear an app on the home screen.
    askToKeep: (done) => void (async () => navigator.standalone || navigator.storage.persist())().catch(() => false).then((isPromised) => done(isPromised)),
  };
})();
