"""The maker in a page, as a test works it."""

import json
import re

from axe_playwright_python.sync_playwright import Axe

FRUIT = [["apple", "der Apfel"], ["pear", "die Birne"], ["cherry", "die Kirsche"], ["plum", "die Pflaume"]]
SEND_FILES = """async ([selector, type, files, text]) => {
    const carried = new DataTransfer();
    for (const file of files) carried.items.add(new File([Uint8Array.from(file.bytes)], file.name, {type: file.type}));
    if (text) carried.setData("text/plain", text), carried.setData("text/html", text);
    const about = {bubbles: true, cancelable: true, dataTransfer: carried, clipboardData: carried};
    document.querySelector(selector).dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, about));
}"""


def as_list(pairs):
    return "\n".join("\t".join(pair) for pair in pairs)


def document_in(path):
    return json.loads(re.search('id="config">(.*?)</script>', path.read_text(encoding="utf-8"))[1])


class Maker:
    def __init__(self, page, folder):
        self.page, self.folder = page, folder
        page.wait_for_selector("html[data-ready]", state="attached")

    @property
    def rows(self):
        """Those with any text."""
        script = "rows => rows.map(row => [...row.querySelectorAll('textarea')].map(field => field.value))"
        return [row for row in self.page.eval_on_selector_all(".pair", script) if any(row)]

    def part(self, place, name):
        return self.page.locator(".pair").nth(place).locator("." + name)

    def add(self, pairs):
        self.page.fill("#list", as_list(pairs))
        self.page.click("#add-list")

    def give(self, *paths):
        self.page.set_input_files("#files", paths)
        self.wait_for_files()

    def choose(self, button, path):
        with self.page.expect_file_chooser() as chooser:
            button.click()
        chooser.value.set_files(path)
        self.wait_for_files()

    def send(self, event, selector, paths=(), text=""):
        """A drop or a paste."""
        files = [{"name": path.name, "type": "", "bytes": list(path.read_bytes())} for path in paths]
        self.page.evaluate(SEND_FILES, [selector, event, files, text])
        self.wait_for_files()

    def wait_for_files(self):
        self.page.wait_for_selector("#progress", state="hidden")

    def show_all_settings(self):
        self.page.click("#tab-look")
        self.page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")

    def press(self, button):
        """By a key, which is never half of a double tap."""
        self.page.press(button, "Enter")

    def download(self, button="#download"):
        with self.page.expect_download() as download:
            self.press(button)
        path = self.folder / "downloads" / download.value.suggested_filename
        download.value.save_as(path)
        return path

    def wait_until_saved(self):
        """Its pictures and sounds too: until then, leaving would ask."""
        self.page.wait_for_function("() => dispatchEvent(new Event('beforeunload', {cancelable: true}))")

    def reload(self):
        self.page.reload()
        return Maker(self.page, self.folder)

    def axe_findings(self):
        found = Axe().run(self.page, options={"iframes": False}).response["violations"]
        return [(finding["id"], [node["target"] for node in finding["nodes"]]) for finding in found]
