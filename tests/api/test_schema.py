import subprocess
import sys
from pathlib import Path

from support.client import Client

SCHEMATHESIS = Path(sys.executable).with_name("schemathesis")


def test_no_request_made_from_the_openapi_schema_gets_a_server_error(server, tmp_path):
    ann = Client(server)
    table = ann.quick_play(pace="instant")["id"]
    # Without a real table, nearly every request would stop at `table_not_found`.
    config = tmp_path / "schemathesis.toml"
    config.write_text(f'[parameters]\n"path.table_id" = "{table}"\n')
    run = subprocess.run(
        [
            *(
                SCHEMATHESIS,
                "--config-file",
                config,
                "run",
                f"{server.url}/api/schema/openapi.json",
            ),
            *("--header", f"Authorization: Bearer {ann.token}"),
            *("--checks", "not_a_server_error,response_schema_conformance"),
            *("--phases", "coverage,fuzzing", "--max-examples", "8", "--seed", "1"),
            # Streams never end, and signing out or deleting would end the run's own token.
            *("--exclude-path-regex", "(realtime|logout|delete)$"),
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout
    assert "request_failed" not in server.log
