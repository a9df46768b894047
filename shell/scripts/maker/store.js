// Drafts' texts in localStorage, and their media in IndexedDB. Either may be blocked or full, and then throws.
(() => {
  function attempt(action, otherwise) {
    try {
      return action();
    } catch {
      return otherwise;
    }
  }

  const SLOW_READ_MS = 1500, SLOW_WRITE_MS = 8000, LONGEST_REST_MS = 30_000;
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  let database, hasAskedToKeep;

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
    write(key, text) {
      // Or the browser may clear the drafts to make room.
      if (key.startsWith("linnet:draft:")) hasAskedToKeep ??= attempt(() => navigator.storage.persist().catch(() => {}), true);
      return attempt(() => (localStorage.setItem(key, text), true), false);
    },
    remove: (key) => void attempt(() => localStorage.removeItem(key)),
    tabKey: () => attempt(() => sessionStorage.getItem("linnet:draft")) ?? "",
    setTabKey: (key) => void attempt(() => sessionStorage.setItem("linnet:draft", key)),
    // `done` is given "" as soon as it fails or is slow, and the media once a later try succeeds.
    async readMedia(draft, done) {
      let isRead = false;
      for (let wait = SLOW_READ_MS; !isRead; wait = Math.min(wait * 2, LONGEST_REST_MS)) {
        const reading = transact("readonly", (media) => media.getAll(allOf(draft))).then(({ result }) => {
          if (!isRead) (isRead = true), done(JSON.stringify(Object.fromEntries(result)));
        });
        await Promise.race([reading.catch(() => {}), pause(wait)]);
        if (isRead) return;
        if (wait === SLOW_READ_MS) done("");
        await pause(wait / 3);
        database = null;
      }
    },
    writeMedia(draft, added, dropped, done) {
      const writing = transact("readwrite", (media) => {
        for (const name of JSON.parse(dropped)) media.delete([draft, name]);
        for (const entry of Object.entries(JSON.parse(added))) media.put(entry, [draft, entry[0]]);
      });
      const tooSlow = pause(SLOW_WRITE_MS + added.length / 1000).then(() => false);
      Promise.race([writing.then(() => true, () => false), tooSlow]).then((written) => (written || (database = null), done(written)));
    },
    removeMedia: (draft) => void transact("readwrite", (media) => media.delete(allOf(draft))).catch(() => {}),
    unique: () => linnetBridge.bytes.hex(crypto.getRandomValues(new Uint8Array(8))),
  };
})();
