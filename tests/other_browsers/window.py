"""A browser's window, at the size of a phone or a TV."""

from cantina.web.identity import COOKIE
from tests.browser.tour import PHONE
from tests.serving import eventually

_FIND = """const [selector, text] = arguments;
    const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    return [...front.querySelectorAll(selector)].find((each) => each.getClientRects().length
        && each.ariaDisabled !== "true" && (each.ariaLabel ?? each.textContent).includes(text))"""


class Window:
    def __init__(self, driver, server, pictures):
        self.driver, self.server, self.pictures = driver, server, pictures
        self.run = driver.execute_script

    def open(self, path, token=None, size=PHONE):
        # A cookie can be set only from a page of its own site.
        self.driver.get(f"{self.server.url}/rules/mexico")
        self.driver.delete_all_cookies()
        if token:
            self.driver.add_cookie({"name": COOKIE, "value": token, "path": "/"})
        self._resize(*size)
        self.driver.get(self.server.url + path)

    def _resize(self, width, height):
        """Firefox takes any size. WebKit comes as near as its smallest window allows."""
        if self.driver.name == "firefox":
            viewport = {"width": width, "height": height}
            self.driver.browsing_context.set_viewport(context=self.driver.current_window_handle, viewport=viewport)
            return
        outer, inner = self.driver.get_window_size(), self.run("return [innerWidth, innerHeight]")
        self.driver.set_window_size(width + outer["width"] - inner[0], height + outer["height"] - inner[1])

    def find(self, selector, text=""):
        """What is shown and enabled, in the sheet on top if one is open."""
        return self.run(_FIND, selector, text)

    def wait(self, selector, text=""):
        return eventually(lambda: self.find(selector, text))

    def click(self, selector, text=""):
        self.wait(selector, text)
        eventually(lambda: self.run("return !document.querySelector('dialog[open]')?.getAnimations().length"))
        # Such a control takes no click, since it would be the second of a double tap.
        eventually(lambda: self.run("return !document.querySelector('[data-just-appeared]')"))
        self.wait(selector, text).click()

    def picture(self, name):
        eventually(lambda: self.run("return [...document.images].every((image) => image.complete)"))
        self.driver.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")
        self.driver.save_screenshot(self.pictures / f"{self.driver.name}-{name}.png")
