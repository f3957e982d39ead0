"""Names that are equal however their Vietnamese marks were typed, and a key to search them by."""

import unicodedata

import regex
import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_users = sa.table(
    "users", *map(sa.column, ("id", "username", "is_bot", "created_at", "sign_in_name", "name_key"))
)


def upgrade() -> None:
    op.add_column("users", sa.Column("name_key", sa.Text, nullable=False, server_default=""))
    connection = op.get_bind()
    query = sa.select(_users).where(_users.c.is_bot == sa.false()).order_by("created_at", "id")
    people = connection.execute(query).all()
    taken = {person.sign_in_name for person in people}
    rows = []
    for person in people:
        name_key = _respelled(_visible(unicodedata.normalize("NFKC", person.username).casefold()))
        key = person.sign_in_name
        # An account whose new key is taken keeps the old one, and still signs in by it. So does
        # one that kept its key in 0006, which could else be found only after its namesake.
        if key and key == _visible(key) and _respelled(key) not in taken:
            taken.add(key := _respelled(key))
        rows.append({"user_id": person.id, "name_key": name_key, "sign_in_name": key})
    if rows:
        connection.execute(_users.update().where(_users.c.id == sa.bindparam("user_id")), rows)


def _visible(name: str) -> str:
    shown = regex.sub(r"\p{Default_Ignorable_Code_Point}", "", name)
    return " ".join(unicodedata.normalize("NFKC", shown).replace("\u2800", " ").split())


def _respelled(name: str) -> str:
    name = regex.sub(
        "[\u0300-\u0303\u0306\u0309]{2,}",
        lambda stack: "".join(sorted(stack[0], key=lambda mark: mark not in "\u0302\u0306")),
        unicodedata.normalize("NFD", name),
    )
    vowel = "(?<=o(?=.[ae])|u(?=.y)|(?:qu|gi)(?=.[aeiou]))"
    early_tone = f"{vowel}([\u0300\u0301\u0303\u0309\u0323])(.)(?![\u0300-\u036f])"
    return unicodedata.normalize("NFC", regex.sub(early_tone, r"\2\1", name)).replace("ð", "đ")
