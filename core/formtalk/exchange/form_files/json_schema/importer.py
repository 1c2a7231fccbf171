"""JSON Schema to a form. Nested objects are flattened, since only a list holds fields of its own."""

import json
import re
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import PurePath
from typing import Any

from formtalk import limits
from formtalk.errors import BadFile
from formtalk.exchange.form_files.assembly import Assembly, ImportedForm, Part, form_id, free_name, in_rules
from formtalk.exchange.form_files.json_schema.shapes import (
    BRANCHES,
    CONDITIONS,
    TRAIL,
    NoShape,
    Schema,
    Shapes,
    kind_of,
)
from formtalk.exchange.form_files.json_schema.values import OWN_TYPE, choices, literal, value_keys
from formtalk.exchange.form_files.wording import in_words, plain
from formtalk.text import listing, mid_sentence, quoted

_UNCHECKED = (
    *("not", "anyOf", "contains", "prefixItems", "patternProperties", "propertyNames", "minProperties"),
    *("maxProperties", "$dynamicRef", "$recursiveRef", "readOnly", "contentEncoding", "contentMediaType"),
)
_BOUNDS = {"minimum": ">=", "maximum": "<=", "exclusiveMinimum": ">", "exclusiveMaximum": "<"}
_WORDING = {"type", "title", "description", "$comment", TRAIL}

Members = dict[str, list[Part]]
"""The fields that each property of one object became."""


@dataclass(frozen=True)
class _Spot:
    """Where in the schema a value stands."""

    path: tuple[str, ...] = ()
    prefix: tuple[str, ...] = ()
    """The properties passed since the nearest list."""
    title: str = ""
    trail: tuple[str, ...] = ()
    lists: int = 0
    taken: set[str] = field(default_factory=set)

    @property
    def place(self) -> str:
        return f"property {'.'.join(self.path)}" if self.path else "the schema"


def import_schema(name: str, content: bytes) -> ImportedForm:
    try:
        document = json.loads(content, parse_constant=lambda word: word)
        if not isinstance(document, dict):
            raise BadFile(f"{name} is not a JSON Schema: it must hold one object.")
        return _Import(name, document).run()
    except json.JSONDecodeError as error:
        raise BadFile(f"{name}, line {error.lineno}, column {error.colno}: this is not JSON ({error.msg}).") from None
    except UnicodeDecodeError:
        raise BadFile(f"{name} is not UTF-8 text. Save it as UTF-8 and try again.") from None
    except (RecursionError, OverflowError):
        raise BadFile(f"{name} is nested too deeply, or has too large a number, to make a form.") from None
    except NoShape as error:
        raise BadFile(f"{name} cannot make a form. {error}.") from None


class _Import:
    def __init__(self, name: str, document: Schema) -> None:
        self._name, self._document = name, document
        self._assembly, self._shapes = Assembly(name), Shapes(name, document)
        self._count = 0

    def run(self) -> ImportedForm:
        root = self._shapes.of(self._document, "the schema", ("#",))
        if kind_of(root) != "object":
            raise BadFile(f"{self._name} is not the JSON Schema of an object with “properties”, so it makes no form.")
        self._unchecked(root, _Spot())
        stem = PurePath(self._name).stem.removesuffix("schema").strip("-_.")
        return self._assembly.finish(
            {
                "id": form_id(stem, root.get("title", "")),
                "title": plain(root.get("title", "")) or stem or "Form",
                "description": plain(root.get("description", ""), markdown=True),
                "fields": self._object(root, _Spot(trail=("#", *root.get(TRAIL, ())))),
            }
        )

    def _object(self, shape: Schema, spot: _Spot) -> list[Part]:
        shape = self._with_alternatives(shape, spot)
        members = {
            name: self._property(name, schema, spot, name in shape.get("required", ()))
            for name, schema in shape.get("properties", {}).items()
        }
        for name in shape.get("required", ()):
            if str(name) not in members:
                self._assembly.note(spot.place, f"{quoted(name)} is required but not described. It was left out.")
        for condition in shape.get(CONDITIONS, ()):
            self._condition(condition, shape, members, spot)
        for options in shape.get(BRANCHES, ()):
            self._branches(options, shape, members, spot)
        if not spot.path:
            _mark_sections(members)
        return [one for fields in members.values() for one in fields]

    def _with_alternatives(self, shape: Schema, spot: _Spot) -> Schema:
        """With the properties that only its alternatives and its `then` and `else` describe."""
        own, offered = shape.get("properties", {}), dict[str, list[Any]]()
        outcomes = [
            self._shapes.of(condition[key] or {}, spot.place, spot.trail)
            for condition in shape.get(CONDITIONS, ())
            for key in ("then", "else")
        ]
        branches = [*shape.get(BRANCHES, ()), *(options for one in outcomes for options in one.get(BRANCHES, ()))]
        for part in (*outcomes, *(option for options in branches for option in options)):
            for name, schema in part.get("properties", {}).items():
                if name not in own and schema is not False and schema not in offered.setdefault(name, []):
                    offered[name].append(schema)
        extra = {name: {"anyOf": schemas} for name, schemas in offered.items()}
        return shape | {"properties": own | extra, BRANCHES: branches, "(extra)": set(extra)}

    def _property(self, name: str, schema: Any, outer: _Spot, required: bool) -> list[Part]:
        spot = replace(outer, path=(*outer.path, name), prefix=(*outer.prefix, name))
        try:
            shape = self._shapes.of(schema, spot.place, spot.trail)
            title = plain(shape.get("title", "")) or in_words(name)
            if title in ("First", "Middle", "Last") and outer.title.lower().endswith("name"):
                title = re.sub("(?i)(full )?name$", f"{title.lower()} name", outer.title).capitalize()
            elif outer.title and not title.endswith("?") and not title.lower().startswith(outer.title.lower()):
                title = f"{outer.title} {mid_sentence(title)}"
            spot = replace(spot, title=title, trail=(*spot.trail, *shape.get(TRAIL, ())))
            nullable = shape.get("nullable") or "null" in shape.get("type", ())
            fields = self._fields(shape, spot, (required or shape.get("(required)", False)) and not nullable)
        except NoShape as trouble:
            self._assembly.note(spot.place, f"{trouble}. It was left out.")
            return []
        self._unchecked(shape, spot)
        return fields

    def _fields(self, shape: Schema, spot: _Spot, required: bool) -> list[Part]:
        if kind_of(shape) == "object" and shape.get(OWN_TYPE) != "location":
            fields = self._object(shape, spot)
            if not fields:
                raise NoShape("It is an object with no properties to ask for")
            if not required:
                _require_once_begun(fields)
            fields[0]["(section)"] = spot.title
            return fields
        self._count += 1
        if self._count > limits.FIELDS:
            raise BadFile(f"{self._name} makes too many fields: a form can have at most {limits.FIELDS:,}.")
        name = free_name("_".join(spot.prefix), spot.taken)
        spot.taken.add(name)
        remark = partial(self._assembly.note, spot.place)
        if len(spot.prefix) == 1 and name != spot.prefix[0]:
            remark(f"A field cannot have this name. It is called {quoted(name)}.")
        keys = self._array(shape, spot) if kind_of(shape) == "array" else value_keys(name, shape, remark)
        if keys.get("choices") == []:
            raise NoShape("It allows no value")
        required = required and (keys["type"] != "list" or bool(keys["min_length"]))
        words = {"label": spot.title, "description": plain(shape.get("description", ""), markdown=True)}
        return [self._assembly.placed(spot.place, {"name": name, "required": required} | words | keys)]

    def _array(self, shape: Schema, spot: _Spot) -> Part:
        items = shape.get("items", {})
        if isinstance(items, list):
            self._assembly.note(spot.place, "Each position has its own schema. Every item follows the first.")
            items = items[0] if items else {}
        item = self._shapes.of(items, spot.place, spot.trail)
        lengths = {"min_length": shape.get("minItems") or None, "max_length": shape.get("maxItems")}
        if shape.get(OWN_TYPE) == "files":
            return {"type": "files"} | lengths
        if "enum" in item:
            default = shape.get("default")
            picked = [str(one) for one in default] if isinstance(default, list) else None
            return {"type": "choices", "choices": choices(item), "suggest": picked} | lengths
        if spot.lists == limits.LIST_DEPTH:
            raise NoShape(f"Lists can nest at most {limits.LIST_DEPTH} deep")
        for key in ("uniqueItems", "default"):
            if shape.get(key):
                self._assembly.note(spot.place, f"“{key}” does not apply to a list. It was left out.")
        inner = _Spot(spot.path, (), "", (*spot.trail, *item.get(TRAIL, ())), spot.lists + 1)
        if kind_of(item) != "object":
            self._assembly.note(spot.place, "It lists plain values. Each is saved as an item with one field, “value”.")
            inner = replace(inner, prefix=("value",), title=spot.title)
        fields = self._fields(item, inner, required=True)
        self._unchecked(item, spot)
        for one in fields:
            one.pop("(section)", None)
        return {"type": "list", "item_label": plain(item.get("title", "")), "fields": fields} | lengths

    def _unchecked(self, shape: Schema, spot: _Spot) -> None:
        found = [key for key in _UNCHECKED if shape.get(key)]
        found += ["additionalProperties"] if isinstance(shape.get("additionalProperties"), dict) else []
        if found:
            self._assembly.note(spot.place, f"Its {listing(map(quoted, found))} cannot be checked. The rest of it is.")

    def _condition(self, condition: Schema, shape: Schema, members: Members, spot: _Spot) -> None:
        test = self._test(condition["if"], members, spot)
        if test is None:
            self._assembly.note(spot.place, "An “if” cannot be put as a rule. What depends on it is optional.")
            return
        cases = [(test, condition["then"]), (f"not ({test})", condition["else"])]
        shapes = [(rule, self._shapes.of(schema or {}, spot.place, spot.trail)) for rule, schema in cases]
        self._apply(shapes, shape, members, spot)

    def _branches(self, options: list[Schema], shape: Schema, members: Members, spot: _Spot) -> None:
        """Alternatives are told apart by a property whose values they share out, or else by what they require."""
        for name in options[0].get("properties", {}):
            picks = [{"properties": {name: one.get("properties", {}).get(name)}, "required": [name]} for one in options]
            tests = [self._test(pick, members, spot) if pick["properties"][name] else None for pick in picks]  # type: ignore[index]
            if all(tests) and len(set(tests)) == len(tests):
                if all(name in option.get("required", ()) for option in options):
                    members[name][0]["required"] = True
                self._apply(list(zip(map(str, tests), options, strict=True)), shape, members, spot, name)
                return
        needs = [[name for name in option.get("required", ()) if members.get(str(name))] for option in options]
        others = " or ".join(" and ".join(f"({_given(members[name])})" for name in names) for names in needs[:-1])
        for name in needs[-1] if all(needs) else ():
            _require(members[name], "true" if all(name in names for names in needs) else f"not ({others})")
        if any(option.keys() - _WORDING - {"required"} for option in options):
            self._assembly.note(spot.place, "It has alternative shapes. The properties of them all are offered.")

    def _apply(
        self, cases: list[tuple[str, Schema]], shape: Schema, members: Members, spot: _Spot, by: str = ""
    ) -> None:
        """Ask for, and require, what each case brings only while its rule holds."""
        for name, fields in members.items():
            described = [(rule, case["properties"][name]) for rule, case in cases if name in case.get("properties", {})]
            needed = [rule for rule, case in cases if name in case.get("required", ())]
            if name == by or not fields:
                continue
            if name in shape["(extra)"] and 0 < len(described) < len(cases):
                rule = " or ".join(f"({rule})" for rule, _ in described)
                for one in fields:
                    joint = " or " if one.get("(case of)") is members else " and "
                    one["when"] = f"({one['when']}){joint}({rule})" if one.get("when") else rule
                    one["(case of)"] = members
            if needed:
                _require(fields, "true" if len(needed) == len(cases) else " or ".join(f"({one})" for one in needed))
            schemas = [schema for _, schema in described]
            if schemas and (name not in shape["(extra)"] or any(schema != schemas[0] for schema in schemas)):
                place = replace(spot, path=(*spot.path, name)).place
                self._assembly.note(place, "Its limits depend on other answers. Only those that always hold apply.")
        if any(case.get(key) for _, case in cases for key in (CONDITIONS, *_UNCHECKED)):
            self._assembly.note(spot.place, "A condition inside a condition is not applied. The rest is.")

    def _test(self, schema: Any, members: Members, spot: _Spot) -> str | None:
        """The rule that holds when an object fits a schema. A property that is absent fits, unless required."""
        shape = self._shapes.of(schema, spot.place, spot.trail)
        required, properties = shape.get("required", ()), shape.get("properties", {})
        names = [*required, *properties]
        if shape.keys() - _WORDING - {"required", "properties"} or not all(members.get(str(name)) for name in names):
            return None
        tests = [f"({_given(members[name])})" for name in required if name not in properties]
        for name, inner in properties.items():
            test = self._value_test(inner, members[name][0], spot) if len(members[name]) == 1 else None
            if test is None:
                return None
            tests.append(test if name in required else f"({test} or {in_rules(members[name][0]['name'])} == blank)")
        return " and ".join(tests) or None

    def _value_test(self, schema: Any, target: Part, spot: _Spot) -> str | None:
        shape, name = self._shapes.of(schema, spot.place, spot.trail), in_rules(target["name"])
        keys = shape.keys() - _WORDING - {"enumNames"}
        if keys == {"not"} and (test := self._value_test(shape["not"], target, spot)):
            return f"{name} != blank and not ({test})"
        if keys == {"enum"} and not any(isinstance(value, dict | list) for value in shape["enum"]):
            values = [literal(value, target) for value in shape["enum"] if value is not None]
            return f"{name} == {values[0]}" if len(values) == 1 else f"{name} in [{', '.join(values)}]"
        if keys and keys <= _BOUNDS.keys():
            return " and ".join(f"{name} {_BOUNDS[key]} {shape[key]}" for key in sorted(keys))
        return None


def _given(fields: list[Part]) -> str:
    names = ", ".join(in_rules(one["name"]) for one in fields)
    return f"coalesce({names}) != blank" if len(fields) > 1 else names and f"{names} != blank"


def _require_once_begun(fields: list[Part]) -> None:
    """Nothing of an optional object is required until some of it is given."""
    for one in fields:
        own = "true" if one["required"] else one.get("required_when")
        if own and own != "true" and one.get("(begun)"):
            one["(needed)"] = own  # whatever begins an inner object begins this one
            continue
        one["(begun)"] = begun = own and _given([other for other in fields if other is not one])
        one["(needed)"] = own
        one["required"] = False
        one["required_when"] = own and begun and (begun if own == "true" else f"({own}) and ({begun})")


def _require(fields: list[Part], condition: str) -> None:
    for one in fields:
        own = one.get("(needed)", "true")
        rule = own and (condition if own == "true" else own if condition == "true" else f"({own}) and ({condition})")
        if rule == "true" or (rule and rule == one.get("when")):
            one.update(required=True, required_when=None)
        elif rule and not one["required"]:
            one.pop("(begun)", None)
            one["required_when"] = f"({one['required_when']}) or ({rule})" if one.get("required_when") else rule


def _mark_sections(members: Members) -> None:
    """Each object at the top starts a section."""
    inside = False
    for fields in filter(None, members.values()):
        title = fields[0].get("(section)", "")
        fields[0]["section"] = title or ("Other details" if inside else "")
        inside = bool(title)
