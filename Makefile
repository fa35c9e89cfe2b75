PYTHON ?= python3
BIN := .venv/bin
SOURCES := pyproject.toml constraints.txt

.PHONY: run share test lint catalogue bench

run: .venv/to-run
	$(BIN)/cantina serve $(ARGS)

share: .venv/to-run
	$(BIN)/cantina serve --share $(ARGS)

# The accessibility tests need axe-core, which npm fetches.
test: .venv/to-test $(if $(shell command -v npm),node_modules/.installed)
	$(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal -rs $(ARGS)

lint: .venv/to-test node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tools.check_text
	$(BIN)/python -m tools.catalogue --check
	$(BIN)/python -m tools.browser_types
	node_modules/.bin/tsc
	node_modules/.bin/biome ci

catalogue: .venv/to-test node_modules/.installed
	$(BIN)/python -m tools.catalogue

bench: .venv/to-test bench/boardgame/node_modules/.installed
	$(BIN)/python -m bench.server $(ARGS)
	$(if $(ARGS),,$(BIN)/python -m bench.visit && $(BIN)/python -m bench.taps)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Cantina needs Python 3.11 or later. Name one with: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/to-run: $(SOURCES) | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	touch $@

.venv/to-test: $(SOURCES) | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@ .venv/to-run

node_modules/.installed: package.json
	npm install --no-audit --no-fund
	touch $@

bench/boardgame/node_modules/.installed: bench/boardgame/package.json
	cd bench/boardgame && npm install --no-audit --no-fund --no-package-lock
	touch $@
