"""A game with activities, as a test plays it through any engine."""

import json

ANSWER = """(async () => {{
    const partners = {partners}, root = document.documentElement, shown = (found) => found?.offsetWidth > 0;
    const textOf = (card) => card.querySelector(".front").textContent.trim();
    const pause = () => new Promise((next) => setTimeout(next, 20));
    for (let misses = {misses}; !shown(document.getElementById("outcome")); await pause()) {{
        const next = document.getElementById("next"), asked = textOf(document.getElementById("ask"));
        if (shown(next)) next.click();
        else if (root.dataset.asked !== asked) {{
            const cards = [...document.querySelectorAll(".card")].filter(shown), isMiss = misses-- > 0;
            root.dataset.asked = asked;
            cards.find((card) => (textOf(card) === partners[asked]) !== isMiss).click();
        }}
    }}
    root.dataset.answered = "";
}})() && null"""


def take_quiz(engine, pairs, misses=0):
    """The first few answers are wrong."""
    engine.evaluate(ANSWER.format(partners=json.dumps(dict(pairs)), misses=misses))
    engine.wait_for("html[data-answered]")
