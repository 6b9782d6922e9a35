"""One window of a browser, used through the words that a person sees on it."""

import os
import time
from base64 import b64decode
from pathlib import Path

from selenium.common import (
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

# A browser widens the phone to its own narrowest window, of 450 to 500 pixels.
PHONE, LAPTOP, PROJECTOR = (360, 900), (1280, 1000), (1280, 800)

PATIENCE_SECONDS = 15
NOT_YET = (
    AssertionError,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)

# WebKit's driver tells of no errors, so the page listens for them from the first look on.
LOOK = """
if (document.readyState !== "complete") return null;
if (!document.documentElement.hasAttribute("data-watched")) {
  document.documentElement.toggleAttribute("data-watched");
  for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(kind, (event) =>
      sessionStorage.setItem("error", event.message ?? event.reason ?? event.violatedDirective));
}
const visible = [...document.querySelectorAll(arguments[0])].filter((e) => e.checkVisibility());
return [visible.map((e) => e.textContent), sessionStorage.getItem("error")];
"""

# A driver cannot answer the dialog that saves a file, so the page keeps it.
KEEP_FILE = """
function keep(name, content) {
  const reader = new FileReader();
  reader.onload = () => (window.saved = [name, reader.result.split(",").pop()]);
  reader.readAsDataURL(content);
}
window.saved = null;
URL.createObjectURL = (content) => ((window.last = content), "#");
HTMLAnchorElement.prototype.click = function () {
  keep(this.download, window.last);
};
// The program leaves a link to the browser.
addEventListener("click", async (event) => {
  if (!event.target.href || navigator.serviceWorker?.controller) return;
  event.preventDefault();
  const reply = await fetch(event.target.href);
  keep(reply.headers.get("content-disposition").split('"')[1], await reply.blob());
}, { once: true });
"""


class ScriptError(Exception):
    pass


def eventually(attempt):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return attempt()
        except NOT_YET:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.1)


class Page:
    def __init__(self, driver, engine, url, size):
        driver.switch_to.new_window("window")
        self._driver, self._window, self._engine = driver, driver.current_window_handle, engine
        driver.set_window_size(*size)
        self.go(url)

    def go(self, url):
        self.driver.get(url)
        self.texts("main")

    @property
    def driver(self):
        if self._driver.current_window_handle != self._window:
            self._driver.switch_to.window(self._window)
        return self._driver

    def texts(self, selector):
        """Of the visible matches. Each look also checks for script errors."""

        def look():
            seen = self.driver.execute_script(LOOK, selector)
            assert seen, "the page is loading"
            return seen

        texts, error = eventually(look)
        if error:
            raise ScriptError(error)
        return [" ".join(text.split()) for text in texts]

    def shows(self, selector, expected):
        """Waits for a text within the matches, or for a list of all their whole texts."""

        def check():
            texts = self.texts(selector)
            found = texts == expected if isinstance(expected, list) else expected in " ".join(texts)
            assert found, f"{selector} shows {texts}, not {expected!r}"

        eventually(check)

    def _find(self, xpath):
        for element in self.driver.find_elements(By.XPATH, xpath):
            if self.driver.execute_script("return arguments[0].checkVisibility()", element):
                return element
        raise NoSuchElementException(xpath)

    def _field(self, label):
        labelled = f"//label[starts-with(normalize-space(), '{label}')]"
        found = self._find(f"{labelled} | //input[@aria-label = '{label}']")
        return self.driver.execute_script("return arguments[0].control ?? arguments[0]", found)

    def click(self, selector):
        eventually(lambda: self.driver.find_element(By.CSS_SELECTOR, selector).click())

    def press(self, name):
        """Clicks a button or a link."""
        xpath = f"(//button | //a)[normalize-space() = '{name}']"
        eventually(lambda: self._find(xpath).click())

    def tick(self, label):
        eventually(lambda: self._find(f"//label[contains(., '{label}')]").click())

    def open_drawer(self, title):
        summary = eventually(lambda: self._find(f"//summary[contains(., '{title}')]"))
        if not summary.find_element(By.XPATH, "..").get_property("open"):
            summary.click()

    def fill(self, label, keys):
        def attempt():
            field = self._field(label)
            field.clear()
            # WebKit's driver drops a plain line break.
            field.send_keys(keys.replace("\n", Keys.ENTER))

        eventually(attempt)

    def choose(self, label, value):
        eventually(lambda: Select(self._field(label)).select_by_value(value))

    def attach(self, label, path):
        eventually(lambda: self._field(label).send_keys(str(path)))

    def download(self, control, name):
        """Presses a button or a link, and returns the bytes of the file that it saves."""

        def saved():
            file = self.driver.execute_script("return window.saved")
            assert file and file[0] == name, f"saved {file and file[0]}, not {name}"
            return b64decode(file[1])

        self.driver.execute_script(KEEP_FILE)
        self.press(control)
        return eventually(saved)

    def inspect(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            # Lets the animations end.
            time.sleep(1)
            Path(folder).mkdir(parents=True, exist_ok=True)
            self.driver.save_screenshot(Path(folder, f"{name}-{self._engine}.png"))
        self.texts("main")
        excess = "return document.documentElement.scrollWidth - innerWidth"
        assert self.driver.execute_script(excess) <= 0, f"{name} scrolls sideways"


def offline(visit, site, size):
    page = visit(site.url, size)
    page.shows("#pronto", "Pronto para usar sem internet")
    site.stop()
    return page
