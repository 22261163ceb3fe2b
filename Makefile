PYTHON ?= python3
BIN := .venv/bin
NODE := .venv/node/node_modules/.bin
INSTALL := PYTHONWARNINGS=ignore $(BIN)/python -m pip install --quiet --constraint constraints.txt

.PHONY: demo table test test-all coverage lint bench constraints

demo: .venv/installed
	$(BIN)/turnlog demo

table: .venv/installed
	$(BIN)/turnlog serve campaign $(ARGS)

test: .venv/installed-test
	$(BIN)/pytest -n auto -m "not slow" $(ARGS)

test-all: .venv/installed-openapi
	$(BIN)/pytest -n auto $(ARGS)

coverage: .venv/installed-test
	$(BIN)/pytest -n auto -m "not slow" --cov $(ARGS)

lint: .venv/installed-lint .venv/node/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	mkdir -p build/src/turnlog
	for folder in events engine replays table; do ln -sfn ../../../$$folder build/src/turnlog/$$folder; done
	$(BIN)/mypy
	$(BIN)/mypy docs/examples/bot.py docs/examples/house/turnlog_house
	PYTHONPATH=build/src $(BIN)/lint-imports
	$(NODE)/biome ci
	$(NODE)/tsc --project .ci/tsconfig.json

bench: .venv/installed-bench
	$(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/breakdown.py
	$(BIN)/python benchmarks/screens.py
	$(BIN)/python benchmarks/ground.py
	$(BIN)/python benchmarks/tactics.py
	$(BIN)/python benchmarks/page.py
	$(BIN)/python benchmarks/table.py
	$(BIN)/python benchmarks/ground_screens.py
	$(BIN)/python benchmarks/witnessing.py

# Pins the newest versions that go together. Run the tests before committing the result.
constraints: | $(BIN)/python
	$(BIN)/python -m pip install --quiet --dry-run --ignore-installed --report - ".[test,lint,bench,openapi]" \
		| $(BIN)/python .ci/pins.py >constraints.new
	mv constraints.new constraints.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e .
	touch $@

.venv/node/installed: .ci/package.json | $(BIN)/python
	mkdir -p $(@D) && cp $< $(@D) && npm install --prefix $(@D) --no-package-lock --no-audit --no-fund --loglevel=error
	touch $@

.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e ".[test,$*]"
	touch $@
