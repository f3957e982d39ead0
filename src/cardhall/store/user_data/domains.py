"""The list of declarations. A test fails for a user's column that none of them has."""

from cardhall.store.accounts.user_data import ACCOUNTS
from cardhall.store.chat.user_data import CHAT
from cardhall.store.circles.user_data import CIRCLES
from cardhall.store.decks.user_data import DECKS
from cardhall.store.push.user_data import PUSH
from cardhall.store.tables.user_data import TABLES

DOMAINS = (ACCOUNTS, TABLES, CIRCLES, CHAT, PUSH, DECKS)
USER_COLUMNS = tuple(column for domain in DOMAINS for column in domain.columns)
