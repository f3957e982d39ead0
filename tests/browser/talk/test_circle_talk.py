from browser.drivers.page import button, part, press, visit
from browser.drivers.talk import field, texts, write
from playwright.sync_api import expect

from support.circles import Family
from support.waiting import eventually

ENTER_OF_AN_INPUT_METHOD = {"key": "Enter", "keyCode": 229}


def test_talk_is_paged_sent_once_and_caught_up_and_its_owner_keeps_order(page, server, complaints):
    family = Family(server, others=("Bo",))
    ann, bo, chat = family.ann, family.bo, f"{family.path}/chat"
    said = [f"<b>{n}</b>" for n in range(55)]
    ids = [bo.post(chat, text=text)["id"] for text in said]
    ann.post(f"{chat}/read", id=ids[20])

    # It opens at the first unread message, and the mark goes once the last has been seen.
    visit(page, ann, f"/c/{family.id}")
    expect(part(part(page, "talk-card"), "unread")).to_have_text("34")
    page.get_by_role("link", name="Open the talk").tap()
    expect(texts(page)).to_have_text(said[5:])
    expect(page.get_by_text(said[21])).to_be_in_viewport()
    press(page, "Show earlier ones")
    expect(texts(page)).to_have_text(said)
    expect(page.get_by_text(said[5])).to_be_in_viewport()
    press(page, "34 unread ↓")
    eventually(lambda: ann.get(f"{chat}/state")["unread"] == 0)

    field(page).fill("吃饭")
    field(page).dispatch_event("keydown", ENTER_OF_AN_INPUT_METHOD)
    page.reload()
    expect(field(page)).to_have_value("吃饭")

    # The message is stored, but its reply is lost.
    page.route("**/chat", lambda route: (route.fetch(), route.abort()), times=1)
    press(page, "Send")
    expect(texts(page).last).to_have_text("吃饭")
    expect(part(page, "outgoing")).to_have_count(0)

    page.context.set_offline(True)
    write(page, "Anyone there?")
    expect(part(page, "outgoing")).to_contain_text("Not sent")
    bo.post(f"{chat}/delete", id=ids[-1])
    bo.post(chat, text="Yes")
    page.context.set_offline(False)
    expected = [*said[5:-1], "吃饭", "Yes", "Anyone there?"]
    expect(texts(page)).to_have_text(expected)
    expect(texts(page).last).to_be_in_viewport()
    assert [each["text"] for each in ann.get(f"{chat}?after={ids[-1]}")] == expected[-3:]
    complaints.excuse_lost_requests()

    bo.post(f"{family.path}/call")
    expect(part(page, "arrival")).to_contain_text("Come and play")
    his = part(page, "message").filter(has_text="Yes")
    button(his, "More for this message").tap()
    his.get_by_role("button", name="Mute").tap()
    expect(part(page, "muted")).to_contain_text("Bo")
    assert bo.http.post(chat, json={"text": "But"}).status_code == 403
    button(his, "More for this message").tap()
    press(page, "Delete for everyone", "Unmute")
    expect(his).to_have_count(0)
    expect(part(page, "muted")).to_have_count(0)
    bo.post(chat, text="Sorry")
    expect(texts(page).last).to_have_text("Sorry")
