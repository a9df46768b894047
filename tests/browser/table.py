"""A packed game in a page or a frame, as a test plays it."""

import json

from axe_playwright_python.sync_playwright import Axe

from game_py.deal import Deck, deal
from game_py.taps import DOUBLE_TAP_MS

PARLOUR = ("--edition", "parlour", "--seed", "7")
OVERFLOW = "[document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]"


def pair_places(config, card_count, seed=None):
    places = {}
    for index, card in enumerate(deal(Deck(config["deck"]), card_count // 2, config["seed"] if seed is None else seed)):
        places.setdefault(card.pair, []).append(index)
    return list(places.values())


class Table:
    def __init__(self, page):
        self.page = page
        page.wait_for_selector("html[data-ready]", state="attached")

    def card(self, index):
        return self.page.locator(f'.card[data-card="{index}"]')

    def text(self, selector):
        return self.page.text_content(selector).strip()

    def each(self, selector, expression):
        return self.page.eval_on_selector_all(selector, f"all => all.map(it => {expression})")

    def style(self, selector, *names):
        script = "(it, names) => names.map(name => getComputedStyle(it).getPropertyValue(name))"
        return self.page.eval_on_selector(selector, script, names)

    def boxes(self, selector):
        return self.each(selector, "it.getBoundingClientRect().toJSON()")

    @property
    def up(self):
        return sorted(self.each(".card.up:not(.matched)", "+it.dataset.card"))

    @property
    def focused(self):
        return self.page.evaluate("document.activeElement.id || +document.activeElement.dataset.card")

    def pairs(self, seed=None):
        return pair_places(json.loads(self.text("#config")), self.page.locator(".card").count(), seed)

    def tap(self, *indexes):
        for index in indexes:
            self.card(index).click()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def miss(self):
        cards = [pair[0] for pair in self.pairs()[-2:]]
        self.tap(*cards)
        return cards

    def click_on(self, *selectors):
        """Quicker than a pointer, and never a double tap."""
        self.page.evaluate("all => all.forEach(it => document.querySelector(it).click())", list(selectors))

    def click(self, *indexes):
        self.click_on(*(f'[data-card="{index}"]' for index in indexes))

    def win(self, seed=None):
        self.click(*(index for pair in self.pairs(seed) for index in pair))

    def wait(self, ms):
        self.page.clock.run_for(ms)

    def finish_motion(self):
        self.page.evaluate("document.getAnimations().forEach(animation => animation.finish())")

    def reload(self):
        self.page.reload()
        return Table(self.page)

    def axe_findings(self):
        """Axe needs timers, so this sets a frozen clock going again."""
        self.page.clock.resume()
        self.finish_motion()
        findings = Axe().run(self.page).response["violations"]
        self.wait(DOUBLE_TAP_MS + 1)  # Or the machine's speed would decide whether the next tap is a double one.
        return [finding["id"] for finding in findings]
