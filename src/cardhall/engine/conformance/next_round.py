"""What a table does once a round is over."""

from contextlib import suppress

from cardhall.engine.conformance.random_round import RandomRound
from cardhall.engine.errors import InvalidConfig
from cardhall.engine.values import Json, to_json

RETURN_THE_CONFIG = "Return `config | {...}`, with only what the finished round decides"


def checked_next_config(ended: RandomRound) -> Json:
    following = _next_config(ended, ended.given)
    # A table may have been given any option, and the default config shows none of them.
    options = {key: value for key, value in ended.config.items() if key not in ended.game.deal_keys}
    with suppress(InvalidConfig):
        ended.prepared(options, ended.seed)
        _next_config(ended, options)
    return following


def check_later_rounds(first: RandomRound, following: Json) -> None:
    """A fault in passing the deal round shows only once it has been right round the table."""
    for number in range(2, len(first.seats) + 3):
        note = f"in round {number} at a table"
        with RandomRound(first.game, first.seed, following, len(first.seats), note) as played:
            while played.play_at_random():
                pass
            if first.game.result(played.state) is None:
                return
            following = _next_config(played, first.given)


def _next_config(ended: RandomRound, own: Json) -> Json:
    game, given = ended.game, to_json(own)
    returned = ended.pure("next_config", lambda: game.next_config(given, ended.state))
    following = ended.as_object("next_config", returned)
    ended.expect(given == own, f"next_config changed the table's config. {RETURN_THE_CONFIG}")
    if lost := sorted(own.keys() - following.keys()):
        ended.fail(f"next_config drops the table's {lost[0]!r}. {RETURN_THE_CONFIG}")
    fixing = (key for key in (*sorted(game.deal_keys), "seed") if key not in own)
    if key := next((key for key in fixing if following.get(key) is not None), None):
        ended.fail(f"next_config fixes the next deal with {key!r}. Leave the dealing to prepare")
    try:
        game.init(ended.prepared(following, ended.seed))
    except InvalidConfig as error:
        ended.fail(
            f"next_config gave {following!r:.200}, which the game refuses ({error}). "
            "It must return a config that prepare accepts"
        )
    return following
