"""One small interface over Chromium (Playwright), and Firefox and WebKit (Selenium)."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

KEYS = {"ArrowLeft": Keys.LEFT, "ArrowRight": Keys.RIGHT, "ArrowUp": Keys.UP, "ArrowDown": Keys.DOWN}
KEYS |= {"Enter": Keys.ENTER, "Space": Keys.SPACE, "Tab": Keys.TAB, "Control": Keys.CONTROL, "Alt": Keys.ALT}
# WebKit paints a few frames behind its animations' own account of themselves.
STILL = """async () => {
    await Promise.allSettled(document.getAnimations().map(animation => animation.finished));
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
}"""


class PlaywrightEngine:
    def __init__(self, page):
        self.page = self.frame = page

    def open(self, address, in_frame=False):
        self.page.goto(address)
        self.frame = self.page.query_selector("iframe").content_frame() if in_frame else self.page

    def wait_for(self, selector):
        self.frame.wait_for_selector(selector, state="attached")

    def evaluate(self, expression):
        return self.frame.evaluate(expression)

    def click(self, selector):
        self.frame.click(selector)

    def press(self, key):
        self.page.keyboard.press(key)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def leave_frame(self):
        self.frame = self.page

    def wait_until_still(self):
        self.frame.evaluate(STILL)

    def screenshot(self):
        return self.page.screenshot()


class SeleniumEngine:
    def __init__(self, driver):
        self.driver = driver
        driver.set_window_size(1280, 1000)

    def open(self, address, in_frame=False):
        self.driver.get("about:blank")
        self.driver.get(address)
        if in_frame:
            self.driver.switch_to.frame(0)

    def wait_for(self, selector):
        WebDriverWait(self.driver, 30, 0.05).until(lambda driver: driver.find_elements(By.CSS_SELECTOR, selector))

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def click(self, selector):
        self.driver.find_element(By.CSS_SELECTOR, selector).click()

    def press(self, key):
        actions, keys = webdriver.ActionChains(self.driver), [KEYS[name] for name in key.split("+")]
        for each in keys:
            actions.key_down(each)
        for each in reversed(keys):
            actions.key_up(each)
        actions.perform()

    def resize(self, width, height):
        self.driver.set_window_size(width, height)

    def leave_frame(self):
        self.driver.switch_to.default_content()

    def wait_until_still(self):
        self.driver.execute_async_script(f"({STILL})().then(arguments[0])")

    def screenshot(self):
        return self.driver.get_screenshot_as_png()


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        raise RuntimeError(f"{names[0]} was not found. `python .ci/dev.py test --all-engines` installs it.")
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield SeleniumEngine(driver)


@contextmanager
def webkit():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1100x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            # Under LANG=C, WebKit reports a language that Intl refuses, which stops a stock Brython.
            environment = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}", "LANG": "C"}
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                yield SeleniumEngine(driver)
        finally:
            screen.terminate()
