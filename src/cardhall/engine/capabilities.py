"""A game's optional parts. They are looked up once, so that no caller has to inspect a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from cardhall.engine.events import Event
from cardhall.engine.game import Advice, Encoder, Game, ReviewFinding, Thinking
from cardhall.engine.options import Option, read_options, values_of
from cardhall.engine.values import Json, to_json
from cardhall.engine.words import Words, read_words

if TYPE_CHECKING:  # It loads NumPy.
    from cardhall.engine.batched import Rounds

AnyState = Any


class Coach(NamedTuple):
    """Helps a player to improve."""

    aids: Callable[[Any], object]
    """From a seat's view, what that seat could work out, for a client to show beside it."""
    review: Callable[[Iterable[tuple[AnyState, Event]], int], Sequence[ReviewFinding]]
    """From each position with the event that followed it, and a seat, that seat's mistakes."""


class RuleBook(NamedTuple):
    """Of a game that is played in more than one way."""

    rule_sets: Callable[[], Sequence[object]]
    """For a client to offer."""
    rules_of: Callable[[Json], object]
    """The rules that a config puts in force, with no secret among them."""


class Ranking(NamedTuple):
    """Of a game that a table times, and whose best solo results it keeps."""

    variant: Callable[[AnyState], str]
    """A name that is the same for rounds whose results can be compared."""
    variant_without_pauses: Callable[[AnyState], str]
    """The same at a table that skips pauses. By default it is `variant`."""
    cost: Callable[[AnyState], int | None]
    """What a finished round took, such as moves; less is better. `None` if it was lost."""

    def variant_of(self, state: AnyState, *, skips_pauses: bool) -> str:
        return (self.variant_without_pauses if skips_pauses else self.variant)(state)


@dataclass(frozen=True, kw_only=True, slots=True)
class Capabilities:
    """A part that the game lacks has a plain default, or else is `None`."""

    title: str
    advise: Callable[[AnyState, int, Iterable[AnyState]], Advice]
    """For a waiting seat, given the round's earlier positions. By default, `hint` unexplained."""
    plain_view: Callable[[AnyState, int | None], Json]
    """A view as fresh JSON values. By default, `get_state` converted."""
    upgrade_result: Callable[[Json], Json]
    """A result that an earlier release stored, as the game would give it."""
    feats: Callable[[AnyState], Mapping[str, int | None]]
    """Of a finished round: by name, the seat that did it, if one did."""
    bot_thinking: Callable[[Any], Thinking]
    """From a spectator's view, so that no wait can depend on a secret. By default, `long`."""
    public_move: Callable[[Any, Any], Event | None] | None
    """From a spectator's views before and after a step, the move that players may read back."""
    redeal_unseen: Callable[[AnyState, int | None, Random], AnyState] | None
    """A position that the seat cannot tell from this one, with all that is hidden drawn anew."""
    draw_outcome: Callable[[AnyState, Event], Json | None] | None
    """What chance makes of an event, from a secret in the state. It is recorded with the event."""
    encoder: Callable[[Json], Encoder] | None
    """For learning programs, given the first view of a round."""
    hides_nothing: bool
    """Every seat may know the whole state, so there are no secrets to check."""
    open_hands: bool
    """Anyone may know a seat's hand, though something else is hidden."""
    cards_in_any_order: bool
    """A caller need not give an action's cards in the order in which they are listed."""
    table_options: tuple[Option, ...]
    words_by_language: Mapping[str, Words]
    batch: "Callable[[Json, int, int], Rounds] | None"
    """For `cardhall.rl.batch`, given a valid config and the numbers of seats and rounds."""
    coach: Coach | None
    rule_book: RuleBook | None
    """A game with options has one, in which they count as its switches."""
    ranking: Ranking | None


# By identity, since a game need not be hashable. Holding the game keeps its id from being reused.
_RESOLVED: dict[int, tuple[Capabilities, object]] = {}


def capabilities_of(game: Game[Any]) -> Capabilities:
    if (resolved := _RESOLVED.get(id(game))) is None:
        resolved = _RESOLVED[id(game)] = _resolve(game), game
    return resolved[0]


def _resolve(game: Any) -> Capabilities:
    def part(name: str, default: object = None) -> Any:
        return getattr(game, name, None) or default

    def flag(name: str) -> bool:
        if not isinstance(value := getattr(game, name, False), bool):
            raise ValueError(f"{name} must be True or False")
        return value

    def unexplained(state: AnyState, seat: int, earlier: Iterable[AnyState]) -> Advice:
        return Advice(game.hint(state, seat), "unexplained")

    options = read_options(part("table_options", ()), part("deal_keys", frozenset()))
    if not callable(encoder := part("encoder")) and encoder is not None:
        raise ValueError("encoder must be a class or a function that takes a view")
    variant = part("variant")
    coach = Coach(part("aids"), part("review"))
    rule_book = RuleBook(part("rule_sets"), part("rules_of"))
    ranking = Ranking(variant, part("variant_without_pauses", variant), part("cost"))
    return Capabilities(
        title=str(part("title", game.name.replace("_", " ").capitalize())),
        advise=part("advise", unexplained),
        plain_view=part("plain_view", lambda state, seat: to_json(game.get_state(state, seat))),
        upgrade_result=part("upgrade_result", lambda stored: stored),
        feats=part("feats", lambda state: {}),
        bot_thinking=part("bot_thinking", lambda view: "long"),
        public_move=part("public_move"),
        redeal_unseen=part("redeal_unseen"),
        draw_outcome=part("draw_outcome"),
        encoder=encoder,
        hides_nothing=flag("hides_nothing"),
        open_hands=flag("open_hands"),
        cards_in_any_order=flag("cards_in_any_order"),
        table_options=options,
        words_by_language=read_words(part("words_by_language", {}), options),
        batch=part("batch"),
        coach=coach if all(coach) else None,
        rule_book=_with_options(rule_book if all(rule_book) else None, options),
        ranking=ranking if all(ranking) else None,
    )


def _with_options(book: RuleBook | None, options: Sequence[Option]) -> RuleBook | None:
    """So a table shows them, and the ledger keeps rounds under other options apart."""

    def rules_of(config: Json) -> Json:
        own = to_json(book.rules_of(config)) if book else {}
        return (own if isinstance(own, dict) else {"rules": own}) | values_of(options, config)

    return RuleBook(book.rule_sets if book else list, rules_of) if options else book
