import io

from browser.drivers.page import button, part, press, store, visit
from browser.drivers.people import IN_WECHAT, IPHONE, LAPTOP, on_another_device, sign_in
from browser.drivers.tables import create_table
from PIL import Image
from playwright.sync_api import expect

from support.client import Client


def save(page, fields):
    for label, text in fields.items():
        page.get_by_label(label, exact=True).fill(text)
    button(page, "Save").tap()
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_guest_adds_a_password_and_finds_their_table_after_signing_out(page, server, complaints):
    guest = Client(server)
    create_table(guest, name="Kept for me")
    visit(page, guest, "/account")
    sheet = page.get_by_role("dialog")
    button(page, "Change name").tap()
    save(page, {"Name": "Granny Wu"})
    button(page, "Sign out").tap()
    expect(sheet).to_contain_text("stays on this browser")
    button(sheet, "Add a password").tap()
    save(page, {"New password": "first secret"})
    button(page, "Change password").tap()
    save(page, {"Current password": "first secret", "New password": "second secret"})

    other_tab = page.context.new_page()
    other_tab.goto(f"{server.url}/account")
    expect(part(other_tab, "my-name")).to_have_text("Granny Wu")
    button(page, "Sign out").tap()
    button(sheet, "Sign out").tap()
    expect(part(other_tab, "name-gate")).to_be_visible()
    expect(page.locator("[data-test=kept-guests], [data-test=signed-out]")).to_have_count(0)

    button(page, "I have a password").tap()
    sign_in(page, "Granny Wu", "first secret")
    expect(page.get_by_text("do not match")).to_be_visible()
    sign_in(page, "Granny Wu", "second secret")
    expect(page.get_by_role("region", name="Your tables")).to_contain_text("Kept for me")
    expect(part(other_tab, "my-name")).to_have_text("Granny Wu")
    complaints.excuse_refusals(401, 403)


def test_a_picture_is_uploaded_refused_or_removed(page, server, complaints):
    def upload(content):
        file = {"name": "me.png", "mimeType": "image/png", "buffer": content}
        page.get_by_label("Choose a picture").set_input_files(file)

    visit(page, Client(server), "/account")
    upload(b"not a picture")
    expect(page.get_by_text("not a picture we can use")).to_be_visible()
    png = io.BytesIO()
    Image.new("RGB", (300, 200), "teal").save(png, "PNG")
    upload(png.getvalue())
    expect(page.locator(".avatar img")).to_have_js_property("naturalWidth", 192)
    button(page, "Remove picture").tap()
    expect(page.locator(".avatar")).to_have_text("A")
    complaints.excuse_refusals(400)


def test_a_player_moves_out_of_wechat_seat_and_all(new_phone, page, server, complaints):
    ann = Client(server)
    table = create_table(ann)
    wechat = new_phone()
    wechat.add_init_script(IN_WECHAT)
    store(wechat, "largeType", True)
    visit(wechat, ann, f"/t/{table}")
    button(wechat, "Move to another device").tap()
    button(wechat, "Make my link").tap()
    wechat.get_by_role("link", name="Move out of WeChat").tap()
    expect(wechat.get_by_text("Open in Browser")).to_be_visible()
    expect(wechat.get_by_text("Do not send this page")).to_be_visible()
    link = wechat.url

    visit(page, Client(server, name="Bo"), link.removeprefix(server.url))
    expect(page.get_by_text("stays on this browser")).to_contain_text("Bo")
    button(page, "Move me here").tap()
    expect(page).to_have_url(f"{server.url}/t/{table}")
    expect(page.locator("[data-seat].mine")).to_contain_text("Ann")
    expect(page.locator("html.large-type")).to_be_attached()

    page.goto(link)
    button(page, "Move me here").tap()
    expect(page.get_by_text("has been used")).to_be_visible()
    complaints.excuse_refusals(404)


def test_a_guest_signs_other_devices_out_and_each_is_told(new_phone, page, server, complaints):
    first = Client(server)
    laptop, phone = on_another_device(first, LAPTOP), on_another_device(first, IPHONE)
    other = new_phone()
    visit(other, phone, "/lobby")
    visit(page, laptop, "/account")
    press(page, "Signed-in devices")
    devices = part(page, "device")
    labels = ["Windows · Chrome", "iPhone · WeChat", "Unknown device"]
    expect(devices.get_by_role("heading")).to_have_text(labels)
    expect(devices.first).to_contain_text("This one")

    button(devices.nth(1), "Sign out").tap()
    press(page, "Sign out now")
    expect(devices).to_have_count(2)
    expect(part(other, "signed-out")).to_contain_text("from another device")
    other.goto(server.url)
    expect(part(other, "signed-out")).to_be_visible()
    expect(part(other, "kept-guests")).to_have_count(0)
    assert first.http.get("/auth/me").status_code == 200

    press(page, "Sign out all the others", "Sign out now")
    expect(page.get_by_text("No other device is signed in")).to_be_visible()
    assert first.http.get("/auth/me").status_code == 401
    complaints.excuse_refusals(401)
