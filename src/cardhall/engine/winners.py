"""Who won a round, by the names that the manual gives to a result's fields."""

from collections.abc import Sequence


def winners(result: object, score_changes: Sequence[int]) -> list[int]:
    """`result` is as JSON values. Where it names nobody, those who gained the most have won."""
    fields = result if isinstance(result, dict) else {}
    seats = range(len(score_changes))
    if "winner" in fields:
        return [seat for seat in seats if seat == fields["winner"]]
    if isinstance(named := fields.get("winners"), list):
        return [seat for seat in seats if seat in named]
    if "won" in fields and len(seats) == 1:
        return [0] if fields["won"] else []
    return [seat for seat in seats if 0 < score_changes[seat] == max(score_changes)]
