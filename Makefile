# Each target does its own set-up. All that it needs beforehand is Python 3.11 or newer.

PYTHON ?= python3
HOST ?= $(or $(CARDHALL_HOST),127.0.0.1)
PORT ?= $(or $(CARDHALL_PORT),8090)
# Twice a small machine's cores, since many tests wait on real timers or on the disk.
TEST_PROCESSES ?= 4
# How long `make soak` runs before it stops.
MINUTES ?= 20

BIN := $(CURDIR)/.venv/bin
# Node.js and npm come from the virtual environment.
NPM := cd web && PATH="$(BIN):$$PATH" npm
SLOW_TO_COLLECT := --ignore tests/browser --ignore tests/other_browsers
PYTEST := "$(BIN)/pytest"
INSTALL := "$(BIN)/python" -m pip install --quiet --disable-pip-version-check

RUN_TOOLS := .venv/.run-installed
DEV_TOOLS := .venv/.dev-installed
BENCH_TOOLS := .venv/.bench-installed
PEER_SERVERS := $(patsubst %,bench/peers/%/node_modules/.package-lock.json,boardgame-io colyseus)
WEB_TOOLS := web/node_modules/.package-lock.json
CLIENT := src/cardhall/api/static/index.html
API_TYPES := web/src/shared/api/schema.d.ts
CLIENT_SOURCES := $(filter-out $(API_TYPES),$(shell find web \( -name node_modules -o -name .cache \) -prune -o -type f -print))
SERVER_SOURCES := $(shell find src -name '*.py')

.PHONY: run dev check test test-fast test-web lint lint-python lint-web soak bench cluster packages constraints
.PHONY: $(addprefix bench-,engine rl server evening growth pace patches web generic solo-rules latency nodes)
.DELETE_ON_ERROR:
# The tests start hundreds of processes, and each would compile every module again.
unexport PYTHONDONTWRITEBYTECODE

run: $(CLIENT)
	@"$(BIN)/cardhall" serve --host $(HOST) --port $(PORT)

dev: $(DEV_TOOLS) $(WEB_TOOLS) $(API_TYPES)
	@"$(BIN)/python" scripts/dev.py $(HOST) $(PORT)

check: $(DEV_TOOLS) $(CLIENT)
	@$(MAKE) --no-print-directory --jobs 2 test-fast lint test-web

test: $(DEV_TOOLS) $(WEB_TOOLS) packages
	@$(MAKE) --no-print-directory --jobs 2 lint test-web $(CLIENT)
	$(PYTEST) --numprocesses $(TEST_PROCESSES) --dist loadfile --no-loadscope-reorder

test-fast: $(DEV_TOOLS) $(CLIENT)
	$(PYTEST) --quiet --numprocesses 2 --dist loadfile -m 'not slow and not soak' $(SLOW_TO_COLLECT)

# Vitest runs Python too, for the cases that hold the browser's rules to it.
test-web: $(WEB_TOOLS) $(RUN_TOOLS)
	$(NPM) run --silent test

lint: lint-web lint-python

lint-python: $(DEV_TOOLS)
	"$(BIN)/ruff" check
	"$(BIN)/ruff" format --check
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"

lint-web: $(API_TYPES) $(CLIENT)
	$(NPM) run --silent lint
	PATH="$(BIN):$$PATH" web/node_modules/.bin/eslint --config web/eslint.bench.js bench
	$(NPM) run --silent typecheck

soak: $(DEV_TOOLS) $(CLIENT)
	@sh scripts/install_packages.sh soak
	PYTHONPATH=tests $(PYTEST) --numprocesses auto -m soak -p support.soak --minutes $(MINUTES)

bench: $(DEV_TOOLS) $(CLIENT)
	"$(BIN)/python" -m bench.server.basics
	"$(BIN)/python" -m bench.games.tray_match
	"$(BIN)/python" -m bench.server.word_lists

bench-engine bench-rl: bench-%: $(BENCH_TOOLS)
	@"$(BIN)/python" -m bench.games.$*

bench-server: $(DEV_TOOLS) $(PEER_SERVERS)
	@PATH="$(BIN):$$PATH" "$(BIN)/python" -m bench.server.action_cost

bench-evening bench-growth bench-pace bench-patches: bench-%: $(DEV_TOOLS)
	@"$(BIN)/python" -m bench.server.$*

bench-web: $(DEV_TOOLS) $(CLIENT) packages
	@"$(BIN)/python" -m bench.client.offline
	@"$(BIN)/python" -m bench.client.web

bench-generic: $(DEV_TOOLS) $(CLIENT) packages
	@"$(BIN)/python" -m bench.client.generic

bench-solo-rules: $(DEV_TOOLS) $(WEB_TOOLS) packages
	@PATH="$(BIN):$$PATH" "$(BIN)/python" -m bench.client.solo_rules

bench-latency: $(BENCH_TOOLS)
	@"$(BIN)/python" -m bench.server.latency docs/images/latency.png

bench-nodes: $(DEV_TOOLS) packages
	@PYTHONPATH="scripts:$$PYTHONPATH" "$(BIN)/python" -m bench.server.nodes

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

$(PEER_SERVERS): %/node_modules/.package-lock.json: %/package-lock.json | $(RUN_TOOLS)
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
