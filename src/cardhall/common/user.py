"""A person or a bot, as others see them."""

from msgspec import Struct

from cardhall.engine.game import BotLevel

DELETED_NAME = ""
"""What is left of the name of someone who has deleted their account."""


class User(Struct, frozen=True):
    id: str
    username: str
    is_bot: bool
    bot_level: BotLevel | None
    avatar: str | None
