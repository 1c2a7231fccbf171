"""A person's two ways of working a page, each of which counts its uses and holds the page to its promise."""

from playwright.sync_api import expect

# The message box is left out: a tap anywhere in its frame lands in it.
_TOO_SMALL = """() => [...(document.querySelector("[role=dialog]") ?? document)
  .querySelectorAll("button, summary, select, textarea, nav a, input:not([type=file], [type=hidden])")]
  .filter((one) => one.offsetWidth > 1 && one.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
  .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44 && one.dataset.testid !== "stChatInputTextArea")
  .map((one) => `${one.ariaLabel ?? one.innerText}: ${one.offsetWidth} x ${one.offsetHeight}`)"""


def too_small(page):
    """What is hard to tap in the open dialog, or else on the whole page."""
    return page.evaluate(_TOO_SMALL)


class Finger:
    def __init__(self):
        self.taps = 0

    def tap(self, target):
        size = target.bounding_box()
        assert min(size["width"], size["height"]) >= 44, target
        assert too_small(target.page) == []
        self.taps += 1
        target.tap()

    def draw(self, pad):
        pad.hover(position={"x": 30, "y": 30})
        pad.page.mouse.down()
        pad.page.mouse.move(pad.bounding_box()["x"] + 200, pad.bounding_box()["y"] + 80, steps=5)
        pad.page.mouse.up()
        self.taps += 1


class Keys:
    """Only keys move the focus. `presses` counts what a finger would have tapped."""

    def __init__(self, who):
        self.who, self.keyboard, self.presses = who, who.page.keyboard, 0
        who.page.on("filechooser", lambda _: None)  # Chromium is slower to start reporting these than a key is

    def reach(self, target, key="Tab", most=12):
        expect(target).to_be_attached()
        self.who.wait_for_run()
        for _ in range(most):
            if target.evaluate("one => one === document.activeElement"):
                return
            self.keyboard.press(key)
        raise AssertionError(f"{key} never reached {target}")

    def press(self, target, key="Tab"):
        self.reach(target, key)
        self.presses += 1
        self.keyboard.press("Enter")

    def pick(self, target, files, key="Tab"):
        with self.who.page.expect_file_chooser() as chooser:
            self.press(target, key)
        chooser.value.set_files(files)
        self.presses += 1  # in the browser's own window

    def say(self, text):
        replies = self.who.conversation.locator(".ft-assistant:not(.ft-thinking)")
        expect(self.who.box).to_be_focused()
        before = replies.count()
        self.keyboard.type(f"{text}\n")
        expect(replies.nth(before)).to_be_attached()
        self.who.wait_for_run()
