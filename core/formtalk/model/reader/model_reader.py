"""The model reader: a message goes out, and tool calls come back to be vetted, grounded and, if need be, mended."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from formtalk.drafts.dispatch import dispatch
from formtalk.drafts.draft import Message
from formtalk.drafts.outcomes import Call, Outcome, Refusal, Result, Trusted, Witnessed
from formtalk.drafts.tools import (
    DRAFT_TOOLS,
    AddItem,
    ClearField,
    ClearState,
    GetState,
    MarkField,
    RemoveItem,
    SetField,
    ValidateState,
)
from formtalk.drafts.verdicts import LIKELY
from formtalk.drafts.vetting import RawCall, Tool, vet_call
from formtalk.errors import ToolRefused
from formtalk.forms.definition import Form
from formtalk.model import briefing, prompts
from formtalk.model.assistant import Consultation
from formtalk.model.provider import Part
from formtalk.model.reader import quotes
from formtalk.model.reader.commands import Command, parsed_values
from formtalk.model.reader.grounding import Grounding
from formtalk.model.reader.habits import Habits
from formtalk.model.reader.lookups import Lookup, Lookups
from formtalk.reading.reading import Reading, Situation, target_of
from formtalk.text import shortened

HISTORY_MESSAGES = 4
_MESSAGE_LENGTH = 240
_MOST_MENDS = 2
_MOST_REQUESTS = 14
_MOST_CALLS = 200
_MOST_FEEDBACK_LINES = 12
_PATIENCE_SECONDS = 15
_KNOWN_TOOLS = DRAFT_TOOLS | {Command.name: Command}
_CLARIFYING = ("follow_up", "which_field", "point")


@dataclass(frozen=True)
class Proposal:
    """What is left of a model's answers once code has been through them."""

    calls: tuple[Tool, ...]
    commands: tuple[Command, ...]
    refused: tuple[Result, ...]
    """What it got wrong and never put right."""


class ModelReader:
    """For one message, of which `own` is the built-in reader's reading."""

    def __init__(
        self,
        situation: Situation,
        message: Message,
        history: Sequence[Message],
        own: Reading,
        tools: Sequence[Lookup] = (),
    ) -> None:
        self.situation, self.message, self.own, self._history = situation, message, own, history
        question = situation.question
        clarifies = question is not None and question.kind in _CLARIFYING
        earlier = [one for one in history if one.role == "person"][-1:] if clarifies else []
        begun = question.words if question and question.kind == "follow_up" else ""
        self.lookups = Lookups(tools)
        self.grounding = Grounding(situation.sheet, [message, *earlier], begun, self.lookups)

    def propose(self, consultation: Consultation) -> Proposal:
        parts = self._request(consultation.assistant.prompt)
        tools = (*_tools_for(self.situation.sheet.form), *self.lookups.tools.values())
        habits, proposal, mends = consultation.assistant.habits, Proposal((), (), ()), 0
        answered: list[object] = []
        ask, for_more = consultation.call_tools, False
        while len(answered) < _MOST_REQUESTS and (made := ask(parts, tools)[:_MOST_CALLS]) and made not in answered:
            answered.append(made)
            earlier, (proposal, results) = proposal, self._sifted(proposal, made)
            gave_more = len(proposal.calls) > len(earlier.calls)
            habits.note(len(made), had_more=for_more and gave_more)
            feedback = self._feedback(proposal, results)
            mends += bool(feedback)
            for_more = not feedback and len(made) == 1 and gave_more and self._may_have_more(proposal, habits)
            if not (for_more or (feedback and mends <= _MOST_MENDS)) or consultation.seconds > _PATIENCE_SECONDS:
                break
            ask = consultation.call_tools_if_any if for_more else consultation.call_tools
            parts += (Part("assistant", _recap(made)), Part("user", prompts.render("feedback", results=feedback)))
        return proposal

    def _may_have_more(self, proposal: Proposal, habits: Habits) -> bool:
        """After one call. Until a model has shown its habit, it is asked again only if code sees another value."""
        if habits.one_at_a_time is False:
            return False
        used, text = [quote for call in proposal.calls for quote in quotes_of(call)], self.message.text
        if habits.one_at_a_time:
            return len(quotes.words_of(text)) > 1
        others = (call for call in self.own.calls if target_of(call) not in map(target_of, proposal.calls))
        items = sum(isinstance(call, AddItem) for call in self.own.calls)
        return items > len(proposal.calls) or any(
            not any(quotes.overlap(quote, one, text) for one in used) for call in others for quote in quotes_of(call)
        )

    def outcome_of(self, calls: Sequence[Tool], offered: Sequence[Tool] = ()) -> Outcome:
        """What the built-in reader is sure of too needs no other witness, nor does what it read alone."""
        batch: list[Call | Witnessed] = []
        for call in calls:
            own = next((one for one in self.own.sure_calls if _agree(one, call)), None)
            if any(call is one for one in self.own.calls):
                batch.append(self.own.witnessed(call, self.message.id))
            else:
                batch.append(Witnessed(own, Trusted("said", self.message.id)) if own else call)
        batch += [Witnessed(call, Trusted("said", self.message.id, LIKELY)) for call in offered]
        return dispatch(self.situation.sheet, batch, self.grounding, self.situation.declined, self.message.heard)

    def _request(self, prompt: str) -> tuple[Part, ...]:
        sheet, question = self.situation.sheet, self.situation.question
        asked = question.paths if question else ()
        about = [*asked, *(c.path for c in self.situation.last_changes[:10]), *map(target_of, self.own.calls[:10])]
        return prompts.request(
            "reader",
            prompt=prompt,
            lookups=list(self.lookups.tools),
            form=sheet.form,
            context=sheet.context,
            briefing=briefing.brief(sheet, about, self.message.text, _MESSAGE_LENGTH),
            history=[(one.role, _gist(one)) for one in self._history],
            asked=asked,
            message=self.message.text,
        )

    def _sifted(self, earlier: Proposal, made: Sequence[RawCall]) -> tuple[Proposal, list[Result]]:
        fresh, commands, results = [], list(earlier.commands), []
        for raw in made:
            try:
                call = self.grounding.respelled(vet_call(raw, _KNOWN_TOOLS | self.lookups.tools))
            except ToolRefused as error:
                results.append(Result(raw, (Refusal(error),)))
                continue
            if isinstance(call, Command):
                commands.append(call)
            elif call.name in self.lookups.tools:
                results.append(self.lookups.run(call))
            elif call not in fresh:
                fresh.append(call)
        calls = [*(call for call in earlier.calls if not _is_sent_again(call, fresh)), *fresh]
        judged = list(zip(calls, self.outcome_of(calls).results, strict=True))
        taken = {call.field for call, result in judged if isinstance(call, SetField) and not result.refusals}
        judged = [(call, result) for call, result in judged if not (result.refusals and target_of(call) in taken)]
        kept = tuple(call for call, result in judged if self._stands(call, result))
        results += [result for call, result in judged if call in fresh and (call not in kept or _is_faulty(result))]
        mended = {target_of(call) for call in fresh}
        unmended = [result for result in earlier.refused if target_of(result.call) not in mended | {""}]
        return Proposal(kept, tuple(commands), (*unmended, *(r for r in results if r.refusals))), results

    def _stands(self, call: Tool, result: Result) -> bool:
        """Whether the call was taken, at least in part, or refused for something that the person should hear."""
        if isinstance(call, AddItem) and 0 < len(result.refusals) < len(call.values):
            return True
        if result.refusals:
            return not _is_faulty(result) and any(map(self.grounding.heard, quotes_of(call)))
        return result.output is None

    def _feedback(self, proposal: Proposal, results: Sequence[Result]) -> list[str]:
        """Nothing for a value that the built-in reader has parsed, or for a look that was taken beside the answer."""
        covered = {call.field for call in parsed_values(self.own, self.situation.sheet)}
        covered |= set(self.own.follow_up.paths if self.own.follow_up and not self.lookups.tools else ())
        refused = [result for result in results if target_of(result.call) not in covered]
        lines = [shortened(str(refusal.error), 600) for result in refused for refusal in result.refusals]
        looks = []
        for call, output in ((result.call, result.output) for result in results if result.output is not None):
            if call.name in self.lookups.tools:
                looks.append(f"{call.name} returned: {output['result']}")
            elif not proposal.calls and not proposal.commands:
                looks.append(f"{call.name} returned: {shortened(json.dumps(output, ensure_ascii=False), 8_000)}")
        return list(dict.fromkeys([*looks, *lines]))[:_MOST_FEEDBACK_LINES]


def quotes_of(call: Tool) -> list[str]:
    return [one.quote for one in call.values] if isinstance(call, AddItem) else [getattr(call, "quote", "")]


def _tools_for(form: Form) -> tuple[type[Tool], ...]:
    """Only what can be of use: the draft of a small form is in the request already."""
    lists = (AddItem, RemoveItem) if any(field.is_list for field in form.fields) else ()
    looks = (GetState, ValidateState) if briefing.is_large(form) else ()
    return (SetField, *lists, MarkField, ClearField, ClearState, *looks, Command)


def _agree(own: Tool, call: Call) -> bool:
    if isinstance(own, AddItem) and isinstance(call, AddItem):
        return own.field == call.field and _given(own) == _given(call)
    return isinstance(call, Tool) and type(own) is type(call) and own.but(quote="") == call.but(quote="")


def _given(item: AddItem) -> dict[str, str]:
    return {one.field.rpartition(".")[2]: str(one.value) for one in item.values}


def _is_sent_again(call: Tool, fresh: Sequence[Tool]) -> bool:
    """A mended item takes the place of the one that was only partly accepted."""
    if not isinstance(call, AddItem):
        return call in fresh
    others = [_given(one) for one in fresh if isinstance(one, AddItem) and one.field == call.field]
    given = _given(call)
    return any(2 * len(given.items() & other.items()) >= len(given) for other in others)


def _is_faulty(result: Result) -> bool:
    return any(refusal.for_person is None for refusal in result.refusals)


def _gist(message: Message) -> str:
    if message.role == "assistant":
        return briefing.question_in(message, _MESSAGE_LENGTH)
    return shortened(message.text, _MESSAGE_LENGTH)


def _recap(calls: Sequence[RawCall]) -> str:
    return "\n".join(shortened(f"{call.name} {call.arguments}", 400) for call in calls[:20])
