// Drafts' texts in localStorage, and their media in IndexedDB. Either may be blocked or full, and then throws.
(() => {
  function attempt(action, otherwise) {
    try {
      return action();
    } catch {
      return otherwise;
    }
  }

  let database;

  // In the order asked for, which IndexedDB keeps.
  async function transact(mode, work) {
    database ??= new Promise((done, fail) => {
      const opening = indexedDB.open("linnet-maker", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("media");
      opening.onerror = (event) => (event.preventDefault(), fail());
      opening.onsuccess = () => done(opening.result);
    });
    try {
      const transaction = (await database).transaction("media", mode), result = work(transaction.objectStore("media"));
      transaction.commit(); // Without waiting for the page, which may be closing.
      await new Promise((done, fail) => Object.assign(transaction, { oncomplete: done, onabort: fail }));
      return result;
    } catch (error) {
      database = null; // Safari drops the connection of a tab that has been asleep.
      throw error;
    }
  }

  const allOf = (draft) => IDBKeyRange.bound([draft], [draft, []]);

  linnetBridge.store = {
    keys: () => JSON.stringify(attempt(() => Object.keys(localStorage), [])),
    read: (key) => attempt(() => localStorage.getItem(key)) ?? "",
    readHeading: (key) => attempt(() => (({ format, heading }) => JSON.stringify({ format, heading }))(JSON.parse(localStorage.getItem(key))), "{}"),
    write: (key, text) => attempt(() => (localStorage.setItem(key, text), true), false),
    remove: (key) => void attempt(() => localStorage.removeItem(key)),
    tabKey: () => attempt(() => sessionStorage.getItem("linnet:draft")) ?? "",
    setTabKey: (key) => void attempt(() => sessionStorage.setItem("linnet:draft", key)),
    readMedia(draft, done) {
      const reading = transact("readonly", (media) => media.getAll(allOf(draft))).then((request) => request.result, () => []);
      reading.then((entries) => done(JSON.stringify(Object.fromEntries(entries))));
    },
    writeMedia(draft, added, dropped, done) {
      transact("readwrite", (media) => {
        for (const name of JSON.parse(dropped)) media.delete([draft, name]);
        for (const entry of Object.entries(JSON.parse(added))) media.put(entry, [draft, entry[0]]);
      }).then(() => done(true), () => done(false));
    },
    removeMedia: (draft) => void transact("readwrite", (media) => media.delete(allOf(draft))).catch(() => {}),
    unique: () => linnetBridge.bytes.hex(crypto.getRandomValues(new Uint8Array(8))),
  };
})();
