import base64
import io

import pytest
from PIL import Image

import cardhall
from support.client import Client, assert_refused
from support.commands import succeeds
from support.four_color import Greedy, play_out
from support.staging import stage_table
from support.stored import contents
from support.waiting import eventually

NAME, PASSWORD = "Forgettable 阿明", "oolong tea"


@pytest.fixture
def ann(server):
    """With a picture, a best result, and a table with Bo that is in its second round."""
    played = play_out(cardhall.Match("four_color", seed=3), [Greedy()] * 4)
    staged = stage_table(server.data_dir, played, ["Ann", "Bo", None, None])
    ann, bo = (Client(server, token) for token in staged.tokens[:2])
    ann.bo, ann.shared = bo, f"/tables/{staged.table_id}"
    ann.post("/auth/register", username=NAME, password=PASSWORD)
    Image.new("RGB", (9, 9), "red").save(picture := io.BytesIO(), "PNG")
    ann.avatar = ann.http.post("/auth/avatar", content=picture.getvalue()).json()["avatar"]
    for client in (ann, bo):
        client.post(f"{ann.shared}/ready")
    config = {"grid_cols": 2, "grid_rows": 1, "faces": [NAME]}
    ann.solo = (
        "/tables/" + ann.post("/tables/create", game="memory_match", name=NAME, config=config)["id"]
    )
    shown = ann.post(f"{ann.solo}/start")
    for _ in range(2):
        shown = ann.act(shown, shown["view"]["legal_actions"][0])
    return ann


def test_an_export_has_ones_own_things_and_finished_rounds_but_no_secret(ann):
    saved = [ann.post("/rules", game="four_color", name=name, config={}) for name in "AB"]
    reply = ann.http.get("/auth/export")
    exported = reply.json()
    assert sorted(exported["rules"], key=lambda rules: rules["name"]) == saved
    assert exported["account"] == ann.get("/auth/me")
    assert exported["bests"] == ann.get("/bests") != []
    assert base64.b64decode(exported["picture"]) == ann.http.get(f"/avatars/{ann.avatar}").content
    assert [table["records"] for table in exported["tables"]] == [
        [ann.get(f"{path}/rounds/1/record")] for path in (ann.solo, ann.shared)
    ]
    solo, shared = (table["own_rounds"] for table in exported["tables"])
    assert [(each["round_number"], each["won"]) for each in solo] == [(1, True)]
    [result] = [each["result"] for each in ann.get(f"{ann.shared}/rounds")]
    assert [each["score_change"] for each in shared] == [result["deltas"][0]]
    assert "argon2" not in reply.text
    assert Client(ann.server).get("/auth/export")["tables"] == []


def test_deleting_leaves_nothing_of_a_user_and_all_of_anothers_history(ann, server):
    ann.quick_play(name=NAME), ann.post("/tables/create", game="four_color", name=NAME)
    bo, record = ann.bo, ann.bo.get(f"{ann.shared}/rounds/1/record")
    assert_refused(ann.http.post("/auth/delete", json={}), 403, "wrong_password")
    ann.post("/auth/delete", password=PASSWORD)

    assert_refused(ann.http.get("/auth/me"), 401, "unauthorized")
    assert_refused(bo.http.get(ann.solo), 404, "table_not_found")
    stored = contents(server.data_dir / "cardhall.db")
    assert "Forgettable" not in str(stored).title()
    files = list(server.data_dir.glob("cardhall.db*"))  # They are wiped once nothing is reading.
    eventually(lambda: not [file for file in files if b"orgettable" in file.read_bytes()])
    assert "argon2" not in str(stored)
    assert (stored["avatars"], stored["best_results"], len(stored["tables"])) == ([], [], 1)

    shown = bo.get(ann.shared)
    assert (shown["seats"][0]["user"]["username"], shown["seats"][0]["autoplay"]) == ("", True)
    assert shown["owner_id"] == bo.get("/auth/me")["id"]
    assert bo.get(f"{ann.shared}/rounds/1/replay")["record"] == record
    assert [table["id"] for table in bo.get("/history")] == [shown["id"]]
    assert "Each agrees" in succeeds("audit", "--data", server.data_dir)
    assert bo.post("/auth/register", username=NAME, password=PASSWORD)["has_password"]
    assert server.log == ""


def test_a_finished_table_that_is_in_memory_forgets_a_deleted_guests_name(ann):
    ann.post(f"{ann.shared}/end")
    ann.bo.post("/auth/delete")
    assert ann.get(ann.shared)["seats"][1]["user"]["username"] == ""


def test_a_table_forgets_the_name_of_someone_who_only_asked_for_a_seat_or_was_removed(ann):
    eve, waiting = Client(ann.server, name="Eve"), ann.post("/tables/create", game="four_color")
    paths = ann.shared, f"/tables/{waiting['id']}"
    eve.post(f"{ann.shared}/request-seat", seat_index=1), eve.post(f"{paths[1]}/join")
    ann.post(f"{paths[1]}/remove-player", seat_index=1)
    eve.post("/auth/rename", username="Evelyn")
    assert all("Evelyn" in str(ann.get(path)) for path in paths)
    eve.post("/auth/delete")
    assert not any("Eve" in str(ann.get(path)) for path in paths)


def test_an_upload_in_flight_does_not_undo_a_deletion(ann, server):
    Image.new("RGB", (9, 9), "blue").save(picture := io.BytesIO(), "PNG")
    user_id = ann.bo.get("/auth/me")["id"]

    def slowly():
        yield picture.getvalue()[:20]
        Client(server, ann.bo.token).post("/auth/delete")
        yield picture.getvalue()[20:]

    assert_refused(ann.bo.http.post("/auth/avatar", content=slowly()), 401, "unauthorized")
    assert user_id not in str(contents(server.data_dir / "cardhall.db")["avatars"])
