"""A circle's members, talk and ledger are the same through every node."""

import pytest
from websockets.exceptions import ConnectionClosed

from support.circles import Family, Person, play_round
from support.client import next_notice, received
from support.waiting import eventually


def test_a_circle_through_three_nodes_and_a_removal_while_redis_is_down(cluster):
    family = Family(cluster.nodes[0])
    ann, bo, cy = (
        Person(node, "", each.token)
        for node, each in zip(cluster.nodes, (family.ann, family.bo, family.cy), strict=True)
    )
    table = family.table(ann, config={"dealer_index": 0})  # Or bots might end the round at once.
    table_id = table.removeprefix("/tables/")
    eventually(lambda: cy.http.get(table).is_success and bo.http.get(table).is_success)
    with (
        cy.socket(f"{table_id}&notices=true") as watching,
        cy.socket("", f"{family.path}/ws") as home,
    ):
        next_notice(watching, "everything"), received(home)
        bo.post(f"{table}/chat", text="hello")
        # A node that has lost Redis may not know that its reader has been removed.
        assert next_notice(watching, "chat")["message"] is None
        ann.post(f"{table}/chat", text="again")
        assert [each["text"] for each in cy.get(f"{table}/chat?after=0")] == ["hello", "again"]
        assert cy.get(f"{table}/chat/state")["unread"] == 2
        deltas = play_round(table, ann)["deltas"]
        next_notice(home, "ledger")
    assert family.points(viewer=bo) == {"Ann": deltas[0]}

    at_owner = Person(cluster.nodes[0], "", cy.token)
    ann.post(f"{family.path}/role", user_id=bo.id, role="co_owner")
    with at_owner.socket(table_id) as watching, at_owner.socket("", f"{family.path}/ws") as home:
        received(watching), received(home)
        cluster.redis.crash()
        bo.post(f"{family.path}/remove-member", user_id=cy.id)
        for socket in (watching, home):
            with pytest.raises(ConnectionClosed):  # noqa: PT012
                while True:
                    received(socket)
    assert at_owner.http.get(table).status_code == 403
