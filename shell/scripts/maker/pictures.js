// Redraws a picture on a canvas, which leaves it upright, small and free of metadata. The limits are the packer's.
(() => {
  const { files } = linnetBridge;

  // An image knows its size before it is decoded.
  async function measured(file) {
    const isSvg = /\.svg$/i.test(file.name) || file.type === "image/svg+xml";
    const image = new Image();
    image.src = URL.createObjectURL(isSvg ? new Blob([file], { type: "image/svg+xml" }) : file);
    await new Promise((done, fail) => Object.assign(image, { onload: done, onerror: fail })).finally(() => URL.revokeObjectURL(image.src));
    return { image, isSvg, width: image.naturalWidth || 300, height: image.naturalHeight || 300 };
  }

  function drawn(source, width, height) {
    const canvas = Object.assign(document.createElement("canvas"), { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    context.imageSmoothingQuality = "high";
    context.drawImage(source, 0, 0, canvas.width, canvas.height);
    return canvas;
  }

  // In halves, since one long step is jagged in some browsers, and would hold up the page in all.
  async function shrunk(file, width, height) {
    const bitmap = await createImageBitmap(file);
    let source = bitmap;
    while (source.width > width * 2) {
      const half = Object.assign(document.createElement("canvas"), { width: Math.ceil(source.width / 2), height: Math.ceil(source.height / 2) });
      half.getContext("2d").drawImage(source, 0, 0, half.width, half.height);
      source = half;
      await new Promise((next) => setTimeout(next));
    }
    const canvas = drawn(source, width, height);
    bitmap.close();
    return canvas;
  }

  async function encoded(canvas, quality) {
    const as = (type) => new Promise((done) => canvas.toBlob(done, type, quality / 100));
    const blob = await as("image/webp");
    if (blob.type === "image/webp") return blob;
    // Safari writes PNG instead, which only a see-through picture needs.
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.some((level, at) => at % 4 === 3 && level < 255) ? blob : as("image/jpeg");
  }

  files.readers.picture = async (file, limits) => {
    const { image, isSvg, width, height } = await measured(file);
    if (width * height > limits.pixels) return { fault: "huge" };
    const scale = Math.min(limits.side / Math.max(width, height), isSvg ? Infinity : 1);
    let canvas = await (isSvg ? drawn(image, width * scale, height * scale) : shrunk(file, width * scale, height * scale));
    for (;;) {
      for (const quality of limits.qualities) {
        const blob = await encoded(canvas, quality);
        if (blob.size > limits.bytes) continue;
        return { digest: await files.digest(file), url: files.dataUrl(blob.type, new Uint8Array(await blob.arrayBuffer())) };
      }
      canvas = drawn(canvas, canvas.width * limits.step, canvas.height * limits.step);
    }
  };
})();
