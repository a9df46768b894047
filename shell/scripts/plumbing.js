// Digests, Unicode and zip files, for game_py/web/plumbing.py. crypto.subtle would not do:
// it is asynchronous, and a page from a plain http host has none.
(() => {
  const utf8 = (text) => new TextEncoder().encode(text);
  const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

  function base64(bytes) {
    if (bytes.toBase64) return bytes.toBase64();
    let text = "";
    for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
    return btoa(text);
  }

  const PRIMES = [];
  for (let number = 2; PRIMES.length < 64; number++) if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
  const fraction = (root) => (root % 1) * 2 ** 32;
  const ROUNDS = Int32Array.from(PRIMES, (prime) => fraction(Math.cbrt(prime)));
  const turn = (word, by) => (word >>> by) | (word << (32 - by));

  function sha256(bytes) {
    const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
    const view = new DataView(padded.buffer);
    padded.set(bytes);
    padded[bytes.length] = 0x80;
    view.setBigUint64(padded.length - 8, BigInt(bytes.length * 8));
    const state = Int32Array.from(PRIMES.slice(0, 8), (prime) => fraction(Math.sqrt(prime)));
    const words = new Int32Array(64);
    for (let start = 0; start < padded.length; start += 64) {
      let [a, b, c, d, e, f, g, h] = state;
      for (let at = 0; at < 64; at++) {
        if (at < 16) words[at] = view.getInt32(start + at * 4);
        else {
          const far = words[at - 15], near = words[at - 2];
          const mixed = (turn(far, 7) ^ turn(far, 18) ^ (far >>> 3)) + (turn(near, 17) ^ turn(near, 19) ^ (near >>> 10));
          words[at] = words[at - 16] + words[at - 7] + mixed;
        }
        const first = (h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + ROUNDS[at] + words[at]) | 0;
        const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        h = g, g = f, f = e, e = (d + first) | 0, d = c, c = b, b = a, a = (first + second) | 0;
      }
      [a, b, c, d, e, f, g, h].forEach((word, at) => (state[at] += word));
    }
    state.forEach((word, at) => view.setInt32(at * 4, word));
    return padded.slice(0, 32);
  }

  // As Python's json.dumps writes it.
  function dumps(value) {
    if (Array.isArray(value)) return `[${value.map(dumps).join(", ")}]`;
    return JSON.stringify(value).replace(/[^ -~]/g, (unit) => "\\u" + unit.charCodeAt(0).toString(16).padStart(4, "0"));
  }

  function crc32(bytes) {
    const table = Int32Array.from({ length: 256 }, (_, entry) => {
      for (let bit = 0; bit < 8; bit++) entry = (entry >>> 1) ^ (entry & 1 ? 0xedb88320 : 0);
      return entry;
    });
    return ~bytes.reduce((sum, byte) => table[(sum ^ byte) & 255] ^ (sum >>> 8), -1);
  }

  const two = (...numbers) => numbers.flatMap((number) => [number & 255, (number >>> 8) & 255]);
  const four = (...numbers) => numbers.flatMap((number) => two(number, number >>> 16));

  function zip(files) {
    const VERSION = 20, BY_UNIX = 3 << 8, UTF8_NAME = 0x800, NEW_YEAR_1980 = 0x21, PLAIN_FILE = 0o100644 << 16;
    const pieces = [], index = [];
    let size = 0;
    for (const [path, text] of files) {
      const name = utf8(path), content = utf8(text);
      const about = [
        ...two(VERSION, name.length === path.length ? 0 : UTF8_NAME, 0, 0, NEW_YEAR_1980),
        ...four(crc32(content), content.length, content.length),
        ...two(name.length, 0),
      ];
      const head = [...four(0x04034b50), ...about, ...name];
      index.push(...four(0x02014b50), ...two(BY_UNIX | VERSION), ...about, ...two(0, 0, 0), ...four(PLAIN_FILE, size), ...name);
      pieces.push([head, size], [content, size + head.length]);
      size += head.length + content.length;
    }
    const end = [...index, ...four(0x06054b50), ...two(0, 0, files.length, files.length), ...four(index.length, size), 0, 0];
    const archive = new Uint8Array(size + end.length);
    for (const [piece, at] of [...pieces, [end, size]]) archive.set(piece, at);
    return archive;
  }

  Object.assign(linnetBridge, {
    bytes: { base64, hex, sha256, two, four },
    unescaped: (text) => Object.assign(document.createElement("textarea"), { innerHTML: text.replaceAll("<", "&lt;") }).value,
    percentDecoded: (text) => new URLSearchParams(`t=${text.replace(/[+&]/g, encodeURIComponent)}`).get("t"),
    asciiAttribute: (text) =>
      text.replace(/[&<>"'\n]|[^\0-\x7f]/gu, (letter) => `&${{ "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "#x27" }[letter] ?? `#${letter.codePointAt(0)}`};`),
    distinctLetters: (text) => Array.from(new Set(text), (letter) => letter.codePointAt(0)).sort((a, b) => a - b),
    shortDigest: (json) => hex(sha256(utf8(dumps(JSON.parse(json))))).slice(0, 12),
    sha256Base64: (text) => base64(sha256(utf8(text))),
    zipBase64: (json) => base64(zip(JSON.parse(json))),
  });
})();
