// Draws a match's seal, a miss's cross and a win's confetti.
(() => {
  // Far apart, one after another, and none a red that would read as wrong.
  const HUES = [145, 212, 36, 280, 182, 322, 85, 245];
  const PIECES = 48;

  // Pointing at a matched card lights its partner too.
  addEventListener("pointerover", ({ target }) => {
    const pair = target.closest?.(".matched")?.dataset.pair;
    for (const card of document.querySelectorAll(".matched, [data-lit]")) {
      card.toggleAttribute("data-lit", !!pair && card.matches(".matched") && card.dataset.pair === pair);
    }
  });

  // They burst from the verdict and fade before they fall far, so that they hide nothing below it.
  function toss(felt, { left, top, width }, number) {
    const piece = felt.appendChild(linnetBridge.build(["i", { class: "confetti" }]));
    const { x, y } = felt.getBoundingClientRect(), floor = top - y + 30;
    const across = (Math.random() - 0.5) * Math.max(width, felt.clientWidth / 2), up = -(0.4 + Math.random() * 0.7) * Math.max(floor, 70);
    const at = (right, down, turns) => `translate(${right}px,${down}px) rotate3d(1,${number % 3},1,${turns}turn)`;
    Object.assign(piece.style, { left: `${left - x + width / 2}px`, top: `${floor - 14}px`, background: `hsl(${HUES[number % 8]} 90% 60%)` });
    piece.animate(
      { transform: [at(0, 0, 0), at(across * 0.8, up, 1.4), at(across * 1.1, 0, 3)], opacity: [1, 1, 0], offset: [0, 0.3], easing: ["ease-out", "ease-in"] },
      { duration: 1700 + Math.random() * 1000, delay: 400 + number * 5 },
    ).onfinish = () => piece.remove();
  }

  Object.assign(linnetBridge, {
    seal(card, number, label) {
      card.dataset.pair = label;
      card.removeAttribute("data-lit");
      card.style.setProperty("--hue", HUES[Math.max(number - 1, 0) % 8]);
    },
    cross: (card, crossed) => void card.toggleAttribute("data-crossed", crossed),
    celebrate() {
      if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
      const felt = document.getElementById("felt"), verdict = felt.querySelector(".verdict").getBoundingClientRect();
      for (let number = 0; number < PIECES; number++) toss(felt, verdict, number);
    },
  });
})();
