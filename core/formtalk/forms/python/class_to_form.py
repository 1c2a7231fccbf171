"""A pydantic class as a form: the definition that is stored, and how its answers are handed back to the class."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from inspect import cleandoc
from typing import Any, get_args

from pydantic import AliasChoices, BaseModel, BeforeValidator, PydanticUndefinedAnnotation
from pydantic.fields import FieldInfo
from pydantic_core import PydanticUndefined

from formtalk.errors import BrokenForm, Fault
from formtalk.forms.definition import Form
from formtalk.forms.loading import form_from_data
from formtalk.forms.python.type_hints import Bare, Convert, Unmappable, bare, in_words, json_form, lengths, scalar
from formtalk.languages.catalogue import speaking
from formtalk.text import mid_sentence, quoted

_OWN_KEYS = "formtalk"
"""Under this name, `json_schema_extra` holds any keys of a form file."""
_TOOLS = "formtalk_tools"


@dataclass(frozen=True)
class Member:
    """One attribute of a class. It takes one answer (`convert`), or is a list (`item`) or a model (`members`)."""

    attribute: str
    key: str
    """What the class reads it by: its alias, if it has one."""
    name: str
    """Its field in the form. A nested model's attributes are `address_street`, `address_city`."""
    required: bool = True
    nullable: bool = False
    prefilled: bool = False
    """Its default starts in the draft, so no value there means that the person took it out."""
    convert: Convert | None = None
    item: "Member | None" = None
    members: tuple["Member", ...] = ()


@dataclass(frozen=True)
class PythonForm:
    form: Form
    model: type[BaseModel]
    root: Member
    parts: frozenset[type[BaseModel]]
    """The models that are nested in it, or that define the arguments of its tools."""
    tools: tuple[Callable[..., Any], ...]


@dataclass(frozen=True)
class _Place:
    """What a nested model passes on to its attributes."""

    models: tuple[type[BaseModel], ...]
    path: str = ""
    prefix: str = ""
    label: str = ""
    optional: bool = False
    when: str | None = None
    default: BaseModel | None = None


@speaking("en")  # a class makes the same form in the middle of any conversation
def python_form(model: type[BaseModel], source: str | None = None) -> PythonForm:
    """Raises `BrokenForm`, with every attribute that cannot be asked for."""
    source, mapper = source or model.__name__, _Mapper()
    try:
        if not bare(model).is_model:
            raise Unmappable("a form must be a pydantic model with named fields")
        members, fields = mapper.members(_Place((model,)))
        own, tools = _own_keys(model.model_config.get("json_schema_extra")), _tools(model)
    except Unmappable as error:
        raise BrokenForm(source, [Fault(f"{model.__name__}: {error}")]) from None
    if mapper.faults:
        raise BrokenForm(source, mapper.faults)
    words = in_words(model.__name__)
    keys = {
        "id": "_".join("".join(c if c.isascii() and c.isalnum() else " " for c in words).lower().split()),
        "title": model.model_config.get("title") or words,
        "description": " ".join(cleandoc(model.__doc__ or "").partition("\n\n")[0].split()),
    }
    form = form_from_data(keys | own | {"fields": fields}, source).but(python=model.__name__)
    for tool in tools:
        mapper.seen.update(_models_in(getattr(getattr(tool, "_guarded", None), "model", None)))
    return PythonForm(form, model, Member("", "", "", members=members), frozenset(mapper.seen - {model}), tools)


@dataclass
class _Mapper:
    faults: list[Fault] = field(default_factory=list)
    seen: set[type[BaseModel]] = field(default_factory=set)

    def members(self, place: _Place) -> tuple[tuple[Member, ...], list[dict[str, Any]]]:
        model = place.models[-1]
        if model in place.models[:-1]:
            raise Unmappable(f"{model.__name__} contains itself, so its form would never end")
        try:
            model.model_rebuild()
        except PydanticUndefinedAnnotation as error:
            raise Unmappable(f"the type {error.name} is not defined") from None
        self.seen.add(model)
        members, fields = [], []
        for attribute, info in model.model_fields.items():
            try:
                member, found = self._member(attribute, info, place)
            except Unmappable as error:
                self.faults.append(
                    Fault(f"{place.models[0].__name__}, field {quoted(place.path + attribute)}: {error}")
                )
            else:
                members.append(member)
                fields += found
        return tuple(members), fields

    def _member(self, attribute: str, info: FieldInfo, place: _Place) -> tuple[Member, list[dict[str, Any]]]:
        if attribute == _TOOLS:
            raise Unmappable("annotate it as a ClassVar")
        kind = bare(info.annotation, [*info.metadata, *_reworkers(place.models[-1], attribute)])
        own, aliases = _own_keys(info.json_schema_extra), _aliases(info)
        needed = info.is_required() and not kind.nullable
        if needed and (loose := own.keys() & {"when", "allow_unknown", "retired", "staff"}):
            raise Unmappable(f"with `{min(loose)}` it may have no value, so it needs a default or `| None`")
        member = Member(
            attribute, [*aliases, attribute][0], place.prefix + attribute, info.is_required(), kind.nullable
        )
        label = own.get("label") or info.title or _label(place.label, attribute)
        when = f"({place.when}) and ({own['when']})" if place.when and "when" in own else own.get("when", place.when)
        default = getattr(place.default, attribute) if place.default else info.default
        inner = replace(place, models=(*place.models, kind.type), path=f"{place.path}{attribute}.")
        is_one_answer = own.get("type") in ("location", "files")
        if kind.is_model and not is_one_answer:
            start = default if isinstance(default, BaseModel) else None
            inner = replace(inner, prefix=f"{member.name}_", label=label, when=when, default=start)
            member = replace(member, prefilled=start is not None)
            return self._nested(member, replace(inner, optional=place.optional or not needed), own)
        keys = {"name": member.name, "label": label, "required": needed and not place.optional, "when": when}
        others = [in_words(alias) for alias in aliases if in_words(alias) != label]
        keys |= {"description": info.description or "", "aliases": others}
        if is_one_answer:
            keys |= lengths(kind.constraints) | own | {"when": when}
            return replace(member, convert=lambda value, context: value), [keys]
        if (item := kind.item) and not item.options:
            if _is_given(default):
                raise Unmappable("a list cannot start with items; give it an empty default")
            each, fields = self._item(item, replace(inner, models=place.models), own.get("item_label") or label)
            keys |= {"type": "list", "fields": fields, **lengths(kind.constraints)}
            keys |= (
                {"item_label": in_words(item.type.__name__)}
                if item.is_model
                else {"question": f"{label}: what's the first one?"}
            )
            return replace(member, item=each), [keys | own | {"when": when}]
        typed, convert = scalar(kind, own)
        if _is_given(default) and (place.default or not place.optional):
            keys["default"], member = json_form(default), replace(member, prefilled=True)
            if not (kind.nullable or place.optional or own.keys() & {"retired", "required_when", "allow_unknown"}):
                keys["required"] = True  # left empty, it would be filled in again after the person had confirmed
        return replace(member, convert=convert), [keys | typed | own | {"when": when}]

    def _nested(self, member: Member, place: _Place, own: dict[str, Any]) -> tuple[Member, list[dict[str, Any]]]:
        if strange := own.keys() - {"label", "when", "section", "group"}:
            raise Unmappable(f"a nested model takes label, when, section and group, but not {min(strange)}")
        members, fields = self.members(place)
        if fields and "section" in own:
            fields[0]["section"] = own["section"]
        for one in fields if "group" in own else ():
            one.setdefault("group", own["group"])
        return replace(member, members=members), fields

    def _item(self, item: Bare, place: _Place, label: str) -> tuple[Member, list[dict[str, Any]]]:
        if item.is_model:
            members, fields = self.members(_Place((*place.models, item.type), place.path))
            return Member("", "", "", members=members), fields
        typed, convert = scalar(item, {})
        return Member("", "", "value", convert=convert), [{"name": "value", "label": label, "required": True} | typed]


def _own_keys(extra: object) -> dict[str, Any]:
    own = extra.get(_OWN_KEYS, {}) if isinstance(extra, Mapping) else {}
    if not isinstance(own, Mapping):
        raise Unmappable(f"“{_OWN_KEYS}” in json_schema_extra must be a dict of the keys of a form file")
    if fixed := own.keys() & {"name", "fields"}:
        raise Unmappable(f"`{min(fixed)}` comes from the class, and cannot be set in json_schema_extra")
    return dict(own)


def _tools(model: type[BaseModel]) -> tuple[Callable[..., Any], ...]:
    tools = getattr(model, _TOOLS, ())
    if not isinstance(tools, list | tuple) or not all(map(callable, tools)):
        raise Unmappable(f"{_TOOLS} must be a list of functions")
    return tuple(tools)


def _models_in(annotation: Any, outer: tuple[Any, ...] = ()) -> Iterator[type[BaseModel]]:
    inner = get_args(annotation)
    if isinstance(annotation, type) and issubclass(annotation, BaseModel) and annotation not in outer:
        yield annotation
        inner = tuple(info.annotation for info in annotation.model_fields.values())
    for one in inner:
        yield from _models_in(one, (*outer, annotation))


def _aliases(info: FieldInfo) -> list[str]:
    alias = info.validation_alias
    return [one for one in (alias.choices if isinstance(alias, AliasChoices) else [alias]) if isinstance(one, str)]


def _reworkers(model: type[BaseModel], attribute: str) -> Iterator[BeforeValidator]:
    for validator in model.__pydantic_decorators__.field_validators.values():
        if validator.info.mode != "after" and {attribute, "*"} & set(validator.info.fields):
            yield BeforeValidator(validator.func)


def _label(outer: str, attribute: str) -> str:
    return f"{outer} {mid_sentence(in_words(attribute))}" if outer else in_words(attribute)


def _is_given(default: object) -> bool:
    empty = isinstance(default, str | list | tuple | set | frozenset) and not default
    return not (default is None or default is PydanticUndefined or empty)
