"""The tutorial and the score calculator."""

from browser.drivers.learning import EXAMPLE, learn, open_calculator
from browser.drivers.page import part


def tutorial_cards(page, server):
    page.goto(f"{server.url}/learn")
    learn(page, "welcome", "colours")


def calculator(page, server):
    open_calculator(page, server, EXAMPLE)


def calculator_report(page, server):
    calculator(page, server)
    part(page, "score").click()
    part(page, "report").wait_for()


GAME = {tutorial_cards.__name__: tutorial_cards}
SCREENS = GAME | {screen.__name__: screen for screen in (calculator, calculator_report)}
