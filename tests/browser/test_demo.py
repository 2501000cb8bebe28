import os
import shutil

import pytest

from tests.browser.driver import open_demo
from tests.browser.running import running_demo


@pytest.mark.skipif(not (shutil.which("chromium") or "CI" in os.environ), reason="needs chromium")
def test_the_demo_plays_in_a_browser_at_phone_width():
    with running_demo() as url, open_demo(url) as demo:
        assert "/character create" in demo.messages.first.inner_text()
        demo.run("character create")
        demo.click("Classic Car Wars")
        demo.choose("Tick your skills", "Driver Level 0", "Mechanic Level 1")
        demo.click("Finish")
        demo.fill({"Name": "Rook"})
        demo.run("repair", difficulty="Trivial")
        assert "Success" in demo.text
        assert "7 hours left" in demo.text
        demo.view_as("Bob")
        demo.click("Roll")
        assert "What you find" in demo.text
        demo.view_as("Gwen")
        demo.run("todo")
        assert "is complete" in demo.text
        demo.run("gm roll", what="Shooting", character="Road Captain", secret=True)
        assert "Only you can see this" in demo.text
        demo.view_as("Bob")
        assert "Road Captain" not in demo.text
        demo.view_as("Gwen")
        demo.click("Reveal")
        demo.view_as("Bob")
        assert "Shooting · d8" in demo.text
