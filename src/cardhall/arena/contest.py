"""From a list of bots to a report of how they did."""

from collections.abc import Callable, Mapping, Sequence

from cardhall.arena.bot_loader import BotSpec, factory_of, name_of
from cardhall.arena.duplicate_deal import Contest
from cardhall.arena.standings import Standing, play_deals
from cardhall.engine.errors import InvalidConfig
from cardhall.engine.match import Match
from cardhall.engine.values import Json


def run(
    game: str,
    bots: Sequence[BotSpec] | Mapping[str, BotSpec],
    *,
    deals: int = 1000,
    seed: str | int = "0",
    config: Json | None = None,
    seats: int | None = None,
    jobs: int | None = 1,
    progress: Callable[[int], object] | None = None,
) -> Json:
    """Plays `bots` against each other, and returns the report that `cardhall arena --json` prints.

    A bot is a name as on the command line, or a factory. `bots` is a list of them in the order of
    the seats, or a dict whose keys name them in the report. `jobs` is the number of processes, and
    `None` is one for each core. `progress` is called with the number of deals done so far. Raises
    `InvalidConfig` or `BotFailed`.
    """
    _require_count("deals", deals)
    _require_count("jobs", 1 if jobs is None else jobs)
    if isinstance(bots, str) or not isinstance(bots, Sequence | Mapping) or not bots:
        raise InvalidConfig(f"bots is a list of one or more, such as ['hard'], not {bots!r}.")
    seats = Match(game, config, seats).seats
    if 1 < seats < len(bots):
        raise InvalidConfig(f"{len(bots)} bots do not fit {seats} seats.")
    named = list(bots.items()) if isinstance(bots, Mapping) else _with_names(bots)
    for _, spec in named:
        factory_of(game, spec)
    names = [name for name, _ in named]
    names += names[-1:] * (seats - len(names))
    contest = Contest(game, config or {}, seats, tuple(names), str(seed), dict(named))
    standings = [Standing(name) for name in contest.specs]
    for done, results in enumerate(play_deals(contest, deals, jobs), 1):
        for standing in standings:
            standing.add_deal(results)
        if progress:
            progress(done)
    report = {"game": game, "config": contest.config, "seats": seats, "deals": deals}
    return report | {"seed": contest.seed, "bots": [standing.report() for standing in standings]}


def _require_count(name: str, value: object) -> None:
    if not isinstance(value, int) or value < 1:
        raise InvalidConfig(f"{name} is a whole number from 1, not {value!r}.")


def _with_names(bots: Sequence[BotSpec]) -> list[tuple[str, BotSpec]]:
    """Different factories may have one name, and their results must not be pooled."""
    named, namesakes = [], dict[str, list[BotSpec]]()
    for spec in bots:
        others = namesakes.setdefault(name := name_of(spec), [])
        if spec not in others:
            others.append(spec)
        place = others.index(spec)
        named.append((f"{name} ({place + 1})" if place else name, spec))
    return named
