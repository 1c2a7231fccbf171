"""A form compiled to the pydantic model that every record passes before it is saved."""

import dataclasses
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Annotated, Any

import pydantic
from pydantic import AfterValidator, BaseModel, ConfigDict, PlainValidator, ValidationInfo, model_validator

from formtalk import limits
from formtalk.errors import InvalidRecord
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Form, Value, Values
from formtalk.forms.field_types import check_length
from formtalk.forms.python.class_checks import instance_of
from formtalk.forms.rules.scope import Scope, rule_refusal
from formtalk.forms.values import clean
from formtalk.languages.catalogue import _

Position = tuple[str | int, ...]
"""Where a value stands in a record: `("items", 0, "amount")`."""


@dataclass(frozen=True)
class _Circumstances:
    context: Context
    excused: Collection[Position]
    scopes: list[Scope] = dataclasses.field(default_factory=list)
    """Receives the cleaned values, so that they are laid out only once."""


def validate_record(form: Form, values: Values, context: Context, excused: Collection[Position] = ()) -> Values:
    """The values as they are saved. `excused` names those marked unknown, declined or not applicable."""
    try:
        record_model(form).model_validate(values, context=(given := _Circumstances(context, excused)))
    except pydantic.ValidationError as error:
        raise InvalidRecord([_problem(detail) for detail in error.errors()]) from None
    kept = given.scopes[0].kept()
    if form.python:
        instance_of(form, kept, context)
    return kept


@lru_cache(maxsize=256)
def record_model(form: Form) -> type[BaseModel]:
    def whole(record: BaseModel, info: ValidationInfo) -> BaseModel:
        given = _circumstances(info)
        scope = Scope(form, _dump(record), given.context.today)
        given.scopes.append(scope)
        problems = [*_gaps(scope, (), given.excused), *(check.message for check in scope.failing(form.checks))]
        if problems:
            raise ValueError(" ".join(problems))
        return record

    return _model(form, {"whole": model_validator(mode="after")(whole)})


def _model(owner: Form | Field, validators: dict[str, Any]) -> type[BaseModel]:
    # Attributes are numbered and reached by alias, so that `copy`, `_id` and `model_config` are usable names.
    fields: dict[str, Any] = {
        f"field_{number}": (_annotation(field), pydantic.Field(None, alias=field.name, title=field.label))
        for number, field in enumerate(owner.fields)
    }
    return pydantic.create_model("Record", __config__=ConfigDict(extra="forbid"), __validators__=validators, **fields)


def _annotation(field: Field) -> Any:
    if field.compute:
        return Any  # whatever is given for it is worked out afresh
    if not field.is_list:
        return Annotated[Any, PlainValidator(partial(_cleaned, field))]
    items = list[_model(field, {})]  # type: ignore[misc,valid-type]
    return Annotated[items, pydantic.Field(max_length=limits.LIST_ITEMS), AfterValidator(partial(_counted, field))]


def _cleaned(field: Field, given: object, info: ValidationInfo) -> Value:
    return clean(field, given, _circumstances(info).context)


def _counted(field: Field, items: list[BaseModel]) -> list[BaseModel]:
    if items:
        check_length(len(items), "item", field)
    return items


def _gaps(scope: Scope, at: Position, excused: Collection[Position]) -> Iterator[str]:
    for field in scope.owner.fields:
        here = (*at, field.name)
        given = bool(scope.items(field)) if field.is_list else field.name in scope.values
        if scope.breaks_rule(field):
            yield rule_refusal(field)
        if field.compute:
            continue
        if not scope.applies(field):
            if given:
                yield f"{field.label} applies only when {field.when or 'one of its choices is on offer'}."
        elif not (given or field.staff) and scope.requires(field) and not (field.allow_unknown and here in excused):
            yield _("{label} is required.", label=field.label)
        elif given and not field.is_list and scope.value(field) is None:
            yield _("That choice of {label} isn't on offer, given the other answers.", label=field.label)
        elif field.is_list:
            for index, item in enumerate(scope.items(field)):
                yield from _gaps(item, (*here, index), excused)


def _circumstances(info: ValidationInfo) -> _Circumstances:
    assert isinstance(info.context, _Circumstances), "use validate_record"
    return info.context


def _dump(record: BaseModel) -> Values:
    return record.model_dump(by_alias=True, exclude_unset=True)


def _problem(detail: Any) -> str:
    if detail["type"] == "value_error":
        return str(detail["ctx"]["error"])
    return f"{'.'.join(map(str, detail['loc']))}: {detail['msg']}."
