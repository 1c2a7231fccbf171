"""A script defines its classes anew on every run. This moves an instance on to the new ones, and validates nothing."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from enum import Enum
from typing import Any, get_args

from pydantic import BaseModel


def recast(instance: BaseModel, model: type[BaseModel]) -> BaseModel:
    """Validating again could give a new id from a factory, or refuse the very slot that this instance has booked."""
    if type(instance) is model:
        return instance
    classes: dict[str, type] = {}
    _gather([model], classes)
    moved: BaseModel = _moved(instance, classes)
    return moved


def _gather(hints: Iterable[Any], classes: dict[str, type]) -> None:
    for hint in hints:
        _gather(get_args(hint), classes)
        if isinstance(hint, type) and issubclass(hint, BaseModel | Enum) and _name(hint) not in classes:
            classes[_name(hint)] = hint
            if issubclass(hint, BaseModel):
                _gather((field.annotation for field in hint.model_fields.values()), classes)


def _name(kind: type) -> str:
    return f"{kind.__module__}.{kind.__qualname__}"


def _moved(value: Any, classes: Mapping[str, Any]) -> Any:
    if type(value) in (list, tuple, set, frozenset):
        return type(value)(_moved(one, classes) for one in value)
    if (kind := classes.get(_name(type(value)), type(value))) is type(value):
        return value
    if isinstance(value, BaseModel):
        state, moved = value.__getstate__(), kind.__new__(kind)
        moved.__setstate__(state | {"__dict__": {name: _moved(one, classes) for name, one in vars(value).items()}})
        return moved
    with suppress(ValueError):  # a member that has gone stays as it was confirmed
        return kind(value.value)
    return value
