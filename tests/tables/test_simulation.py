import pytest
from structlog.testing import capture_logs

from support.simulation import Simulation

pytestmark = pytest.mark.anyio


async def simulated(seed):
    simulation = Simulation(seed)
    try:
        with capture_logs() as logs:
            await simulation.run()
        assert logs == []
    except Exception as error:
        error.add_note(f"Simulation seed: {seed}")
        raise
    return simulation


@pytest.mark.parametrize(
    "seeds",
    [
        range(10),
        pytest.param(range(10, 200), marks=pytest.mark.slow),
        *(pytest.param(range(n, n + 200), marks=pytest.mark.soak) for n in range(0, 10_000, 200)),
    ],
    ids=str,
)
async def test_nothing_acknowledged_is_lost_and_every_view_is_one_of_the_log(seeds):
    runs = [(len(run.acknowledged), run.events, len(run.results)) async for run in each(seeds)]
    acknowledged, events, rounds = map(sum, zip(*runs, strict=True))
    assert acknowledged > 10 * len(seeds), "the simulation hardly plays"
    assert events > acknowledged
    assert rounds >= len(seeds) // 20, "hardly a round reaches the ledger"


async def each(seeds):
    for seed in seeds:
        yield await simulated(seed)


async def test_a_seed_repeats_exactly():
    async def story():
        log = await (await simulated(7)).rig.log()
        return [(row.action_type, row.action_data, row.request_id, row.created_at) for row in log]

    assert await story() == await story()
