"""The JSON form of query results, which the CLI and the web API share."""

import json
from dataclasses import fields, is_dataclass
from decimal import Decimal
from functools import cache


def serialize_json(result: object, *, indent: int | None = None) -> str:
    """Return `result` as JSON text.

    A dataclass becomes an object with its fields in order, and a Decimal becomes a number. Any other value that JSON
    has no type for, such as a date, becomes a string.
    """
    separators = (",", ":") if indent is None else None
    return json.dumps(result, ensure_ascii=False, indent=indent, separators=separators, default=_convert_value)


def _convert_value(value: object) -> object:
    if names := _get_field_names(type(value)):  # type: ignore[arg-type]  # mypy does not see that a class is hashable.
        return {name: getattr(value, name) for name in names}
    return float(value) if isinstance(value, Decimal) else str(value)


@cache
def _get_field_names(value_type: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(value_type)) if is_dataclass(value_type) else ()
