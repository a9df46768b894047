import functools
import http.server
import threading

import pytest
from playwright.sync_api import sync_playwright

from linnet_cli import build_maker
from tests.browser import engines
from tests.browser.maker import Maker
from tests.browser.table import Table
from tests.chromium import launch_chromium


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


def is_served(request):
    """A page that a test opened or framed, or a script that a test's own host page names. A game asks for nothing."""
    return request.is_navigation_request() or (request.resource_type == "script" and "/host" in request.frame.url)


@pytest.fixture
def new_page(chromium):
    """Opens pages. The test fails if one of them logs, throws or asks for anything that was not served to it."""
    contexts, noise = [], []

    def open_page(size=(1280, 800), context=None, **options):
        if context is None:
            context = chromium.new_context(viewport={"width": size[0], "height": size[1]}, **options)
            context.set_default_timeout(15_000)
            contexts.append(context)
        page = context.new_page()
        page.on("console", lambda message: noise.append(message.text))
        page.on("pageerror", lambda error: noise.append(str(error)))
        page.on("request", lambda request: is_served(request) or noise.append(request.url))
        page.noise = noise
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert noise == []


@pytest.fixture
def open_table(new_page, packed):
    """Opens a packed game from file://. With `frozen`, time moves only by `table.wait`."""

    def open_game(*options, fragment="", frozen=False, script=None, **page_options):
        page = new_page(**page_options)
        if frozen:
            page.clock.install(time=0)
            page.clock.pause_at(1000)
        if script:
            page.add_init_script(script)
        page.goto(packed(*options).as_uri() + fragment)
        return Table(page)

    return open_game


def pytest_generate_tests(metafunc):
    others = ["firefox", "webkit"] if metafunc.config.getoption("--all-engines") else []
    if "selenium_engine" in metafunc.fixturenames:
        names = ["chromium", *others]
        metafunc.parametrize("selenium_engine", [None, *others], ids=names, indirect=True, scope="module")


@pytest.fixture(scope="module")
def selenium_engine(request):
    if request.param is None:
        yield None
    else:
        with getattr(engines, request.param)() as engine:
            yield engine


@pytest.fixture
def engine(selenium_engine, new_page):
    """Chromium always, and Firefox and WebKit with --all-engines."""
    return selenium_engine or engines.PlaywrightEngine(new_page())


@pytest.fixture(scope="session")
def maker_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("maker") / "maker.html"
    path.write_bytes(build_maker())
    return path


@pytest.fixture
def open_maker(new_page, maker_file, tmp_path):
    def open_it(script=None, **page_options):
        page = new_page(**page_options)
        if script:
            page.add_init_script(script)
        page.goto(maker_file.as_uri())
        return Maker(page, tmp_path)

    return open_it


class Site:
    """A web server on this machine, for pages that must not be files."""

    def __init__(self):
        self.pages = {}
        self.requests = []
        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(SiteHandler, self))

    def add(self, name, content, policy=None):
        self.pages["/" + name] = (content.encode() if isinstance(content, str) else content, policy)
        return f"http://127.0.0.1:{self.server.server_port}/{name}"


class SiteHandler(http.server.BaseHTTPRequestHandler):
    def __init__(self, site, *arguments):
        self.site = site
        super().__init__(*arguments)

    def do_GET(self):
        self.site.requests.append(self.path)
        content, policy = self.site.pages.get(self.path, (b"", None))
        self.send_response(200)
        self.send_header("Content-Type", f"text/{'javascript' if self.path.endswith('.js') else 'html'}; charset=utf-8")
        if policy:
            self.send_header("Content-Security-Policy", policy)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def site():
    site = Site()
    threading.Thread(target=site.server.serve_forever, args=[0.05], daemon=True).start()
    yield site
    site.server.shutdown()
    site.server.server_close()
