"""A hash of the code, libraries, models and settings that determine a stage's result."""

import ast
import hashlib
import sys
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from uscode_platform.core.settings import Settings
from uscode_platform.core.stage import Stage

PACKAGE_DIRECTORY = Path(__file__).parents[1]

# These locate files or raise errors. Their code and libraries cannot change a row.
_IGNORED_MODULES = frozenset(f"{PACKAGE_DIRECTORY.name}.core.{name}" for name in ("errors", "home", "hub", "settings"))


class _ModuleSummary(NamedTuple):
    syntax_hash: str
    imports: frozenset[str]


def compute_code_version(stage: Stage) -> str:
    """Return a hash that changes when `stage` might give other rows for the same input. Comments do not count."""
    from uscode_platform.core.hub import PINNED_REVISIONS

    settings = Settings()
    model_files = stage.list_model_files() if stage.list_model_files else ()
    parts = (
        _hash_code(stage),
        [_hash_file(path, *_get_file_state(path)) if path.is_file() else None for path in model_files],
        [_describe_setting(getattr(settings, name)) for name in stage.settings],
        PINNED_REVISIONS if stage.settings else None,
    )
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


@cache  # A process keeps running the code that it started with.
def _hash_code(stage: Stage) -> str:
    syntax_hashes: dict[str, str] = {}
    libraries: set[str] = set()
    pending = [function.__module__ for function in (stage.compute, stage.prepare) if function]
    while pending:
        name = pending.pop()
        package = name.partition(".")[0]
        if package != PACKAGE_DIRECTORY.name:
            libraries.add(package)
        elif name not in syntax_hashes and name not in _IGNORED_MODULES and (summary := _summarize_module(name)):
            syntax_hashes[name] = summary.syntax_hash
            pending.extend(summary.imports)
    versions = [(library, _get_library_version(library)) for library in sorted(libraries - sys.stdlib_module_names)]
    return repr((sorted(syntax_hashes.items()), versions, sys.version_info[:3]))


@cache
def _summarize_module(name: str) -> _ModuleSummary | None:
    """Return None when `name` is an attribute of a module, and not a module."""
    stem = PACKAGE_DIRECTORY.joinpath(*name.split(".")[1:])
    path = next((path for path in (stem.with_suffix(".py"), stem / "__init__.py") if path.is_file()), None)
    if path is None:
        return None
    tree = ast.parse(path.read_bytes())
    imports: set[str] = set()
    statements: list[ast.AST] = [tree]
    while statements:
        node = statements.pop()
        if isinstance(node, ast.Import):
            imports.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            imports.update((node.module, *(f"{node.module}.{alias.name}" for alias in node.names)))
        for field in ("body", "orelse", "finalbody", "handlers", "cases"):
            if children := getattr(node, field, None):
                children[:] = [child for child in children if not _is_docstring(child)]
                statements.extend(children)
    return _ModuleSummary(hashlib.sha256(ast.dump(tree).encode()).hexdigest(), frozenset(imports))


def _is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)


@cache
def _get_library_version(package: str) -> str | None:
    distribution = {"sklearn": "scikit-learn", "Stemmer": "PyStemmer", "pycrfsuite": "python-crfsuite"}
    try:
        return metadata.version(distribution.get(package, package))
    except metadata.PackageNotFoundError:  # Listing every distribution's packages is slow, so it is the last resort.
        return " ".join(map(metadata.version, metadata.packages_distributions().get(package, ()))) or None


@cache
def _hash_file(path: Path, size: int, modified_ns: int) -> str:
    """Hash a file's content. `size` and `modified_ns` serve as the cache key."""
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _describe_setting(value: str | Path | None) -> object:
    """Return `value` with the size and age of the files that it names. A base model is too large to hash each time."""
    if value is None:
        return None
    files = sorted(path for path in Path(value).expanduser().glob("*") if path.is_file())
    return str(value), [(path.name, *_get_file_state(path)) for path in files]


def _get_file_state(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns
