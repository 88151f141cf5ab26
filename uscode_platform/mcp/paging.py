"""Splitting a JSON value into pages of the same shape, each small enough for a model's context window."""

import json
from typing import Any


def split_value(value: Any, max_length: int) -> list[Any]:
    """Return values of the shape of `value` that hold its content in order, each of about `max_length` at most.

    A string is split between lines, and a list between items. An object repeats its small fields on each page, and
    gives its large fields one after another; a large field is empty on the pages of the others.
    """
    if _measure_length(value) <= max_length:
        return [value]
    if isinstance(value, str):
        return _split_text(value, max_length)
    if isinstance(value, list):
        return _split_list(value, max_length)
    if isinstance(value, dict):
        return _split_object(value, max_length)
    return [value]


def _measure_length(value: Any) -> int:
    return len(value) if isinstance(value, str) else len(json.dumps(value, ensure_ascii=False, separators=(",", ":")))


def _split_text(text: str, max_length: int) -> list[str]:
    chunks, start = [], 0
    while len(text) - start > max_length:
        limit = start + max_length
        end = text.rfind("\n", start, limit) + 1 or text.rfind(" ", start, limit) + 1 or limit
        chunks.append(text[start:end])
        start = end
    return [*chunks, text[start:]]


def _split_list(items: list[Any], max_length: int) -> list[list[Any]]:
    pages: list[list[Any]] = [[]]
    length = 0
    for item in items:
        for part in split_value(item, max_length):
            part_length = _measure_length(part) + 3
            if pages[-1] and length + part_length > max_length:
                pages.append([])
                length = 0
            pages[-1].append(part)
            length += part_length
    return pages


def _split_object(fields: dict[str, Any], max_length: int) -> list[dict[str, Any]]:
    lengths = {name: _measure_length(value) for name, value in fields.items() if isinstance(value, str | list)}
    large_names: set[str] = set()
    remaining_length = _measure_length(fields)
    for name in sorted(lengths, key=lengths.__getitem__, reverse=True):
        if remaining_length <= max_length // 4 or lengths[name] < max_length // 20:
            break
        large_names.add(name)
        remaining_length -= lengths[name]
    small_fields = fields | {name: type(fields[name])() for name in large_names}
    return [
        small_fields | {name: part}
        for name in fields
        if name in large_names
        for part in split_value(fields[name], max_length * 3 // 4)
    ] or [fields]
