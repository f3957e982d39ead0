import json

from browser.drivers.offline import allow_worker
from browser.drivers.page import SET_HIDDEN, hearing, part, press, visit
from playwright.sync_api import expect

from support.circles import Family, Person
from support.four_color import action, match_of
from support.staging import stage_table

# Only subscribing needs Google. Each subscription is the next of those that the test has made.
WITHOUT_GOOGLE = """(subscriptions) => {
    const current = () => {
        const { endpoint, ...keys } = subscriptions[localStorage.subscribed] ?? {}
        const unsubscribe = async () => delete localStorage.subscribed
        return endpoint ? { endpoint, toJSON: () => ({ endpoint, keys }), unsubscribe } : null
    }
    PushManager.prototype.getSubscription = async () => current()
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        if (applicationServerKey.length !== 65) throw new TypeError('not a key')
        localStorage.subscribed = localStorage.made = Number(localStorage.made ?? -1) + 1
        return current()
    }
}"""
# Headless Chromium has no screen for notifications, and always says that they are denied.
PERMITTED = """
Object.defineProperty(Notification, 'permission', { value: 'granted' })
Notification.requestPermission = async () => 'granted'
"""
NOTE_SHOWN = """() => {
    self.shown = new Promise((resolve) => {
        registration.showNotification = async (title, its) => resolve([title, its.body, its.data])
    })
}"""
TAP_IT = """path => new Promise((resolve) => {
    clients.openWindow = async (opened) => resolve(opened)
    const parts = { notification: { data: path, close() {} }, waitUntil() {} }
    dispatchEvent(Object.assign(new Event('notificationclick'), parts))
})"""


def deliver(page, origin, notification):
    """Hands it to the real service worker. Gives its title and text, and the page that it opens."""
    worker = page.context.service_workers[-1]
    worker.evaluate(NOTE_SHOWN)
    devtools, found = page.context.new_cdp_session(page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda event: found.append(event))
    devtools.send("ServiceWorker.enable")
    known = hearing(page, lambda: found)[0]["registrations"]
    [registration] = (each for each in known if not each["isDeleted"])
    message = {"origin": origin, "registrationId": registration["registrationId"]}
    devtools.send("ServiceWorker.deliverPushMessage", message | {"data": json.dumps(notification)})
    title, text, path = worker.evaluate("shown")
    return title, text, worker.evaluate(TAP_IT, path)


def test_notifications_follow_their_person_and_reach_the_worker(page, server, push_service):
    family = Family(server, others=())
    staged = stage_table(server.data_dir, match_of("J1"), ["Ann", "Bo", None, None])
    ann, bo = (Person(server, "", token) for token in staged.tokens[:2])
    bo.post("/circles/join", invite=family.invite)
    first, second = push_service.new_browser(), push_service.new_browser()
    subscriptions = json.dumps([first.subscription, second.subscription])
    page.add_init_script(f"({WITHOUT_GOOGLE})({subscriptions})")
    page.add_init_script(PERMITTED)
    allow_worker(page)

    def await_server(key, wanted):
        hearing(page, lambda: bo.get("/push")[key] == wanted)

    visit(page, bo, "/account")
    press(page, "Turn on notifications")
    page.get_by_role("switch", name="Quiet hours").tap()
    page.get_by_label("Until").fill("07:15")
    zone = page.evaluate("Intl.DateTimeFormat().resolvedOptions().timeZone")
    await_server("quiet_hours", {"start": "22:00", "end": "07:15", "zone": zone})
    page.get_by_role("switch", name="Quiet hours").tap()
    await_server("quiet_hours", None)

    first.replies = [(410, {})]
    family.ann.post(f"{family.path}/call")
    shown = deliver(page, server.url, first.next()[0])
    assert shown == ("林家", "Ann is calling everyone to play.", f"/c/{family.id}")

    # The next visit replaces the subscription that has expired, and follows the language.
    await_server("endpoint", None)
    page.evaluate("localStorage['cardhall.language'] = '\"zh-Hans\"'")
    page.goto(f"{server.url}/t/{staged.table_id}")
    part(page, "hand").wait_for()
    await_server("endpoint", second.subscription["endpoint"])
    with page.expect_response("**/hidden"):
        page.evaluate(SET_HIDDEN, True)
    ann.act(ann.get(f"/tables/{staged.table_id}"), action("play J1"))
    assert second.next()[0].items() >= {"kind": "turn", "language": "zh-Hans"}.items()

    # A guest who makes way keeps their token, but their notifications stop.
    page.evaluate("token => localStorage['cardhall.token'] = JSON.stringify(token)", ann.token)
    page.goto(f"{server.url}/account")
    await_server("endpoint", None)
    expect(page.get_by_role("button", name="开启通知")).to_be_visible()
    assert page.evaluate("localStorage.subscribed") is None
