"""An owner lets a bot in, everyone sees what it is, and the owner sends it away."""

import subprocess

from browser.drivers.page import button, part, press, visit
from browser.drivers.tables import create_table, seat
from playwright.sync_api import expect

from support.client import Client
from support.server import COMMAND


def test_the_owner_accepts_a_bot_and_removes_it_in_play(new_phone, server):
    ann, bo = Client(server), Client(server, name="Bo")
    table = create_table(ann, bo)
    owner, friend = new_phone(), new_phone()
    visit(owner, ann, f"/t/{table}")
    visit(friend, bo, f"/t/{table}")
    command = [COMMAND, "play", owner.url, "--bot", "easy", "--name", "Grandma"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot:
        try:
            expect(part(owner, "seat-request")).to_contain_text("Grandma (bot) asks for a seat")
            expect(part(friend, "seat-request")).to_have_count(0)
            press(owner, "Agree")
            expect(friend.locator("[data-seat='2']")).to_contain_text("Bot")
            ann.post(f"/tables/{table}/add-bot", seat_index=3, level="easy")
            bo.post(f"/tables/{table}/ready")
            press(owner, "Start the game")
            expect(seat(friend, 2)).to_contain_text("Grandma (bot)")
            expect(part(seat(friend, 2), "state")).to_have_text("Bot")

            owner.locator(".corner button").first.click()
            button(owner, "People").click()
            part(owner, "person").nth(2).click()
            press(owner, "Remove the bot")
            expect(part(seat(friend, 2), "state")).to_have_text("Left")
            assert "no longer has a seat" in bot.communicate(timeout=60)[0]
        finally:
            bot.kill()
