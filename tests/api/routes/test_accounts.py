import io
import secrets

import pytest
from PIL import Image
from websockets.exceptions import ConnectionClosed

from cardhall.accounts.permits import ByHost
from cardhall.store.accounts.transfers import TRANSFER_SECONDS, TransferStore
from support.client import Client, assert_refused, received
from support.hall import refusal as refused

PASSWORD = "jasmine 茉莉 tea"


@pytest.fixture
def account(dealer):
    dealer.name = f"Ann {secrets.token_hex(3)}"
    assert dealer.post("/auth/register", username=dealer.name, password=PASSWORD)["has_password"]
    return dealer


def sign_in(client, name, password):
    return client.http.post("/auth/login", json={"username": name, "password": password})


def test_a_guest_who_adds_a_password_keeps_seat_and_history_on_another_device(account):
    token = sign_in(account, account.name.upper().replace("A", "Ａ"), PASSWORD).json()["token"]
    elsewhere = Client(account.server, token)
    assert elsewhere.get(f"/tables/{account.table['id']}")["view"] == account.table["view"]
    assert [table["id"] for table in elsewhere.get("/history")] == [account.table["id"]]


def test_the_database_holds_an_argon2_hash_and_no_secret(account):
    code = account.post("/auth/transfer")["code"]
    stored = b"".join(file.read_bytes() for file in account.server.data_dir.glob("*.db*"))
    assert b"$argon2id$" in stored
    assert not [secret for secret in (PASSWORD, account.token, code) if secret.encode() in stored]


def test_a_wrong_password_and_an_unknown_name_get_the_same_refusal(account):
    wrong, unknown = sign_in(account, account.name, "guess"), sign_in(account, "Bo", "")
    assert_refused(wrong, 403, "wrong_password")
    assert wrong.json() == unknown.json()


def test_an_accounts_name_is_its_own_but_guests_may_share_one(account, ann):
    body = {"username": account.name.lower(), "password": PASSWORD}
    assert_refused(ann.http.post("/auth/register", json=body), 409, "name_taken")
    assert_refused(account.http.post("/auth/register", json=body), 409, "already_registered")
    short = body | {"password": "short"}
    assert_refused(ann.http.post("/auth/register", json=short), 400, "invalid_request", "password")
    assert not ann.post("/auth/rename", username=account.name)["has_password"]
    account.post("/auth/rename", username=f"{account.name}!")
    assert sign_in(ann, f"{account.name}!", PASSWORD).status_code == 200


def assert_signed_out(client, socket):
    with pytest.raises(ConnectionClosed):  # noqa: PT012
        while True:
            received(socket)
    assert_refused(client.http.get("/auth/me"), 401, "unauthorized")


def test_signing_out_ends_the_token_and_its_connections_alone(account):
    other = Client(account.server, sign_in(account, account.name, PASSWORD).json()["token"])
    with other.socket(account.table["id"]) as socket:
        received(socket)
        other.post("/auth/logout")
        assert_signed_out(other, socket)
    assert account.get("/auth/me")


def test_changing_the_password_needs_the_old_one_and_signs_other_devices_out(account):
    other = Client(account.server, sign_in(account, account.name, PASSWORD).json()["token"])
    wrong = {"old_password": "guess", "new_password": "oolong tea"}
    assert_refused(account.http.post("/auth/password", json=wrong), 403, "wrong_password")
    code = other.post("/auth/transfer")["code"]
    with other.socket(account.table["id"]) as socket:
        received(socket)
        account.post("/auth/password", old_password=PASSWORD, new_password="oolong tea")
        assert_signed_out(other, socket)
    assert account.http.post("/auth/redeem", json={"code": code}).status_code == 404
    assert [sign_in(account, account.name, p).status_code for p in (PASSWORD, "oolong tea")] == [
        403,
        200,
    ]


def test_a_transfer_moves_a_guest_with_their_seat_once(dealer, ann):
    code = dealer.post("/auth/transfer")["code"]
    moved = Client(dealer.server, ann.post("/auth/redeem", code=code)["token"])
    assert moved.get(f"/tables/{dealer.table['id']}") == dealer.table
    assert_refused(ann.http.post("/auth/redeem", json={"code": code}), 404, "transfer_not_found")


@pytest.mark.anyio
async def test_a_transfer_expires(rig):
    transfers = TransferStore(rig.database, rig.clock.now)
    offered = await transfers.offer(ByHost(), (await rig.guest()).id)
    await rig.clock.advance(TRANSFER_SECONDS)
    assert await refused(transfers.redeem(offered.code, "")) == "transfer_not_found"


def picture(image_format, size=(640, 480), mode="RGB", **options):
    image, file = Image.new("RGB", size, "red"), io.BytesIO()
    image.paste("blue", (0, 0, size[0], size[1] // 2))
    image.convert(mode).save(file, image_format, **options)
    return file.getvalue()


@pytest.mark.parametrize(
    ("image_format", "mode"), [("JPEG", "CMYK"), ("PNG", "RGBA"), ("WEBP", "RGB"), ("GIF", "P")]
)
def test_an_avatar_is_made_anew_and_shows_at_the_table(dealer, image_format, mode):
    upload = picture(image_format, mode=mode) + b"<script>stowaway</script>"
    avatar = dealer.http.post("/auth/avatar", content=upload).json()["avatar"]
    served = dealer.http.get(f"/avatars/{avatar}", headers={"Authorization": ""})
    assert (served.headers["content-type"], b"stowaway" in served.content) == ("image/webp", False)
    assert "immutable" in served.headers["cache-control"]
    assert Image.open(io.BytesIO(served.content)).size == (192, 192)
    assert dealer.get(f"/tables/{dealer.table['id']}")["seats"][0]["user"]["avatar"] == avatar
    assert dealer.http.delete("/auth/avatar").json()["avatar"] is None
    assert dealer.http.get(f"/avatars/{avatar}").status_code == 404


def test_a_phones_photo_is_turned_upright_and_loses_its_exif(ann):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 3, "Phone maker"  # Upside down.
    avatar = ann.http.post("/auth/avatar", content=picture("JPEG", exif=exif)).json()["avatar"]
    served = ann.http.get(f"/avatars/{avatar}").content
    red, _, blue = Image.open(io.BytesIO(served)).convert("RGB").getpixel((96, 10))
    assert (red > blue, b"Phone maker" in served) == (True, False)


@pytest.mark.parametrize(
    ("make", "status", "code"),
    [
        (lambda: b"", 400, "invalid_image"),
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", 400, "invalid_image"),
        (lambda: picture("TIFF"), 400, "invalid_image"),
        (lambda: picture("JPEG")[:900], 400, "invalid_image"),
        (lambda: picture("PNG", (5000, 5000), "1"), 400, "invalid_image"),
        (lambda: bytes(8 * 1024 * 1024 + 1), 413, "body_too_large"),
    ],
)
def test_anything_else_is_refused_and_the_old_avatar_stays(ann, make, status, code):
    before = ann.http.post("/auth/avatar", content=picture("PNG")).json()
    assert_refused(ann.http.post("/auth/avatar", content=make()), status, code)
    assert ann.get("/auth/me") == before
