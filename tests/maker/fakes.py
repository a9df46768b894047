"""A browser for the maker's rules: storage that several tabs share, a reader of files, and the resources."""

import hashlib
import itertools
import json

from game_py.maker.autosave import Autosave
from game_py.maker.composing import composing
from game_py.maker.draft import new_draft
from game_py.maker.editor import Editor
from game_py.maker.pasted import PastedList
from game_py.maker.row_notes import RowNotes
from linnet_cli.player.load import load_player
from linnet_cli.player.parts import PARTS
from linnet_cli.shell import files_in, read_supplies, read_template
from linnet_cli.sources.languages import read_language


class FakeResources:
    languages = files_in("words")
    language = staticmethod(read_language)
    supplies = staticmethod(read_supplies)

    def player(self):
        return load_player(PARTS)

    def print_resources(self):
        return {"slips": read_template("slips")}


def game_document(draft, resources):
    made = []
    list(composing(draft, resources, made.append))
    return made[0]


class Device:
    def __init__(self):
        self.texts, self.media, self.tabs = {}, {}, []
        self.refuses_text = self.refuses_media = self.is_silent = False
        self.answers = []
        self.ticks = itertools.count(1)

    def wake(self):
        self.is_silent = False
        while self.answers:
            self.answers.pop(0)()


class Tab:
    """One open maker. It is its own `DraftStore` and `SaveListener`."""

    def __init__(self, device, session=""):
        self.device, self.session, self.notes = device, session, []
        self.editor = Editor(new_draft("en"))
        self.autosave = Autosave(self.editor, self, self)
        self.editor.listeners.append(lambda place: self.autosave.note_change())
        self.autosave.resume(self.notes.extend)
        device.tabs.append(self)

    def reloaded(self):
        self.autosave.save()
        self.device.tabs.remove(self)
        return Tab(self.device, self.session)

    def save(self):
        """Other tabs hear of it afterwards, as in a browser."""
        self.autosave.save()
        for other in self.device.tabs:
            if other is not self:
                other.autosave.catch_up()

    def show_saving(self):
        pass

    def renewed(self, notes):
        self.notes += notes

    def in_slices(self, steps):
        list(steps)

    def name_of_copy(self, name):
        return name + " (copy)"

    def keys(self):
        return list(self.device.texts)

    def read(self, key):
        return self.device.texts.get(key, "")

    def read_heading(self, key):
        try:
            return json.loads(self.read(key))
        except ValueError:
            return {}

    def write(self, key, text):
        if not self.device.refuses_text:
            self.device.texts[key] = text
        return not self.device.refuses_text

    def remove(self, key):
        self.device.texts.pop(key, None)

    def tab_key(self):
        return self.session

    def set_tab_key(self, key):
        self.session = key

    def read_media(self, key, done):
        def answer():
            done(dict(self.device.media.get(key, {})))

        if self.device.is_silent:
            done(None)
            self.device.answers.append(answer)
        else:
            answer()

    def write_media(self, key, added, dropped, done):
        if not self.device.refuses_media:
            kept = self.device.media.get(key, {})
            self.device.media[key] = {name: url for name, url in kept.items() if name not in dropped} | added
        done(not self.device.refuses_media)

    def remove_media(self, key):
        self.device.media.pop(key, None)

    def unique(self):
        return str(self.date())

    def date(self):
        return next(self.device.ticks)


def media(name):
    """Its kind, and the file."""
    kind, media_type = ("sound", "audio/wav") if name.endswith((".mp3", ".wav")) else ("picture", "image/webp")
    digest = hashlib.sha256(name.encode()).hexdigest()
    return kind, {"name": name, "digest": digest, "url": f"data:{media_type};base64,{digest}"}


def editor_with(text=""):
    editor = Editor(new_draft("en"))
    if text:
        PastedList(text).add_to(editor)
    return editor


def shown(editor):
    """Each finished pair. A side is its files and its text, which is in brackets if it is only spoken."""

    def side_text(side):
        files = [side[kind]["name"] for kind in ("picture", "sound") if kind in side]
        return " ".join([*files, side["label"] if side["shows_label"] else f"({side['label']})"])

    return [[side_text(side) for side in pair] for pair in editor.draft.pairs()]


def advise(draft, typing_in=0, decimal="."):
    advice = RowNotes(draft, typing_in, decimal)
    list(advice.steps())
    return advice.by_key
