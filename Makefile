PYTHON ?= python3
BIN := .venv/bin
HOST ?= 127.0.0.1
PORT ?= 8501

BENCH ?= build/bench

.PHONY: run check test lint messages pictures bench

run: .venv/.app
	$(BIN)/formtalk serve --host $(HOST) --port $(PORT)

# For every change: all but the tests that need a browser, a server, another process or a real model.
check: lint
	$(BIN)/pytest --quick --numprocesses auto --dist worksteal -q -rfE

test: .venv/.dev
	$(BIN)/pytest --numprocesses 3 --dist loadfile

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# Brings each language's messages.po up to date with the source.
messages: .venv/.dev
	$(BIN)/python -m fitting.messages

# Takes the pictures of the README and the walk-through afresh. Needs Chromium.
pictures: .venv/.dev
	PICTURES=$(CURDIR)/docs/pictures $(BIN)/pytest -q tests/browser/test_first_form.py

# Slow, and it leaves some GB in $(BENCH). docs/benchmarks/README.md says what CASES, SAMPLES and MODEL_URL add.
bench: .venv/.dev
	$(BIN)/python -m pip install --quiet --editable ".[bench]"
	mkdir -p $(BENCH)
	-for name in accuracy languages effort urgent reader model_cost pages crowd round_trips faults limits long_lists exchange outbox receipts; do $(BIN)/python -m benchmarks.$$name; done
	-for name in desk turns insights backup meaning; do $(BIN)/python -m benchmarks.$$name $(BENCH); done
	API_EXAMPLES=100 $(BIN)/pytest -qs tests/api/test_conformance.py
	$(if $(CASES),-for cases in $(CASES)/*.jsonl; do $(BIN)/formtalk replay $$cases --forms $(CASES)/forms --out $(BENCH)/replayed.jsonl; done)
	$(if $(SAMPLES),$(BIN)/python -m benchmarks.form_imports $(SAMPLES))
	$(if $(SPEECH_URL),$(BIN)/python -m benchmarks.speech $(SPEECH_URL))
	$(if $(MODEL_URL),$(BIN)/python -m benchmarks.real_model $(MODEL_URL) $(CASES)/conversations.jsonl --forms $(CASES)/forms)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.app: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ .venv/.app
