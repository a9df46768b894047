// Shrinks each text until it fits. All are set, and then all measured, so that the page is laid out only a few times.
(() => {
  // Ways to break a text, from best to worst, each with the size in pixels below which the next is tried.
  const WAYS = [["one-line", 18], ["words", 8], ["anywhere", 1]];
  const STEP = 0.9;
  const ROW_HEIGHTS = [16, 14, 12, 11, 10, 9, 8, 7];  // Millimetres.

  function spills(word) {
    const box = word.closest(".side, .under, .front"), { paddingTop, paddingBottom } = getComputedStyle(box);
    const room = box.matches(".side, .side *") ? Infinity : box.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
    return word.offsetHeight > room || word.scrollWidth > word.clientWidth;
  }

  function fit() {
    const words = [...document.querySelectorAll(".front .word, .side .formula")];
    for (const word of words) word.style.fontSize = "";
    fill();
    let texts = words.map((word) => {
      const largest = parseFloat(getComputedStyle(word).fontSize);
      return { word, largest, size: largest, way: word.matches(".front :is(.sum, .formula)") ? 0 : 1 };
    });
    while (texts.length) {
      for (const { word, size, way } of texts) {
        word.dataset.breaks = WAYS[way][0];
        word.style.fontSize = `${size}px`;
      }
      texts = texts.filter((text) => {
        if (!spills(text.word)) return false;
        text.size *= STEP;
        if (text.size < WAYS[text.way][1]) Object.assign(text, { way: text.way + 1, size: text.largest });
        return text.way < WAYS.length;
      });
    }
  }

  // A handout takes the tallest rows with which it is one page. If there are none, it runs on at the usual height.
  function fill() {
    let leaves = [...document.querySelectorAll(".leaf")];
    for (const height of ROW_HEIGHTS) {
      for (const leaf of leaves) leaf.style.setProperty("--row", `${height}mm`);
      leaves = leaves.filter((leaf) => leaf.firstChild.offsetHeight > parseFloat(getComputedStyle(leaf.firstChild).minHeight) + 1);
    }
    for (const leaf of leaves) leaf.style.removeProperty("--row");
  }

  document.documentElement.dataset.fitted = "";
  fit();
  if (document.fonts.status === "loading") document.fonts.ready.then(fit);
})();
