from playwright.sync_api import expect


def test_the_openapi_page_loads_from_this_server_alone_and_can_try_a_route(page, server):
    page.goto(f"{server.url}/api/docs")
    route = page.locator(".opblock", has=page.locator("[data-path='/api/health']"))
    route.locator(".opblock-summary-control").click()
    route.get_by_role("button", name="Try it out").click()
    route.get_by_role("button", name="Execute").click()
    expect(route.locator(".live-responses-table")).to_contain_text('"status": "ok"')
