"""The tutorial and the score calculator."""

from browser.drivers.learning import EXAMPLE, learn, open_calculator, resume
from browser.drivers.page import part


def tutorial_cards(page, server):
    page.goto(f"{server.url}/learn")
    learn(page, "welcome", "colours")


def tutorial_names(page, server):
    """The chart with a second name for each rank."""
    resume(page, server, "tusac", "ranks")


def calculator(page, server):
    open_calculator(page, server, EXAMPLE)


def calculator_report(page, server):
    calculator(page, server)
    part(page, "score").click()
    part(page, "report").wait_for()


GAME = {screen.__name__: screen for screen in (tutorial_cards, tutorial_names)}
SCREENS = GAME | {screen.__name__: screen for screen in (calculator, calculator_report)}
