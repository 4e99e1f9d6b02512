PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready

.PHONY: demo check bench docs

demo: $(READY)
	$(BIN)/campaign demo demo

check: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -rs -n auto

bench: $(READY)
	$(BIN)/python -m tests.benchmarks

# Rewrites the command reference, and the output shown under each example.
docs: $(READY)
	$(BIN)/python -m tests.docs

$(READY): pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.lock
	$(BIN)/pip install --quiet --disable-pip-version-check --no-deps --no-build-isolation -e .
	touch $@
