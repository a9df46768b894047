// Lists a zip's files from its directory. Each is inflated only when it is read, and never past its stated size.
(() => {
  const { files } = linnetBridge;
  const END = 0x06054b50, ENTRY = 0x02014b50, STORED = 0, LONGEST_END = 65_557, MOST_TEXTS = 24;
  const viewOf = async (blob) => new DataView(await blob.arrayBuffer());

  async function unzipped(zip, { name, size, method, start, packedSize }) {
    const head = await viewOf(zip.slice(start, start + 30)), from = start + 30 + head.getUint16(26, true) + head.getUint16(28, true);
    const packed = zip.slice(from, from + packedSize);
    if (method === STORED) return new File([packed.slice(0, size)], name);
    const reader = packed.stream().pipeThrough(new DecompressionStream("deflate-raw")).getReader(), pieces = [];
    for (let read, left = size; !(read = await reader.read()).done; pieces.push(read.value)) {
      if ((left -= read.value.length) < 0) throw Error("It is larger than it says.");
    }
    return new File(pieces, name);
  }

  async function entriesOf(zip, most) {
    const tail = await viewOf(zip.slice(-LONGEST_END));
    let end = tail.byteLength - 22;
    while (tail.getUint32(end, true) !== END) end--;
    const from = tail.getUint32(end + 16, true), directory = await viewOf(zip.slice(from, from + tail.getUint32(end + 12, true)));
    const entries = [], two = (at) => directory.getUint16(at, true), four = (at) => directory.getUint32(at, true);
    for (let at = 0; at < directory.byteLength; at += 46 + two(at + 28) + two(at + 30) + two(at + 32)) {
      if (four(at) !== ENTRY || entries.length > most) throw Error("This is no directory of ours.");
      const name = new TextDecoder().decode(new Uint8Array(directory.buffer, at + 46, two(at + 28))).replaceAll("\\", "/");
      const entry = { name, type: "", size: four(at + 24), method: two(at + 10), start: four(at + 42), packedSize: four(at + 20) };
      if (!name.endsWith("/")) entries.push({ ...entry, unzipped: () => unzipped(zip, entry) });
    }
    return entries;
  }

  files.entriesOf = entriesOf;
  files.readers.zip = async (zip, limits) => {
    const entries = await entriesOf(zip, limits.files), texts = {};
    const small = entries.filter(({ name, size }) => size <= limits.text && /^(h5p|content\/content)\.json$|\.(txt|md)$/i.test(name));
    const jsonFirst = small.sort((a, b) => b.name.endsWith(".json") - a.name.endsWith(".json"));
    for (const entry of jsonFirst.slice(0, MOST_TEXTS)) texts[entry.name] = await (await entry.unzipped()).text();
    return { files: files.hold(entries), texts };
  };
})();
