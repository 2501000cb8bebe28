"""Redraws the README's picture from the demo: python -m tests.browser.screenshots"""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.browser.driver import open_demo
from tests.browser.running import running_demo

PICTURE = Path(__file__).parents[2] / "docs" / "demo.png"
HEIGHT, GAP = 720, 8


def play(demo, shoot):
    demo.run("character create", rules="Savage Car Wars", name="Vex")
    demo.choose("Take a ready-made", "Arena Rookie")
    demo.choose("Change a step", "Steps 7")
    demo.choose("Give back", "Offensive Driver")
    demo.page.locator(".select-trigger").nth(-2).click()
    shoot()
    demo.page.keyboard.press("Escape")
    demo.choose("Take an Edge", "Offensive Driver")
    demo.click("Overview")
    demo.click("Finish")
    demo.view_as("Gwen")
    demo.run("gm request", what="Driving", mod=-2, reason="The bridge is out")
    demo.view_as("Alice")
    demo.click("Roll")
    shoot()
    demo.view_as("Bob")
    demo.run("repair", difficulty="Very Hard", attempts=3)
    demo.messages.last.evaluate("message => message.scrollIntoView(false)")
    shoot()


def main():
    panels = []
    with (
        TemporaryDirectory() as folder,
        running_demo() as url,
        open_demo(url, height=HEIGHT + 150) as demo,
    ):

        def shoot():
            path = Path(folder) / f"{len(panels)}.png"
            demo.screenshot(path)
            with Image.open(path) as shot:  # without the simulator's own toolbar
                panels.append(shot.crop((0, shot.height - HEIGHT, shot.width, shot.height)))

        play(demo, shoot)
    width = panels[0].width + GAP
    picture = Image.new("RGB", (width * len(panels) - GAP, HEIGHT), "white")
    for place, panel in enumerate(panels):
        picture.paste(panel, (place * width, 0))
    picture.save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
