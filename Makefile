# Each target does its own set-up. All that it needs beforehand is Python 3.11 or newer.

PYTHON ?= python3
HOST ?= $(or $(CARDHALL_HOST),127.0.0.1)
PORT ?= $(or $(CARDHALL_PORT),8090)
# One more than a small machine has cores, since many tests wait on real timers.
TEST_PROCESSES ?= 3

BIN := $(CURDIR)/.venv/bin
# Node.js and npm come from the virtual environment.
NPM := cd web && PATH="$(BIN):$$PATH" npm
INSTALL := "$(BIN)/python" -m pip install --quiet --disable-pip-version-check

RUN_TOOLS := .venv/.run-installed
DEV_TOOLS := .venv/.dev-installed
BENCH_TOOLS := .venv/.bench-installed
PEER_SERVER := bench/boardgame-io/node_modules/.package-lock.json
WEB_TOOLS := web/node_modules/.package-lock.json
CLIENT := src/cardhall/api/static/index.html
API_TYPES := web/src/api/schema.d.ts
CLIENT_SOURCES := $(filter-out $(API_TYPES),$(shell find web -name node_modules -prune -o -type f -print))
SERVER_SOURCES := $(shell find src -name '*.py')

.PHONY: run dev test lint soak bench cluster packages constraints
.PHONY: $(addprefix bench-,engine server evening growth web latency nodes)
.DELETE_ON_ERROR:

run: $(CLIENT)
	@"$(BIN)/cardhall" serve --host $(HOST) --port $(PORT)

dev: $(DEV_TOOLS) $(WEB_TOOLS) $(API_TYPES)
	@"$(BIN)/python" scripts/dev.py $(HOST) $(PORT)

test: lint $(CLIENT) packages
	$(NPM) run --silent test
	"$(BIN)/pytest" --numprocesses $(TEST_PROCESSES) --dist loadfile --no-loadscope-reorder

lint: $(DEV_TOOLS) $(API_TYPES)
	"$(BIN)/ruff" check
	"$(BIN)/ruff" format --check
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"
	$(NPM) run --silent lint
	PATH="$(BIN):$$PATH" web/node_modules/.bin/eslint --config web/eslint.bench.js bench
	$(NPM) run --silent typecheck

soak: $(DEV_TOOLS)
	"$(BIN)/pytest" --numprocesses auto -m soak

bench: $(DEV_TOOLS) $(CLIENT)
	"$(BIN)/python" bench/server_basics.py
	"$(BIN)/python" bench/tray_match.py

bench-engine: $(BENCH_TOOLS)
	@"$(BIN)/python" bench/engine.py

bench-server: $(DEV_TOOLS) $(PEER_SERVER)
	@PATH="$(BIN):$$PATH" "$(BIN)/python" bench/server.py

bench-evening bench-growth: bench-%: $(DEV_TOOLS)
	@"$(BIN)/python" bench/$*.py

bench-web: $(DEV_TOOLS) $(CLIENT) packages
	@"$(BIN)/python" bench/web.py

bench-latency: $(BENCH_TOOLS)
	@"$(BIN)/python" bench/latency.py docs/images/latency.png

bench-nodes: $(DEV_TOOLS) packages
	@PYTHONPATH="scripts:$$PYTHONPATH" "$(BIN)/python" bench/nodes.py

cluster: $(DEV_TOOLS) $(CLIENT) packages
	@"$(BIN)/python" scripts/cluster.py $(PORT)

packages:
	@sh scripts/install_packages.sh

# Pins the newest versions that pyproject.toml allows.
constraints:
	rm -rf .venv && $(PYTHON) -m venv .venv
	$(INSTALL) --editable '.[dev]'
	"$(BIN)/python" -m pip freeze --exclude-editable > constraints.txt

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Cardhall needs Python 3.11 or newer: try make PYTHON=python3.12" >&2; exit 1; }
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

$(RUN_TOOLS): pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(INSTALL) --constraint constraints.txt --editable '.[client]'
	@"$(BIN)/python" -m compileall -q src
	@touch $@

$(DEV_TOOLS): $(RUN_TOOLS)
	$(INSTALL) --constraint constraints.txt --editable '.[dev]'
	@touch $@

$(BENCH_TOOLS): bench/requirements.txt $(DEV_TOOLS)
	$(INSTALL) --constraint constraints.txt --requirement $<
	@touch $@

$(PEER_SERVER): bench/boardgame-io/package-lock.json | $(RUN_TOOLS)
	cd $(<D) && PATH="$(BIN):$$PATH" npm ci --no-audit --no-fund
	@touch $@

$(WEB_TOOLS): web/package-lock.json | $(RUN_TOOLS)
	$(NPM) ci --include=dev --no-audit --no-fund
	@touch $@

$(CLIENT): $(CLIENT_SOURCES) $(WEB_TOOLS) | $(RUN_TOOLS)
	$(NPM) run --silent build

$(API_TYPES): $(SERVER_SOURCES) scripts/api_schema.py $(WEB_TOOLS)
	"$(BIN)/python" scripts/api_schema.py > .venv/openapi.json
	$(NPM) exec -- openapi-typescript ../.venv/openapi.json --empty-objects-unknown --output ../$@
