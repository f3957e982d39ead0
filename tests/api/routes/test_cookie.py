import httpx
import pytest

from support.client import Client, assert_refused, received

OURS = {"X-Cardhall": "1"}


@pytest.fixture
def browser(shared_server):
    with httpx.Client(base_url=f"{shared_server.url}/api", headers=OURS) as http:
        yield http


def restored(browser):
    found = browser.post("/auth/cookie/restore").json()
    return found["current"] and found["current"]["token"], [s["token"] for s in found["kept"]]


def test_a_browser_gets_back_the_sign_ins_that_still_hold(ann, browser):
    bo, cy = (Client(ann.server, name=name) for name in ("Bo", "Cy"))
    assert restored(browser) == (None, [])
    browser.post("/auth/cookie", json={"token": ann.token, "kept_tokens": [bo.token, cy.token]})
    assert restored(browser) == (ann.token, [bo.token, cy.token])
    assert browser.post("/auth/cookie/restore").json()["current"]["user"] == ann.get("/auth/me")
    ann.post("/auth/logout"), bo.post("/auth/delete")
    assert restored(browser) == (None, [cy.token])
    browser.post("/auth/cookie", json={"kept_tokens": [cy.token]})
    assert restored(browser) == (None, [cy.token])
    browser.post("/auth/cookie", json={})
    assert not browser.cookies


def test_settings_are_kept_beside_a_token_and_never_alone(ann, browser):
    browser.post("/auth/cookie", json={"token": ann.token, "settings": "zh-Hans.1"})
    assert restored(browser) == (ann.token, [])
    assert browser.post("/auth/cookie/restore").json()["settings"] == "zh-Hans.1"
    assert_refused(browser.post("/auth/cookie", json={"settings": "a; b"}), 400, "invalid_request")
    browser.post("/auth/cookie", json={"settings": "zh-Hans.1"})
    assert not browser.cookies


@pytest.mark.parametrize(
    ("headers", "is_secure"),
    [({}, False), ({"Origin": "https://a.example"}, True), ({"X-Forwarded-Proto": "https"}, True)],
)
def test_scripts_and_other_sites_cannot_have_it(ann, browser, headers, is_secure):
    reply = browser.post("/auth/cookie", json={"token": ann.token}, headers=headers)
    attributes = set(reply.headers["set-cookie"].lower().split("; "))
    assert {"httponly", "samesite=strict", "path=/api/auth/cookie"} <= attributes
    assert f"max-age={400 * 24 * 3600}" in attributes
    assert ("secure" in attributes) == is_secure


@pytest.mark.parametrize("path", ["/auth/cookie", "/auth/cookie/restore"])
@pytest.mark.parametrize(
    "headers", [{}, *(OURS | {"Sec-Fetch-Site": site} for site in ("cross-site", "same-site"))]
)
def test_a_request_from_another_site_is_refused(ann, path, headers):
    headers = headers | {"Cookie": f"cardhall={ann.token}"}
    reply = httpx.post(f"{ann.server.url}/api{path}", json={}, headers=headers)
    assert_refused(reply, 403, "forbidden")
    assert "set-cookie" not in reply.headers


def test_it_signs_in_no_other_request_and_no_socket(ann):
    cookie = {"Cookie": f"cardhall={ann.token}", **OURS}
    assert_refused(httpx.get(f"{ann.server.url}/api/auth/me", headers=cookie), 401, "unauthorized")
    with ann.socket("", "/lobby/ws", additional_headers=cookie, origin="https://a.example") as link:
        link.send('{"type": "ping"}')
        assert received(link)["error"]["code"] == "unauthorized"


def test_it_keeps_twenty_guests(ann, browser):
    browser.post("/auth/cookie", json={"kept_tokens": [ann.token] * 20})
    assert restored(browser) == (None, [ann.token] * 20)
    too_many = browser.post("/auth/cookie", json={"kept_tokens": [ann.token] * 21})
    assert_refused(too_many, 400, "invalid_request")
