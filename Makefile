# Each target installs what it needs into .venv, with the Python that .python-version names.
PYTHON ?= python3
BIN := .venv/bin
UV := .uv/bin/uv
INSTALL := $(UV) pip install --quiet --python $(BIN)/python --compile-bytecode --constraint constraints.txt

# Read by the shell from its environment, so that a path can hold spaces and quotes.
export SOURCE TITLES RELEASE

.PHONY: install demo run ui lint test docs constraints

install: .venv/installed

demo: install
	$(BIN)/uscode demo

run: install
	$(BIN)/uscode build $${SOURCE:+--source "$$SOURCE"} $${TITLES:+--titles "$$TITLES"} $${RELEASE:+--release "$$RELEASE"}

ui: install
	$(BIN)/uscode ui

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test: lint
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

docs: install
	$(BIN)/python -m uscode_platform.pipeline.table_reference > docs/tables.md

constraints: $(UV)
	$(UV) pip compile --quiet --upgrade --all-extras --no-header --no-annotate pyproject.toml --output-file constraints.txt

# Outside the checkout, because pyenv refuses to start any Python here unless it has the one in .python-version.
$(UV):
	cd / && $(PYTHON) -m venv "$$OLDPWD/.uv"
	.uv/bin/python -m pip install --quiet --upgrade uv

.venv/pyvenv.cfg: .python-version | $(UV)
	$(UV) venv --quiet --clear .venv

# `--torch-backend auto` takes the CPU build of torch unless there is a GPU.
.venv/installed: .venv/pyvenv.cfg pyproject.toml constraints.txt
	$(INSTALL) --torch-backend auto --editable . 2>/dev/null || { \
	  echo "PyTorch's own index did not work, so torch comes from the default one, with its CUDA libraries."; \
	  $(INSTALL) --editable .; }
	touch $@

.venv/installed-dev: .venv/installed
	$(INSTALL) --editable '.[dev]'
	touch $@
