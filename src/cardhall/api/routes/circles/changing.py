"""What every route that changes a circle does."""

from collections.abc import Callable
from typing import Concatenate

from cardhall.accounts.model import Identity
from cardhall.api.services import Services
from cardhall.circles.model import Circle, Member
from cardhall.circles.service import Details
from cardhall.circles.view import CircleView, view_of


async def changed(
    services: Services,
    identity: Identity,
    circle_id: str,
    change: Callable[Concatenate[Circle, Member, Details], Circle],
    *details: Details.args,
    **named: Details.kwargs,
) -> CircleView:
    await services.limits.circle_changes_by_user.spend(identity.user.id)
    circle = await services.circles.change(identity, circle_id, change, *details, **named)
    return view_of(circle, identity.user.id, services.clock.now())
