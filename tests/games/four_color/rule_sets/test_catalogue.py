"""What clients are told of each rule set agrees with the rules themselves."""

import pytest

from cardhall.games.four_color.rule_sets.catalogue import rule_sets
from cardhall.games.four_color.rules.cards import BLOCK_OF
from cardhall.games.four_color.rules.groups import group, joined, ways_to_group
from cardhall.games.four_color.rules.rule_set import rule_set_of, scoring_of


def fits(entry, kind, cards):
    has_card = entry.with_any is None or set(entry.with_any) & set(cards)
    return entry.kind == kind and entry.size in (None, len(cards)) and has_card


@pytest.mark.parametrize("listed", rule_sets(), ids=lambda listed: listed.rules.name)
def test_the_first_entry_that_fits_a_group_has_its_points(listed):
    scoring, pack = scoring_of(listed.rules), rule_set_of(listed.rules).pack
    groups = {
        (kind, joined(card, partners))
        for card in listed.faces
        for block in [tuple(each for each in pack if BLOCK_OF[each] == BLOCK_OF[card])]
        for claimed in (False, True)
        for kind, partners in ways_to_group(scoring, card, block, claimed=claimed)
    }
    assert len(groups) > 100
    for kind, cards in groups:
        entry = next(each for each in listed.group_points if fits(each, kind, cards))
        assert entry.points == group(scoring, kind, cards).points, (kind, cards)
