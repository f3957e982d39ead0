"""A family in a circle, through the API."""

import time

from support.client import Client

MP3_FRAME = b"\xff\xfb\x10\xc4" + bytes(100)
"""Silence, at 32 kbit/s."""


def mp3(seconds):
    return MP3_FRAME * round(seconds * 44_100 / 1152)


class Person(Client):
    def __init__(self, server, name, token=None):
        super().__init__(server, token, name)
        self.id = self.get("/auth/me")["id"]


class Family:
    """Ann owns the circle."""

    def __init__(self, server, others=("Bo", "Cy")):
        self.server, self.ann = server, Person(server, "Ann")
        circle = self.ann.post("/circles", name="林家")
        self.id, self.path, self.invite = circle["id"], f"/circles/{circle['id']}", circle["invite"]
        for name in others:
            setattr(self, name.lower(), self.join(name))

    def join(self, name, invite=None):
        person = Person(self.server, name)
        person.post("/circles/join", invite=invite or self.invite)
        return person

    def roles(self, viewer=None):
        members = (viewer or self.ann).get(self.path)["members"]
        return {each["user"]["username"]: each["role"] for each in members}

    def points(self, query="", viewer=None):
        standings = (viewer or self.ann).get(f"{self.path}/standings?{query}")
        return {each["user"]["username"]: each["points"] for each in standings}

    def enter(self, *scores, by=None, **fields):
        """Each score is a person and their points."""
        rows = [{"user_id": person.id, "points": points} for person, points in scores]
        return (by or self.ann).post(f"{self.path}/rounds", scores=rows, **fields)

    def table(self, *people, **settings):
        """Started, with bots at the seats that are left. Gives its path."""
        settings = {"game": "four_color", "pace": "instant", "turn_seconds": 0} | settings
        table = people[0].post("/tables/create", circle_id=self.id, **settings)
        path = f"/tables/{table['id']}"
        for person in people[1:]:
            person.post(f"{path}/join"), person.post(f"{path}/ready")
        for seat in range(len(people), len(table["seats"])):
            people[0].post(f"{path}/add-bot", seat_index=seat, level="easy")
        people[0].post(f"{path}/start")
        return path


def play_round(path, *people):
    """Each takes their last legal action. Gives the result."""
    deadline = time.monotonic() + 100
    while time.monotonic() < deadline:
        for person in people:
            shown = person.get(path)
            if shown["view"]["result"]:
                return shown["view"]["result"]
            if legal := shown["view"]["legal_actions"]:
                body = {"table_id": shown["id"], **person.fields(shown, legal[-1])}
                assert person.http.post("/game/action", json=body).status_code in (200, 409)
    raise AssertionError("the round did not end")
