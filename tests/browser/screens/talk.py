"""Talk at a table and in a circle."""

from browser.drivers import positions
from browser.drivers.page import part, visit
from browser.drivers.people import AWKWARD_NAMES, LONG_NAMES
from browser.drivers.tables import command, sit_at
from browser.drivers.talk import send_clip

from support.circles import Family, mp3
from support.client import Client


def table_talk(page, server):
    """On our turn, with a video call, a spectator and a clip."""
    staged = sit_at(page, server, positions.choice_of_chi(), LONG_NAMES, turn_seconds=90)
    room, uncle = f"/tables/{staged.table_id}", Client(server, staged.tokens[1])
    command(server, staged, 0, "call-url", call_url="https://meet.example/lin-family")
    command(server, staged, 0, "spectator-talk", on=True)
    Client(server, name="小表妹").post(f"{room}/chat", text="阿嬷加油！")
    send_clip(uncle, room, mp3(12))
    Client(server, staged.tokens[0]).post(f"{room}/chat", text="Let me think about this one")
    part(page, "unread").wait_for()
    part(page, "chat").click()
    part(page, "text").nth(1).wait_for()


def circle_talk(page, server):
    """As its owner, with every kind of message, and someone muted."""
    family = Family(server, others=())
    ann, chat = family.ann, f"{family.path}/chat"
    uncle, aunt, loud = (family.join(name) for name in (LONG_NAMES[1], *AWKWARD_NAMES[1:]))
    ann.post(f"{chat}/delete", id=loud.post(chat, text="Oops")["id"])
    ann.post(f"{chat}/mute", user_id=loud.id, muted=True)
    uncle.post(chat, text="今晚七点半，吃完饭就开桌。\n输的人洗碗！")
    send_clip(uncle, family.path, mp3(29))
    ann.post(f"{chat}/read", id=ann.post(chat, text="I will bring the tea 🍵")["id"])
    aunt.post(chat, text=f"https://example.org/{'a' * 50}")
    uncle.post(f"{family.path}/call")
    visit(page, ann, f"/c/{family.id}/talk")
    part(page, "muted").wait_for()


SCREENS = {screen.__name__: screen for screen in (table_talk, circle_talk)}
