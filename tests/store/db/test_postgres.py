from urllib.parse import quote

from sqlalchemy import text

from cardhall.store.db.postgres import postgres_engine


def session_of(url, *names):
    engine = postgres_engine(url)
    try:
        with engine.connect() as connection:
            given = connection.connection.driver_connection.info.get_parameters()
            return [connection.scalar(text(f"SHOW {name}")) for name in names], given
    finally:
        engine.dispose()


def test_the_server_drops_a_dead_hosts_connection_within_ten_seconds(postgres):
    names = (f"tcp_keepalives_{name}" for name in ("idle", "interval", "count"))
    (idle, interval, count), _ = session_of(postgres.url(), *names)
    assert 0 < int(idle) + int(interval) * int(count) <= 10


def test_a_urls_own_options_are_kept_but_cannot_make_a_commit_unsafe(postgres):
    options = quote("-c search_path=family -c lock_timeout=7s -c synchronous_commit=off")
    url = f"{postgres.url()}?options={options}&connect_timeout=21"
    names = "search_path", "lock_timeout", "synchronous_commit", "tcp_keepalives_idle"
    shown, given = session_of(url, *names)
    assert shown == ["family", "7s", "on", "5"]
    assert given["connect_timeout"] == "21"
