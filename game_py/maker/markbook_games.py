"""Between the markbook and the drafts: their words, the codes that 1.2 kept with each, and a game of hard words."""

from collections.abc import Callable
from typing import Any

from game_py.maker.draft import Draft, rows_of
from game_py.maker.given_editions import describing_draft, stored_draft
from game_py.maker.kept_markbook import KeptMarkbook
from game_py.maker.ports import DraftStore, MakerResources
from game_py.maker.side_edits import FILE_KINDS
from game_py.maker.sliced_work import Steps
from game_py.maker.stored_drafts import CLASS_PREFIX, PREFIX, DraftIndex, draft_name, media_key
from game_py.plumbing import from_json
from game_py.reporting.markbook.book import SOURCE, TITLE, Book, Change, Page
from game_py.reporting.markbook.catalogue import Catalogue, Word
from game_py.reporting.markbook.filing import Paste
from game_py.schema import Side


def finding_words(
    kept: KeptMarkbook, sources: list[str], store: DraftStore, resources: MakerResources, unsaved: dict[str, Draft]
) -> Steps:
    """Among the drafts, for codes from an edition that was given out before editions were remembered."""
    known = Catalogue(kept.book)
    wanted = [source for source in sources if not known.parts_of(source)]
    for key in [*unsaved, *[heading["key"] for heading in DraftIndex(store).headings()]] if wanted else []:
        draft = (unsaved.get(key) or stored_draft(store, key)) if wanted else None
        # Swapping the sides is the one edit that can be taken back.
        for form in [draft.with_rows([row.swapped() for row in draft.rows]), draft] if draft else []:
            changes: list[Change] = []
            yield from describing_draft(form, key, resources, changes)
            trial = Book()
            trial.add(Page([], trial.dated(changes, 0)))
            catalogue = Catalogue(trial)
            left = [source for source in wanted if not catalogue.parts_of(source)]
            if left != wanted:
                kept.state(changes)
            wanted = left
            yield 0


def taking_over(kept: KeptMarkbook, store: DraftStore, resources: MakerResources) -> Steps:
    """Each of 1.2's records goes once its codes are stored. Those that an edit had hidden take their game's name."""
    for key in sorted([key for key in store.keys() if key.startswith(CLASS_PREFIX)]):  # noqa: SIM118
        text = store.read(key)
        record = from_json(text)
        if isinstance(record, dict) and record.get("format") == 1 and isinstance(record.get("codes"), str):
            paste, draft = Paste(record["codes"]), stored_draft(store, PREFIX + key[len(CLASS_PREFIX) :])
            yield from paste.steps(kept.book, store.date())
            sources = sorted({row[SOURCE] for row in paste.page.rows})
            yield from finding_words(kept, sources, store, resources, {})
            titles = [(TITLE, source, draft_name(draft)) for source in sources if draft]
            paste.page.facts += kept.book.dated(titles, store.date())
            kept.add(paste.page, _removing(store, key, text))


def hardest_game(
    words: list[Word], blank: Draft, heading: str, store: DraftStore, use: Callable[[Draft], None]
) -> None:
    """With the options of the hardest word's game, and such pictures and sounds as their games still have."""
    keys, urls = list(dict.fromkeys([word.game for word in words])), {}
    model = stored_draft(store, keys[0]) or blank.with_option("hand_in", True)
    title = " · ".join([part for part in ["" if keys[1:] else model.options["title"], heading] if part])
    awaited = list(keys)

    def read(key: str) -> None:
        def take(beside: dict[str, str] | None) -> None:
            if key in awaited:
                awaited.remove(key)
                urls.update(beside or {})
                if not awaited:
                    finish()

        store.read_media(key, take)

    def finish() -> None:
        options: Any = {**model.options, "title": title}
        for name in ("card_back", "logo"):
            options[name] = options[name] and _with_url(options[name], urls)
        rows = rows_of([[_with_files(side, urls) for side in word.pair] for word in words])
        use(Draft([], options, None, model.unchosen).with_rows(rows))

    for key in keys:
        read(key)


def _with_url(file: Any, urls: dict[str, str]) -> Any:
    return dict(file, url=urls[media_key(file)]) if media_key(file) in urls else None


def _with_files(side: Any, urls: dict[str, str]) -> Side:
    """One whose picture has gone shows its name."""
    made: Any = {name: _with_url(side[name], urls) if name in FILE_KINDS else side[name] for name in side}
    whole: Any = {name: made[name] for name in made if made[name] is not None}
    whole["shows_label"] = side["shows_label"] or len(whole) == 2
    found: Side = whole
    return found


def _removing(store: DraftStore, key: str, text: str) -> Callable[[bool], None]:
    def remove(is_stored: bool) -> None:
        if is_stored and store.read(key) == text:
            store.remove(key)

    return remove
