import pytest
from websockets import ConnectionClosed

from support.client import Client, assert_refused, received


def another_device(client, user_agent):
    code = client.post("/auth/transfer")["code"]
    reply = client.http.post(
        "/auth/redeem", json={"code": code}, headers={"User-Agent": user_agent}
    )
    return Client(client.server, reply.json()["token"])


def test_a_guest_sees_their_devices_and_signs_one_out(ann):
    tablet, phone = another_device(ann, "a tablet"), another_device(ann, "x" * 1000)
    listed = tablet.get("/auth/devices")
    assert [each["is_current"] for each in listed] == [True, False, False]
    assert [each["user_agent"] for each in listed[:2]] == ["a tablet", "x" * 300]
    Client(ann.server).post("/auth/devices/sign-out", device_id=listed[1]["id"])
    with phone.socket(None, path="/lobby/ws") as socket:
        received(socket)
        assert len(tablet.post("/auth/devices/sign-out", device_id=listed[1]["id"])) == 2
        with pytest.raises(ConnectionClosed):
            received(socket)
    assert_refused(phone.http.get("/auth/me"), 401, "unauthorized")
    assert len(ann.get("/auth/export")["devices"]) == 2


def test_signing_the_others_out_also_cancels_a_link_that_one_of_them_made(ann):
    thief = another_device(ann, "a stolen phone")
    code = thief.post("/auth/transfer")["code"]
    assert [each["is_current"] for each in ann.post("/auth/devices/sign-out")] == [True]
    assert_refused(thief.http.get("/auth/me"), 401, "unauthorized")
    assert_refused(ann.http.post("/auth/redeem", json={"code": code}), 404, "transfer_not_found")


def test_a_code_for_a_home_screen_stands_beside_another_and_goes_at_sign_out(ann):
    def redeem(offer):
        return ann.http.post("/auth/redeem", json={"code": offer["code"]})

    icon, device = ann.post("/auth/transfer", purpose="home_screen"), ann.post("/auth/transfer")
    assert (icon["expires_in_seconds"], device["expires_in_seconds"]) == (7 * 24 * 3600, 600)
    for offer in (device, icon):
        assert redeem(offer).json()["user"] == ann.get("/auth/me")
        assert redeem(offer).status_code == 404
    icon = ann.post("/auth/transfer", purpose="home_screen")
    ann.post("/auth/logout")
    assert redeem(icon).status_code == 404
