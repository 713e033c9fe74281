PYTHON ?= python3
BIN := .venv/bin
# Deliberately wrong answers need not even parse, and blind solutions are kept as they were written.
GDSCRIPT = $(shell find src tests -name '*.gd' -not -path '*/wrong/*' -not -path '*/cheats/*' \
	-not -path '*/from-the-request*')

.PHONY: demo test lint setup system

demo: setup
	@rm -rf results/demo
	$(BIN)/playgrade run godot4-api --agent reference noop --out results/demo/scripts
	$(BIN)/playgrade run godot4-games --task emberkeep-bombs --agent reference noop --out results/demo/game
	@echo
	@echo "Next, try a real model:"
	@echo "  ANTHROPIC_API_KEY=... $(BIN)/playgrade run godot4-api --agent claude-code"
	@echo "  OPENAI_API_KEY=... $(BIN)/playgrade run godot4-api --agent codex"
	@echo
	@$(BIN)/playgrade report results/demo --html results/demo/site > /dev/null

test: setup lint
	@PYTHON=$(PYTHON) sh scripts/install-system-packages.sh --for-tests
	$(BIN)/pytest -n auto --dist worksteal -q

lint: .venv/has-tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	@$(BIN)/gdlint $(GDSCRIPT)

setup: .venv/has-playgrade
	@$(BIN)/playgrade engine install --keep

system:
	@PYTHON=$(PYTHON) sh scripts/install-system-packages.sh

.venv/has-playgrade: pyproject.toml constraints.txt | system
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	@touch $@

.venv/has-tools: .venv/has-playgrade
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@
