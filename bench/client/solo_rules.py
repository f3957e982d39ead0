"""The browser's rules on a slow phone: a move with its view on the page, and the workers' jobs.

The network is off once the workers have started. Prints one JSON object as its last line.
"""

import json
import shutil
import subprocess
import tempfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import sync_playwright

from bench import ROOT
from bench.common.figures import spread
from cardhall.engine.values import Json

WEB = ROOT / "web"
CPU_SLOWDOWN = 4
"""Chromium slows only the page, and not its workers."""
ROUNDS = 10
BOARDS = {
    "400 cards": ("memory_match", {"grid_cols": 20, "grid_rows": 20}),
    "240 tiles": ("tray_match", {"difficulty": "expert"}),
    "600 tiles": ("tray_match", {"difficulty": "expert", "tile_count": 600}),
}


def measure(url: str) -> Json:
    with sync_playwright() as playwright:
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        page = playwright.chromium.launch(executable_path=program).new_page()
        page.goto(url)
        page.evaluate("startWorkers()")
        page.context.set_offline(True)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        figures = {}
        for name, (game, config) in BOARDS.items():
            times = page.evaluate("given => play(...given)", [game, config, ROUNDS])
            figures[name] = {f"{what}_ms": spread(each) for what, each in times.items()}
        return figures


def main() -> None:
    with tempfile.TemporaryDirectory() as built:
        build = ["npm", "exec", "--", "vite", "build", "bench", "--outDir", built, "--emptyOutDir"]
        subprocess.run(build, cwd=WEB, check=True)
        files = partial(SimpleHTTPRequestHandler, directory=built)
        with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            print(json.dumps(measure(f"http://127.0.0.1:{server.server_port}")))
            server.shutdown()


if __name__ == "__main__":
    main()
