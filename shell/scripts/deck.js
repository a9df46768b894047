// What an author's own cards ask of the browser.
Object.assign(linnetBridge, {
  deckItem: (list, index) => JSON.stringify(linnetBridge.deck[list][index]),
  // Random.permutation in game_py/rng.py, which takes Brython a second on 20,000 rows. A test holds the two equal.
  shuffled(state, count) {
    const order = Array.from({ length: count }, (_, index) => index);
    for (let last = count - 1; last > 0; last--) {
      let bits = (state = (state + 0x6d2b79f5) | 0);
      bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
      bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
      const other = Math.floor((((bits ^ (bits >>> 14)) >>> 0) * (last + 1)) / 2 ** 32);
      [order[last], order[other]] = [order[other], order[last]];
    }
    return order;
  },
  // Not by the loadingdone event, which Safari never fires.
  whenFontsLoad: (action) => void Promise.allSettled([...document.fonts].map((font) => font.load())).then(() => action()),
  countLetters: (text) => text.replace(/[\p{M}\p{Emoji_Modifier}]|\u200d./gu, "").match(/./gsu)?.length ?? 0,
  fits(word, way, size) {
    word.dataset.breaks = way;
    word.style.fontSize = `${size}px`;
    const box = word.parentElement;
    const { paddingTop, paddingBottom } = getComputedStyle(box);
    const room = box.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
    return word.offsetHeight <= room && word.scrollWidth <= word.clientWidth;
  },
  markLanguage(element, words, lang) {
    const text = element.textContent;
    const start = text.indexOf(words);
    const marked = linnetBridge.build(["span", { lang }, words]);
    if (start >= 0) element.replaceChildren(text.slice(0, start), marked, text.slice(start + words.length));
  },
});
