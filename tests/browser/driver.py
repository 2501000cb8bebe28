"""Plays simcord's browser preview as a person would, through the page's own controls."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def open_demo(url, width=390, height=844, scale=1):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "chromium is not on PATH"
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium, args=FLAGS) as browser,
    ):
        viewport = {"width": width, "height": height}
        page = browser.new_page(viewport=viewport, device_scale_factor=scale)
        page.set_default_timeout(15_000)
        page.goto(url)
        yield Demo(page)


def _named(items, start, label=None):
    """The item whose label is `start`, or else the first whose label begins with it."""
    names = [n.strip(" *\n") for n in (items.locator(label) if label else items).all_inner_texts()]
    found = [n for n in names if n == start] or [n for n in names if n.startswith(start)]
    assert found, f"no {start!r} among {names}"
    return items.nth(names.index(found[0]))


class Demo:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator(".channel-message")
        self._wait()

    @property
    def text(self):
        return self.messages.last.inner_text()

    def view_as(self, name):
        picker = self.page.locator("#viewer-picker")
        viewer = _named(picker.locator("option"), name).get_attribute("value")
        picker.select_option(viewer)
        self._wait(f"s.viewerId === '{viewer}'")

    def run(self, command, /, **options):
        """Send a slash command. A value in a list, `who=["Ali"]`, picks a matching suggestion."""
        self._begin(command)
        rows = self.page.locator(".command-suggestion-label")
        for name, value in options.items():
            pick = isinstance(value, list)
            text = str(value[0] if pick else value)
            self._type(name, text)
            if pick:
                rows.filter(has_text=text).first.click()
                self._wait()
            elif text in rows.all_inner_texts():
                _named(rows, text).click()
        with self._answered():
            # Enter would take the highlighted suggestion in place of free text.
            self.page.locator("#send-message").click()
            errors = self.page.locator(".command-pill.has-error").all_inner_texts()
            assert not errors, f"the page refused /{command}: {errors}"

    def suggestions(self, command, option, typed=""):
        self._begin(command)
        self._type(option, typed)
        names = self.page.locator(".command-suggestion-label").all_inner_texts()
        self.page.get_by_label("Exit command mode").click()
        self.page.locator("#channel-composer-input").clear()
        return names

    def click(self, label):
        exact = self.page.locator(".button-label").get_by_text(label, exact=True)
        with self._answered():
            self.messages.locator(".component-button").filter(has=exact).last.click()

    def choose(self, menu, *labels):
        """Toggle options in a menu, given by its placeholder's start or its index, and submit."""
        with self._answered():
            assert self._toggle(self._menu(menu), labels), f"{labels} changes nothing in {menu!r}"

    def options(self, menu, ticked=False):
        rows = ".select-option.is-selected" if ticked else ".select-option"
        return self._menu(menu).locator(f"{rows} .option-label").all_text_contents()

    def fill(self, answers):
        """Fill in and submit the open modal. A menu takes a label or a list of them to toggle."""
        for label, value in answers.items():
            field = _named(self.page.locator(".modal-field"), label, ".control-label")
            if field.locator(".preview-select").count():
                self._toggle(field, [value] if isinstance(value, str) else value)
            else:
                field.locator(".modal-input").fill(str(value))
        with self._answered():
            self.page.locator(".modal-actions [type=submit]").click()
            errors = self.page.locator(".field-error").all_inner_texts()
            assert not errors, f"the page refused the form: {errors}"

    def screenshot(self, path):
        self.page.mouse.move(0, 0)  # hovering over a message shows its toolbar
        self.page.screenshot(path=path)

    def screenshot_message(self, path):
        # The timeline clips a tall message, so grow the window for the picture.
        size, message = self.page.viewport_size, self.messages.last
        self._resize(size | {"height": size["height"] + int(message.bounding_box()["height"])})
        self.page.mouse.move(0, 0)
        message.screenshot(path=path, style=".message-context-actions { display: none }")
        self._resize(size)

    def _resize(self, size):
        self.page.set_viewport_size(size)
        self._wait("s.presentation.host.height === s.geometry.host.height")

    def _wait(self, condition="true"):
        # The page drops any input that arrives while it is busy.
        idle = "s?.ready && s.awaitingRevision === null"
        self.page.wait_for_function(f"(_, s = window.simcordPreview) => {idle} && ({condition})")

    @contextmanager
    def _answered(self):
        """Wait for the bot to answer what the block sends, and fail if it does not."""
        self._wait()
        with self.page.expect_response("**/api/action") as response:
            yield
        receipt = response.value.json()
        self._wait()
        assert receipt["settlement"] == "settled", receipt
        assert receipt["acknowledgement"] != "unacknowledged", f"no answer: {receipt}"
        if (latest := self.page.locator("#new-messages")).is_visible():
            latest.click()
            self._wait()

    def _begin(self, command):
        if (leave := self.page.get_by_label("Exit command mode")).count():
            leave.click()  # a refused command stays in the box
        self.page.locator("#channel-composer-input").fill(f"/{command}")
        self._wait("s.commandPicker.catalog.state !== 'loading'")
        _named(self.page.locator(".command-entry-title strong"), f"/{command}").click()

    def _type(self, option, text):
        field = self.page.locator(f".command-option-input[data-option='{option}']")
        if not field.count():
            self.page.locator(".command-ghost").click()
            _named(self.page.locator(".command-suggestion-label"), option).click()
        if not text:
            field.fill(" ")  # the page asks for suggestions only after an edit
        field.fill(text)
        self._wait("s.commandPicker.autocomplete.state !== 'loading'")

    def _menu(self, menu):
        if isinstance(menu, int):
            last = self.messages.filter(has=self.page.locator(".preview-select")).last
            return last.locator(".preview-select").nth(menu)
        # Ticked options hide the placeholder, but it remains the accessible name.
        triggers = self.messages.locator(".select-trigger").all()
        names = [trigger.get_attribute("aria-label") for trigger in triggers]
        found = [i for i, name in enumerate(names) if name.startswith(menu)]
        assert found, f"no menu {menu!r} among {names}"
        return self.messages.locator(".preview-select").nth(found[-1])

    def _toggle(self, menu, labels):
        """Toggle options in order, and say whether the selection changed."""
        ticked = menu.locator(".is-selected .option-label").all_text_contents
        before = ticked()
        menu.locator(".select-trigger").click()
        apply, clear = menu.locator(".select-apply"), menu.locator(".select-clear")
        for label in labels:
            row = _named(menu.locator(".select-option"), label, ".option-label")
            untick = row.get_attribute("aria-selected") == "true" and clear.count()
            (clear if untick else row).click()
        if apply.count():
            changed = ticked() != before
            apply.click()
            return changed
        return ticked() != before
