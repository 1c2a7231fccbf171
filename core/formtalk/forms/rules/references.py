"""Where a form's rules and texts name its fields and choices: to see what depends on a field, and to follow renames."""

import ast
import json
import keyword
import re
from collections.abc import Iterator, Mapping
from functools import partial, reduce
from operator import getitem
from typing import Any

from pydantic import BaseModel

from formtalk.forms.definition import QUOTED_ANSWER, Field, Form, lineages
from formtalk.forms.parts import Alert, Assign, Check, Choice, Next, Note, Urgent
from formtalk.forms.rules.evaluation import (
    WORDS,
    Reference,
    compared_with_constants,
    parse_rule,
    reference_in,
    syntax_of,
)
from formtalk.forms.yaml_tree import Location
from formtalk.text import quoted, shortened

Owners = tuple[Form | Field, ...]
"""The form, then the lists around a place in it."""

_RULE_KEYS = {"when": "condition", "required_when": "condition", "rule": "rule", "compute": "calculation"}
_Loops = Mapping[str, Reference]


def target_of(reference: Reference, owners: Owners) -> list[Field] | None:
    """The fields that a reference passes through, looked for from the innermost list outwards."""
    owner = next((owner for owner in reversed(owners) if reference[0] in owner.by_any_name), owners[0])
    passed = []
    for name in reference:
        if name not in owner.by_any_name:
            return None
        passed.append(owner := owner.by_any_name[name])
    return passed


def spelled(reference: Reference) -> str:
    """As a rule has to write it."""
    path = ".".join(reference)
    return f'field("{path}")' if any(map(keyword.iskeyword, reference)) or path in WORDS else path


def dependents(form: Form, field: Field) -> list[str]:
    """In words, whatever outside a field names it, or names a field inside it."""
    inside = {id(field), *(id(lineage[-1]) for lineage in lineages(field))}
    found = []
    for _, part, owners, holder in parts_of((form,), ()):
        for key, reference in () if id(holder) in inside else references_of(part):
            if any(id(one) in inside for one in target_of(reference, owners) or ()):
                found.append(_in_words((_RULE_KEYS | {"include": "answers"}).get(key, "wording"), part, holder))
    return list(dict.fromkeys(found))


def followed(form: Form) -> Form:
    """With each former name of a field, and each former value of a choice, replaced by today's wherever it is used."""
    if not any(field.was or any(one.was for one in field.choices) for *_, field in lineages(form)):
        return form
    definition = form.stored()
    for at, part, owners, _ in parts_of((form,), ()):
        keys: dict[str, Any] = reduce(getitem, at, definition)  # type: ignore[arg-type]
        keys |= {key: _rule_followed(keys[key], owners) for key in _RULE_KEYS if key in keys}
        for texts in (keys, *keys.get("translations", {}).values()):
            for key in texts.keys() & _quoting_keys(part):
                texts[key] = QUOTED_ANSWER.sub(partial(_quote_followed, owners), texts[key])
        if isinstance(part, Note) and (before := owners[-1].by_any_name.get(part.before or "")):
            keys["before"] = before.name
        if isinstance(part, Alert | Urgent) and part.include:
            keys["include"] = [_today((name,), owners)[0] for name in part.include]
        if isinstance(part, Field) and (now := part.former_values):
            keys |= {key: in_values(now, keys[key]) for key in ("default", "suggest") if key in keys}
    return form if definition == form.stored() else Form.model_validate(definition)


def in_values(today: Mapping[str, str], answer: Any) -> Any:
    """One choice or several, each under the value that it has today."""
    if isinstance(answer, list):
        return [today.get(one, one) for one in answer]
    return today.get(answer, answer)


def parts_of(owners: Owners, at: Location) -> Iterator[tuple[Location, BaseModel, Owners, Form | Field]]:
    """Each part that can name a field: its place, what its names are looked for in, and whose part it is."""
    owner = owners[-1]
    for key in ("notes", "checks", "warn", "next", "alerts", "assign", "urgent"):
        for index, part in enumerate(getattr(owner, key, ())):
            yield (*at, key, index), part, owners, owner
    for index, field in enumerate(owner.fields):
        here = (*at, "fields", index)
        yield here, field, owners, field
        yield from (((*here, "choices", n), one, owners, field) for n, one in enumerate(field.choices) if one.when)
        yield from parts_of((*owners, field), here)


def _quoting_keys(part: BaseModel) -> tuple[str, ...]:
    return part.TEXT_KEYS if isinstance(part, Field | Note | Check) else ()


def references_of(part: BaseModel) -> Iterator[tuple[str, Reference]]:
    """Each with the key that has it."""
    for key in _RULE_KEYS:
        if rule := getattr(part, key, None):
            yield from ((key, reference) for reference in parse_rule(rule).references)
    if isinstance(part, Alert | Urgent):
        yield from (("include", (name,)) for name in part.include)
    for key in _quoting_keys(part):
        yield from ((key, tuple(name.split("."))) for name in QUOTED_ANSWER.findall(getattr(part, key)))


def _in_words(what: str, part: BaseModel, holder: Form | Field) -> str:
    match part:
        case Field():
            return f"The {what} of {quoted(part.label)}"
        case Choice():
            return f"The choices of {quoted(getattr(holder, 'label', ''))}"
        case Note():
            return f"The note {quoted(shortened(part.text))}"
        case Check():
            return f"The check {quoted(shortened(part.message))}"
        case Urgent():
            return f"The urgent notice {quoted(shortened(part.say))}"
        case Assign():
            return "The rule that assigns records"
        case Next():
            return f"The step on to the form {quoted(part.form)}"
    return f"The alert to {', '.join(part.to)}" if isinstance(part, Alert) else what


def _today(reference: Reference, owners: Owners) -> Reference:
    passed = target_of(reference, owners)
    return tuple(one.name for one in passed) if passed else reference


def _quote_followed(owners: Owners, quote: re.Match[str]) -> str:
    return "${" + ".".join(_today(tuple(quote[1].split(".")), owners)) + "}"


def _rule_followed(rule: str, owners: Owners) -> str:
    """Only the words that change are replaced, so the rule stays as its author laid it out."""
    text = f"({rule}\n)".encode()  # the parser counts bytes
    lines = text.splitlines(keepends=True)

    def span(node: ast.expr) -> tuple[int, int]:
        start, end = (sum(map(len, lines[: (line or 1) - 1])) for line in (node.lineno, node.end_lineno))
        return start + node.col_offset, end + (node.end_col_offset or 0)

    changes = {span(node): words for node, words in _replacements(syntax_of(rule), owners, {})}
    for (start, end), words in sorted(changes.items(), reverse=True):
        text = text[:start] + words.encode() + text[end:]
    return text.decode()[1:-2]


def _meant(node: ast.AST, loops: _Loops) -> Reference | None:
    """The field that a piece of a rule stands for: `one.amount` in a `for`, and `items[2].amount`, too."""
    match node:
        case ast.Attribute(value=ast.Subscript(value=owner), attr=name) if items := _meant(owner, loops):
            return (*items, name)
    written = reference_in(node)
    return written and (*loops.get(written[0], written[:1]), *written[1:])


def _replacements(node: ast.AST, owners: Owners, loops: _Loops) -> Iterator[tuple[ast.expr, str]]:
    match node:
        case ast.expr() if (written := reference_in(node)) and (meant := _meant(node, loops)):
            now = _today(meant, owners)
            if written[0] in loops:
                now = (written[0], *now[len(loops[written[0]]) :])
            yield from [(node, spelled(now))] if now != written else []
            return
        case ast.Attribute(value=ast.Subscript() as item, attr=name) if meant := _meant(node, loops):
            if (last := _today(meant, owners)[-1]) != name and not keyword.iskeyword(last):
                yield node, f"{_rule_followed(ast.unparse(item), owners)}.{last}"
                return
        case ast.ListComp(generators=[loop]) | ast.GeneratorExp(generators=[loop]):
            if isinstance(loop.target, ast.Name) and (items := _meant(loop.iter, loops)):
                yield from _replacements(loop.iter, owners, loops)
                for inner in (node.elt, *loop.ifs):
                    yield from _replacements(inner, owners, {**loops, loop.target.id: items})
                return
    for one, fixed in compared_with_constants(node):
        passed = (meant := _meant(one, loops)) and target_of(meant, owners)
        if passed and fixed.value in (today := passed[-1].former_values):
            yield fixed, json.dumps(today[str(fixed.value)], ensure_ascii=False)
    for child in node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node):
        yield from _replacements(child, owners, loops)
