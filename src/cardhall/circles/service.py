"""Carries out a change to a circle, and then tells its tables and its open pages."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Concatenate, ParamSpec

from cardhall.accounts.model import Identity, Transfer
from cardhall.accounts.permits import Permit
from cardhall.circles import changes
from cardhall.circles.model import Circle, Member
from cardhall.circles.ports import Store, Tables
from cardhall.common.notices import Notice, Notices
from cardhall.common.refusals import NotFound, not_member
from cardhall.common.store_errors import StoreUnavailable
from cardhall.common.subscription import Subscription
from cardhall.common.user import User

Details = ParamSpec("Details")


def new_code() -> str:
    return secrets.token_urlsafe(15)


def invite_not_found() -> NotFound:
    return NotFound("invite_not_found", "That link no longer works. Ask a member for a new one.")


class Circles:
    def __init__(
        self, store: Store, tables: Tables, notices: Notices, now: Callable[[], float]
    ) -> None:
        self._store = store
        self._tables = tables
        self._notices = notices
        self._now = now
        self._followed: dict[Subscription, str] = {}

    async def find(self, circle_id: str, user: User) -> Circle:
        """For a member alone."""
        if (circle := await self._store.load(circle_id)) is None:
            raise not_member()
        circle.caller(user.id)
        return circle

    async def create(self, identity: Identity, name: str) -> Circle:
        circle = changes.found(secrets.token_hex(12), name, new_code(), identity.user, self._now())
        await self._store.insert(identity.permit(), circle)
        return circle

    async def join(self, identity: Identity, code: str) -> Circle:
        """By the circle's link, or by one that gives a lost member's place back."""
        if (invitation := await self._store.find_invitation(code)) is None:
            raise invite_not_found()

        def change(circle: Circle) -> Circle:
            # Again, now that the circle is locked: the link may just have been changed or used.
            if circle.invite == code:
                return changes.join(circle, identity.user, self._now())
            lost = circle.find(invitation.lost_id or "")
            if lost is None or lost.recovery_hash != self._store.digest(code):
                raise invite_not_found()
            return changes.recover(circle, lost.user.id, identity.user, self._now())

        joined = await self._apply(identity.permit(), invitation.circle_id, change)
        assert joined
        return joined

    async def change(
        self,
        identity: Identity,
        circle_id: str,
        change: Callable[Concatenate[Circle, Member, Details], Circle],
        *details: Details.args,
        **named: Details.kwargs,
    ) -> Circle:
        def by_caller(circle: Circle) -> Circle:
            return change(circle, circle.caller(identity.user.id), *details, **named)

        changed = await self._apply(identity.permit(), circle_id, by_caller)
        assert changed
        return changed

    async def offer_recovery(self, identity: Identity, circle_id: str, user_id: str) -> Transfer:
        code_hash = self._store.digest(code := new_code())
        await self.change(
            identity, circle_id, changes.offer_recovery, user_id, code_hash, self._now()
        )
        return Transfer(code, changes.RECOVERY_SECONDS)

    async def delete(self, identity: Identity, circle_id: str) -> None:
        def delete(circle: Circle) -> None:
            changes.require_role(circle.caller(identity.user.id), "owner")

        await self._apply(identity.permit(), circle_id, delete)

    async def subscribe(self, circle_id: str, user: User) -> Subscription:
        subscription = Subscription(user.id, self._forget)
        self._followed[subscription] = circle_id  # First, so that a removal meanwhile closes it.
        try:
            await self.find(circle_id, user)
        except BaseException:
            subscription.close()
            raise
        self._notices.attach(circle_id, subscription)
        return subscription

    async def close_outsiders(self, circle_id: str | None = None) -> None:
        """The streams of those who are no longer members, in one circle or in all."""
        by_circle: dict[str, list[Subscription]] = {}
        for subscription, followed in self._followed.items():
            if circle_id in (None, followed):
                by_circle.setdefault(followed, []).append(subscription)
        for each, following in by_circle.items():
            with suppress(StoreUnavailable):
                circle = await self._store.load(each)
                for subscription in following:
                    if not (circle and circle.find(subscription.user_id)):
                        subscription.close()

    def close(self) -> None:
        for subscription in list(self._followed):
            subscription.close()

    async def _apply(
        self, permit: Permit, circle_id: str, change: Callable[[Circle], Circle | None]
    ) -> Circle | None:
        before, after = await self._store.change(permit, circle_id, change)
        if after is None or _user_ids(before) != _user_ids(after):
            await self.close_outsiders(circle_id)
            self._notices.publish(Notice(circle_id, "everything"))
            await self._tables.update_circle(circle_id)
        elif after != before:
            self._notices.publish(Notice(circle_id, "everything"))
        return after

    def _forget(self, subscription: Subscription) -> None:
        del self._followed[subscription]


def _user_ids(circle: Circle) -> set[str]:
    return {member.user.id for member in circle.members}
