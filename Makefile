PYTHON ?= python3
BIN := .venv/bin
NATIVE := pyproject.toml CMakeLists.txt $(wildcard fleetline/native/*.cpp fleetline/native/*/*.hpp)

.PHONY: installed run test lint format sanitize package bench chaos clean

run: installed  ## Solve the examples
	$(BIN)/fleetline run examples/puzzles --out answers

test: installed .venv/.developing  ## Every test, on servers of its own
	-$(BIN)/python -m tests.support.servers
	$(BIN)/pytest -n 4 --dist loadgroup --no-loadscope-reorder $(ARGS)

lint: installed .venv/.developing  ## Style, types and layers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/.developing
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

sanitize: installed .venv/.developing  ## The kernel's tests under ASan and UBSan
	PATH="$(CURDIR)/$(BIN):$$PATH" bash tests/sanitize.sh

package: .venv/.developing  ## Build the sdist and the wheel, and try the wheel in an empty environment
	PATH="$(CURDIR)/$(BIN):$$PATH" bash tests/package.sh

bench: installed .venv/.developing  ## The benchmarks; ARGS='--peer COMMAND' adds a rival
	$(BIN)/python -m benchmarks $(ARGS)

chaos: installed .venv/.developing  ## A million boards, a census and a grading through a hundred faults
	$(BIN)/python -m benchmarks.chaos $(ARGS)

clean:
	rm -rf .venv build dist

# Compiled here, since Python may be told not to cache, and would then compile at every start.
installed: .venv/.installed
	@$(BIN)/python -m compileall -q fleetline db workers pipeline

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: $(NATIVE) | $(BIN)/python
	$(BIN)/pip install --quiet --constraint requirements-dev.txt --editable .
	@touch $@

.venv/.developing: requirements-dev.txt | $(BIN)/python
	$(BIN)/pip install --quiet --requirement requirements-dev.txt
	@touch $@
