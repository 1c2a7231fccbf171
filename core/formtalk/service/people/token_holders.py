"""An actor who holds a token: a program, or an assistant. They have their user's rights, narrowed by its scopes."""

from collections.abc import Sequence
from dataclasses import dataclass

from formtalk.drafts.answers import Evidence, is_inside
from formtalk.drafts.outcomes import Call, Trusted, Witnessed
from formtalk.drafts.sheet import Sheet
from formtalk.drafts.tools import ClearField, RemoveItem
from formtalk.drafts.verdicts import Grounds
from formtalk.errors import NotAllowed
from formtalk.forms.definition import Form
from formtalk.service.access import Actor
from formtalk.service.catalog import Catalog
from formtalk.store.people.tokens import Scope

_BY_AN_ASSISTANT = Evidence(source="inferred", quote="your chat with an assistant")


@dataclass(frozen=True)
class Bearer(Actor):
    token_id: str = ""
    scopes: frozenset[Scope] = frozenset()


def has_scope(actor: Actor, scope: Scope) -> bool:
    """A person at a door of their own is narrowed by none."""
    return not isinstance(actor, Bearer) or scope in actor.scopes


def is_assistant(actor: Actor) -> bool:
    return isinstance(actor, Bearer) and "mcp" in actor.scopes


def require_scope(actor: Actor, scope: Scope) -> None:
    if not has_scope(actor, scope):
        only = " It is an assistant's, and works only with `formtalk mcp`." if is_assistant(actor) else ""
        raise NotAllowed(f"This token lacks the scope “{scope}”.{only}")


def is_withheld(actor: Actor, form: Form, catalog: Catalog) -> bool:
    """`model: off` keeps a form's answers from any model, and an assistant is one."""
    return is_assistant(actor) and not (form.model and catalog.forms.get(form.id, form).model)


def require_visible(actor: Actor, form: Form, catalog: Catalog) -> None:
    if is_withheld(actor, form, catalog):
        raise NotAllowed(
            f"Answers to “{form.title}” are kept from every model. The person has to fill it in themselves."
        )


def as_entered_by(actor: Actor, calls: Sequence[Call], sheet: Sheet) -> Sequence[Call | Witnessed]:
    """An assistant's values are a model's. It may take back its own; to change the person's, it needs their yes."""
    if not is_assistant(actor):
        return calls
    return [Witnessed(call, Trusted("default") if _retracts(call, sheet) else _Assistant("inferred")) for call in calls]


class _Assistant(Trusted):
    def for_removal(self, quote: str) -> Grounds:
        """The quote is dropped: nothing here can tell whether the person really said it."""
        return Grounds(_BY_AN_ASSISTANT)


def _retracts(call: Call, sheet: Sheet) -> bool:
    if not isinstance(call, ClearField | RemoveItem):
        return False
    outer = call.field if isinstance(call, ClearField) else call.item
    removed = (entry for path, entry in sheet.answers.entries.items() if is_inside(path, outer))
    return all(entry.evidence.source in ("inferred", "default") for entry in removed)
