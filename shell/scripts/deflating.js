// Deflates and inflates a link's content. Both are in base 64 on Python's side.
(() => {
  const through = (content, stream) => new Blob([content]).stream().pipeThrough(stream);

  async function open(base64, mostBytes) {
    const reader = through(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)), new DecompressionStream("deflate-raw")).getReader();
    const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
    let text = "", size = 0;
    for (let read; !(read = await reader.read()).done; ) {
      if ((size += read.value.length) > mostBytes) return reader.cancel(), ["", "too_large"];
      text += decoder.decode(read.value, { stream: true });
    }
    return [text + decoder.decode(), ""];
  }

  linnetBridge.deflating = {
    open: (base64, mostBytes, done) => void open(base64, mostBytes).catch(() => ["", "damaged"]).then(([text, fault]) => done(text, fault)),
    // `done` is also told how many bytes the text was.
    async close(text, done) {
      const bytes = new Uint8Array(await new Response(through(text, new CompressionStream("deflate-raw"))).arrayBuffer());
      done(linnetBridge.bytes.base64(bytes), new Blob([text]).size);
    },
  };
})();
