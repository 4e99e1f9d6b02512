PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready
AXE := .venv/node_modules/axe-core/axe.min.js

# Tests start many processes, and with this set each would compile the program again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo check bench stress docs

demo: $(READY)
	$(BIN)/campaign demo demo
	$(BIN)/campaign --ledger demo/campaign.db site demo/site --publish no-dodging

check: $(READY) $(AXE)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -rs -n auto --dist worksteal

bench: $(READY)
	$(BIN)/python -m tests.benchmarks

stress: $(READY)
	FAULT_ROUNDS=1000 PROPERTY_SEEDS=25 $(BIN)/pytest -q -rs -n auto tests/faults tests/properties
	$(BIN)/python -m tests.simulator 1-200

# Rewrites the command reference, and the output shown under each example.
docs: $(READY)
	$(BIN)/python -m tests.docs

# The accessibility checker. Without npm, the tests that need it are skipped.
$(AXE): | $(READY)
	-npm install --silent --prefix .venv --no-save --no-package-lock axe-core@4.14.1

$(READY): pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.lock
	$(BIN)/pip install --quiet --disable-pip-version-check --no-deps --no-build-isolation -e .
	touch $@
