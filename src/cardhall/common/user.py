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

    @property
    def is_outside_bot(self) -> bool:
        """A program that signs in and plays through the API, as the server's own bots do not."""
        return self.is_bot and self.bot_level is None
