"""How a benchmark reports a sample."""

from statistics import median, quantiles


def spread(values: list[float]) -> dict[str, float]:
    summary = {"median": median(values), "min": min(values), "max": max(values)}
    if len(values) >= 100:
        summary["p99"] = quantiles(values, n=100)[98]
    return {name: round(value, 2) for name, value in summary.items()}


def ratios(name: str, above: list[float], below: list[float]) -> dict[str, object]:
    """Of runs that were made side by side: the median under `name`, and the range."""
    each = spread([a / b for a, b in zip(above, below, strict=True)])
    return {name: each["median"], f"{name}_range": [each["min"], each["max"]]}
