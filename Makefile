PYTHON ?= python3
BIN := .venv/bin
# Deliberately wrong answers need not even parse.
GDSCRIPT = $(shell find src tests -name '*.gd' -not -path '*/wrong/*' -not -path '*/cheats/*')

.PHONY: demo test lint setup system

demo: setup
	$(BIN)/playgrade run godot4-api --agent reference --agent noop
	$(BIN)/playgrade run godot4-games --task lumen-vault-qa --agent reference --agent noop
	@echo
	@echo "Next, try a real model:"
	@echo "  ANTHROPIC_API_KEY=... $(BIN)/playgrade run godot4-api --agent claude-code"
	@echo "  OPENAI_API_KEY=... $(BIN)/playgrade run godot4-api --agent codex"

test: setup lint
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
