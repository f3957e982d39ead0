"""How a benchmark reports a sample."""

from statistics import median, quantiles


def spread(values: list[float]) -> dict[str, float]:
    summary = {"median": median(values), "min": min(values), "max": max(values)}
    if len(values) >= 100:
        summary["p99"] = quantiles(values, n=100)[98]
    return {name: round(value, 2) for name, value in summary.items()}
