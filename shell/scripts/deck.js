// What an author's own cards ask of the browser.
Object.assign(linnetBridge, {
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
