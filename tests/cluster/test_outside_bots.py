"""An outside bot asks, sits and reads its views through a node that does not have the table."""

from support.client import Client


def test_a_bot_plays_through_another_node(cluster):
    first, second, third = cluster.nodes
    owner = Client(first)
    bot = Client(second, Client(third).post("/auth/bot", username="Deep")["token"])
    config = {"first_player_index": 1}
    table = owner.post("/tables/create", game="memory_match", seats=2, config=config)["id"]
    path = f"/tables/{table}"
    owner.get(path)
    [asked] = bot.post(f"{path}/request-bot-seat")["bot_requests"]
    Client(third, owner.token).post(
        f"{path}/answer-bot-request", user_id=asked["user"]["id"], accept=True
    )
    owner.post(f"{path}/start")
    dealt = bot.get(path)
    flipped = bot.act(dealt, dealt["view"]["legal_actions"][0])
    assert bot.get(f"{path}/rounds/1/views?seat=1") == {
        "views": [dealt["view"], flipped["view"]],
        "step": flipped["step"],
    }
    assert bot.http.get(f"{path}/rounds/1/views?seat=0").status_code == 403
