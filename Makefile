# `make report` and `make test` each install what they need into .venv and your cache folder.
PYTHON ?= python3
BIN := .venv/bin
SYSTEM_TOOLS := cc chromium oclgrind

.PHONY: report test lint devices system-tools

# A device that cannot be set up says why, and the run goes on without it.
report: .venv/.report
	-$(BIN)/refops setup intel64
	-$(BIN)/refops setup opencl
	OMP_NUM_THREADS=1 $(BIN)/refops run -n 2 $(ARGS)

# The tests start hundreds of processes, which would each compile the source where Python writes no bytecode.
test: lint system-tools devices
	$(BIN)/python -m compileall -q refops conformance pytest_refops.py refops_command.py
	PATH="$(CURDIR)/$(BIN):$$PATH" OMP_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

devices: .venv/.dev
	$(BIN)/refops setup intel64
	$(BIN)/refops setup opencl

system-tools:
	@missing=$$(for tool in $(SYSTEM_TOOLS); do command -v $$tool >/dev/null || echo $$tool; done | sed 's/^cc$$/gcc/'); \
	if [ -n "$$missing" ]; then \
		echo "The tests need:" $$missing; \
		sudo=$$([ "$$(id -u)" = 0 ] || echo sudo); \
		$$sudo apt-get update -qq && $$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y $$missing >/dev/null; \
	fi

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.report: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable ".[intel64,opencl]"
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@ .venv/.report
