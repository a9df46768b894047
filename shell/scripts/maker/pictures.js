// Redraws a picture on a canvas, which leaves it upright, small and free of metadata. The limits are the packer's.
(() => {
  const { files } = linnetBridge;
  const HEAD_BYTES = 200_000;

  async function loaded(blob, type) {
    const image = new Image();
    image.src = files.dataUrl(type, new Uint8Array(await blob.arrayBuffer()));
    await new Promise((done, fail) => Object.assign(image, { onload: done, onerror: fail }));
    return image;
  }

  function drawn(source, width, height, smoothing = "high") {
    const canvas = Object.assign(document.createElement("canvas"), { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    context.imageSmoothingQuality = smoothing;
    context.drawImage(source, 0, 0, canvas.width, canvas.height);
    return canvas;
  }

  async function fromDrawing(file, { side }) {
    const image = await loaded(file, "image/svg+xml"), width = image.naturalWidth || side, height = image.naturalHeight || side;
    const scale = side / Math.max(width, height);
    return drawn(image, width * scale, height * scale);
  }

  // Null if it is too large. A file's first bytes mostly tell, before it takes up any memory.
  async function fromPixels(file, { side, pixels }) {
    const head = await loaded(file.slice(0, HEAD_BYTES), "image/jpeg").catch(() => null);
    if (head && head.naturalWidth * head.naturalHeight > pixels) return null;
    const whole = await createImageBitmap(file);
    try {
      if (whole.width * whole.height > pixels) return null;
      const scale = Math.min(1, side / Math.max(whole.width, whole.height));
      let canvas = whole;
      // In steps, since one long one is jagged in some browsers.
      while (canvas.width > Math.max(2, whole.width * scale * 2)) {
        canvas = drawn(canvas, canvas.width / 2, canvas.height / 2, "low");
        await new Promise((next) => setTimeout(next));
      }
      return drawn(canvas, whole.width * scale, whole.height * scale);
    } finally {
      whole.close();
    }
  }

  async function encoded(canvas, quality) {
    const as = (type) => new Promise((done) => canvas.toBlob(done, type, quality / 100));
    const blob = await as("image/webp");
    if (blob.type === "image/webp") return blob;
    // Safari writes PNG instead, which only a see-through picture needs.
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.some((level, at) => at % 4 === 3 && level < 255) ? blob : as("image/jpeg");
  }

  function isBlank(canvas, unseen) {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return !data.some((level, at) => level <= unseen[at % 4] && data[at | 3] > 40);
  }

  files.readers.picture = async (file, limits) => {
    const isDrawing = /\.svg$/i.test(file.name) || file.type === "image/svg+xml";
    let canvas = await (isDrawing ? fromDrawing : fromPixels)(file, limits);
    if (!canvas) return { fault: "huge" };
    for (;;) {
      for (const quality of limits.qualities) {
        const blob = await encoded(canvas, quality);
        if (blob.size > limits.bytes) continue;
        const url = files.dataUrl(blob.type, new Uint8Array(await blob.arrayBuffer()));
        const { data } = drawn(canvas, limits.sample, limits.sample).getContext("2d").getImageData(0, 0, limits.sample, limits.sample);
        return { digest: await files.digest(file), url, blank: isBlank(canvas, limits.darkest_unseen), sample: `[${data}]` };
      }
      canvas = drawn(canvas, canvas.width * limits.step, canvas.height * limits.step);
    }
  };
})();
