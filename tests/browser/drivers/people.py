"""Names, accounts, devices and the admin."""

from functools import cache

from browser.drivers.page import button

from support.client import Client
from support.forked import run_forked

LONG_HOST = "the-computer-in-grandmas-kitchen"
LONG_NAMES = ["Grandmother Wilhelmina 林", "欧阳家最会打牌的三舅公", None, "🀄 <b>Maximilian</b>"]
FAMILY = ["Ann", "Bo", "Cai", "Dee"]
BOT_NAME = "my_bot:Deep"
ALONE = ["阿嬷", None, None, None]

AWKWARD_NAMES = ["<img src=x onerror=alert(1)>", "مريم بنت عمران!", "🀄 住在台南的三姨婆和她的猫"]

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) Mobile/15E148 MicroMessenger/8.0"
LAPTOP = "Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/123.0 Safari/537.36"
IN_WECHAT = "Object.defineProperty(navigator, 'userAgent', { value: 'MicroMessenger/8.0' })"

PASSWORD = "green tea leaves"


def member(server, name):
    person = Client(server, name=name)
    person.post("/auth/register", username=name, password=PASSWORD)
    return person


def id_of(person):
    return person.get("/auth/me")["id"]


@cache
def admin_of(server):
    admin = member(server, "Keeper")
    run_forked("admin", "add", "Keeper", "--data", server.data_dir).check_returncode()
    return admin


def on_another_device(person, user_agent):
    body = {"code": person.post("/auth/transfer")["code"]}
    reply = person.http.post("/auth/redeem", json=body, headers={"User-Agent": user_agent})
    return Client(person.server, reply.json()["token"])


def sign_in(page, name, password):
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password", exact=True).fill(password)
    button(page, "Sign in").tap()
