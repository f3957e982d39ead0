"""What axe finds wrong with a page."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"


def serious_violations(page, **options):
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE.read_text())  # The CSP would refuse a script tag.
    # Only the violations are fetched: the whole report takes longer to carry than to make.
    run = "options => axe.run(options).then(report => report.violations)"
    violations = page.evaluate(run, {"preload": False, "resultTypes": ["violations"], **options})
    return [
        (violation["id"], node["html"], node["failureSummary"])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
