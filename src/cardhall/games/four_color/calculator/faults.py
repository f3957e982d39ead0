"""What the calculator's refusals have in common."""

from cardhall.engine.errors import InvalidHand
from cardhall.games.four_color.rules.rule_set import rule_set_of
from cardhall.games.four_color.rules.switches import Rules


def unreadable(message: str, text: str) -> InvalidHand:
    return InvalidHand(message, "unreadable", text=text)


def term(rules: Rules, name: str, usual: str | None = None) -> str:
    """The rule set's own word for something, if it has one."""
    return rule_set_of(rules).terms.get(name, usual or name)
