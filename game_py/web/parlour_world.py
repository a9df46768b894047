"""What only the parlour asks of the browser: storage, and the page's address."""

from javascript import JSON

from game_py.ports import Json
from game_py.web.world import BrowserHost, bridge

SAVE_DELAY_MS = 50  # A turn is drawn before it is saved.


class BrowserStorage:
    def read(self, key: str) -> object:
        return JSON.parse(bridge.storage.read(key))

    def write(self, key: str, value: Json) -> bool:
        return bool(bridge.storage.write(key, JSON.stringify(value)))

    def remove(self, key: str) -> None:
        bridge.storage.remove(key)


class ParlourBrowserHost(BrowserHost):
    def frame_name(self) -> str:
        return str(bridge.frameName())

    def rewrite_address(self, fragment: str) -> None:
        bridge.rewriteAddress(fragment)
