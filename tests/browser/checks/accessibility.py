"""What axe finds wrong with a page."""

from pathlib import Path

AXE = Path(__file__).parents[3] / "web/node_modules/axe-core/axe.min.js"
# Only the violations are fetched: the whole report takes longer to carry than to make.
# Rules whose findings are never serious are not run.
RUN = """async (options) => {
    document.documentElement.toggleAttribute('data-painted', true)
    const mild = axe._audit.rules.filter(({ impact }) => ['minor', 'moderate'].includes(impact))
    const rules = Object.fromEntries(mild.map(({ id }) => [id, { enabled: false }]))
    const { violations } = await axe.run({ rules, ...options })
    document.documentElement.toggleAttribute('data-painted', false)
    return violations
}"""
THEMES = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}
"""A theme changes only colours, so the second needs only the rules that look at them."""


def serious_violations(page, **options):
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE.read_text())  # The CSP would refuse a script tag.
    options = {"preload": False, "resultTypes": ["violations"], **options}
    return [
        (violation["id"], node["html"], node["failureSummary"])
        for violation in page.evaluate(RUN, options)
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def assert_accessible_in_both_themes(page):
    for theme, rules in THEMES.items():
        page.emulate_media(color_scheme=theme)
        page.locator(f"html[data-theme={theme}]").wait_for(state="attached")
        violations = serious_violations(page, **rules)
        assert violations == [], (theme, violations)
