"""The list of rule sets. To add one, write its module and name it here."""

from cardhall.games.four_color.rule_sets.putian import PUTIAN
from cardhall.games.four_color.rule_sets.shihu import SHIHU
from cardhall.games.four_color.rule_sets.standard import STANDARD
from cardhall.games.four_color.rule_sets.tusac import TUSAC
from cardhall.games.four_color.rules.rule_set import register

register(STANDARD, PUTIAN, SHIHU, TUSAC)  # The first is the default.
