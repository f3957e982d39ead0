"""One table of a Cardhall server, through its public API. It outlasts a lost link or a restart."""

import json
import ssl
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

RETRY_SECONDS = 1
TIMEOUT_SECONDS = 10
TRY_AGAIN = (408, 429, 502, 503, 504)

Json = dict[str, Any]


class Refused(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Unreachable(Exception):
    def __init__(self, cause: object, wait: float = RETRY_SECONDS) -> None:
        super().__init__(str(cause) or "no reply")
        self.wait = wait


class TableClient:
    def __init__(self, origin: str, table_id: str, say: Callable[[str], None]) -> None:
        self.table_id = table_id
        self.path = f"/tables/{table_id}"
        self._socket_url = f"ws{origin.removeprefix('http')}/api/ws?table_id={table_id}"
        self._http = httpx.Client(
            base_url=f"{origin}/api",
            timeout=TIMEOUT_SECONDS,
            verify=ssl.create_default_context(),
            trust_env=False,
        )
        self._say = say
        self._is_cut_off = False

    def sign_in(self, name: str) -> str:
        """Gives the new user's id. The table's id is the invitation, where one is needed."""
        session = self.send_once("POST", "/auth/bot", username=name, invitation=self.table_id)
        self._http.headers["Authorization"] = f"Bearer {session['token']}"
        return str(session["user"]["id"])

    def send(self, method: str, path: str, **fields: Any) -> Json:
        """Every request of a bot's is safe to repeat: an action has its `request_id`."""
        while True:
            try:
                return self.send_once(method, path, **fields)
            except Unreachable as error:
                time.sleep(error.wait)

    def send_once(self, method: str, path: str, **fields: Any) -> Json:
        query, body = (fields, None) if method == "GET" else (None, fields)
        try:
            reply = self._http.request(method, path, params=query, json=body)
        except httpx.HTTPError as error:
            raise Unreachable(error) from None
        if reply.status_code in TRY_AGAIN:
            wait = reply.headers.get("Retry-After", "")
            raise Unreachable(reply.reason_phrase, int(wait) if wait.isdecimal() else RETRY_SECONDS)
        try:
            answer: Json = reply.json()
            if reply.is_success:
                return answer
            raise Refused(answer["error"]["code"], answer["error"]["message"])
        except (ValueError, LookupError, TypeError):
            raise Refused("", f"The reply ({reply.status_code}) is not Cardhall's.") from None

    def snapshots(self) -> Iterator[Json]:
        """For ever. One that is already out of date is skipped."""
        while True:
            with suppress(OSError, WebSocketException):
                yield from self._snapshots_of_one_connection()
            if not self._is_cut_off:
                self._say("The connection is lost. Trying again.")
            self._is_cut_off = True
            time.sleep(RETRY_SECONDS)

    def _snapshots_of_one_connection(self) -> Iterator[Json]:
        # With no limit on the queue, pings are answered however long the bot thinks.
        with connect(
            self._socket_url,
            additional_headers={"Authorization": self._http.headers["Authorization"]},
            proxy=None,
            ping_interval=5,
            ping_timeout=5,
            close_timeout=1,
            max_queue=None,
            max_size=None,
        ) as socket:
            while True:
                latest = socket.recv()
                with suppress(TimeoutError, WebSocketException):
                    while True:
                        latest = socket.recv(timeout=0)
                message = json.loads(latest)
                if message["type"] == "error" and message["status"] not in TRY_AGAIN:
                    raise Refused(message["error"]["code"], message["error"]["message"])
                if message["type"] == "snapshot":
                    if self._is_cut_off:
                        self._say("Connected again.")
                    self._is_cut_off = False
                    yield message["snapshot"]
