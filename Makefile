# Needs only make and Python 3.11 or later. To choose the Python: make run PYTHON=/path/to/python
PYTHON ?= $(shell for name in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$name -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$name && break; done)
BIN = .venv/bin
BENCHMARKS = engine_speed matkalippu_bidding standings load
KILLS = 200

.PHONY: run demo install test chaos bench start-run start-demo
.NOTPARALLEL:

# The bot, or the demo if there is no token. The demo's libraries are installed only if it is to start.
run: install
	@command=$$($(BIN)/python -m bot run-or-demo) && exec $(MAKE) --no-print-directory start-$$command

demo: start-demo

install: .venv/installed

start-run: install
	@exec $(BIN)/python -m bot run

start-demo: .venv/installed-demo
	@exec $(BIN)/python -m bot demo

test: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n 2

chaos: .venv/installed-dev
	$(BIN)/python -m tests.chaos --kills $(KILLS)

bench: .venv/installed-dev .venv/installed-bench
	@missed=; for name in $(BENCHMARKS); do \
		echo "== $$name"; $(BIN)/python -m benchmarks.$$name || missed="$$missed $$name"; \
	done; test -z "$$missed" || { echo "Missed or failed:$$missed" >&2; exit 1; }

# Not bin/python, which a failed attempt leaves behind.
$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "error: Python 3.11 or later is needed, and none was found." >&2; exit 1; }
	@"$(PYTHON)" -m venv .venv || { echo "error: no .venv. On Debian or Ubuntu, install python3-venv." >&2; exit 1; }

.venv/installed: pyproject.toml requirements.txt | $(BIN)/pip
	@echo "Installing into .venv"
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check -c requirements.txt -e .
	@touch $@

.venv/installed-%: pyproject.toml requirements.txt | $(BIN)/pip
	@echo "Installing the $* extra into .venv"
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check -c requirements.txt -e '.[$*]'
	@touch $@ .venv/installed
