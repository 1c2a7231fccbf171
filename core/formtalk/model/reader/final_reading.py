"""A model's reading stands. The built-in reader stands in only where the model's calls failed the checks."""

from formtalk.drafts.draft import Question
from formtalk.drafts.outcomes import Outcome
from formtalk.drafts.tools import AddItem, ClearState, MarkField, SetField
from formtalk.drafts.vetting import Tool
from formtalk.model import failures
from formtalk.model.assistant import Consultation
from formtalk.model.reader import commands, quotes
from formtalk.model.reader.model_reader import ModelReader, quotes_of
from formtalk.reading.reading import Reading, target_of

_STORY_WORDS = 6


def read_with_model(consultation: Consultation, reader: ModelReader) -> tuple[Reading, Outcome] | None:
    """None when the model had nothing usable to say."""
    proposal = reader.propose(consultation)
    own, text, sheet = reader.own, reader.message.text, reader.situation.sheet
    used = [quote for call in proposal.calls if not isinstance(call, ClearState) for quote in quotes_of(call)]
    calls = [call for call in proposal.calls if _was_asked_for(call, reader, used)]
    believed = ((one, commands.believed(one, text, used, own, sheet)) for one in proposal.commands)
    command, act = next((pair for pair in believed if pair[1]), (None, None))
    gives_nothing = not proposal.refused and [one.act for one in proposal.commands] == ["none"]
    act = act or ("side_question" if gives_nothing and own.act == "side_question" else None)
    if len(calls) + bool(act) + gives_nothing < max(1, len(proposal.refused)):
        consultation.note(failures.ALL_REFUSED if proposal.refused else "")
        return None
    failed = {target_of(result.call) for result in proposal.refused} - {*map(target_of, calls), ""}
    calls += [call for call in own.calls if target_of(call) in failed]
    offered = [] if act else _passed_over(reader, calls)
    used = [quote for call in (*calls, *offered) for quote in quotes_of(call)]
    used += [command.quote] if command else []
    used += reader.lookups.terms
    follow_up = _still_unclear(own.follow_up, calls, used, text) if calls else None
    unused = tuple(dict.fromkeys(part for part in _worth_a_mention(reader) if not _is_used(part, used, text)))
    about = command.field if command and command.field in sheet.slots else own.about if act == own.act else None
    return Reading(tuple(calls), act, about, follow_up, unused), reader.outcome_of(calls, offered)


def _was_asked_for(call: Tool, reader: ModelReader, used: list[str]) -> bool:
    """Any words at all would do as the quote for these two, so the words must not be something else."""
    own, text, sheet = reader.own, reader.message.text, reader.situation.sheet
    if isinstance(call, ClearState):
        return commands.is_a_bare_request(call.quote, text, used, own, sheet)
    if isinstance(call, MarkField):
        return not any(quotes.find(call.quote, value.quote) for value in commands.parsed_values(own, sheet))
    return True


def _passed_over(reader: ModelReader, calls: list[Tool]) -> list[Tool]:
    """What code is sure of is offered when the model found nothing, as is a story that it left untold."""
    own, question, slots = reader.own, reader.situation.question, reader.situation.sheet.slots
    if not calls:
        return own.sure_calls
    used = [quote for call in calls for quote in quotes_of(call)]
    if question is None or quotes.words_outside(used, reader.message.text) < _STORY_WORDS:
        return []
    stories = {path for path in question.paths if path in slots and slots[path].field.type == "long_text"}
    return [call for call in own.sure_calls if target_of(call) in stories - set(map(target_of, calls))]


def _worth_a_mention(reader: ModelReader) -> list[str]:
    """A few words that a model passed over are small talk, unless code found a value in them."""
    own = reader.own
    values = [
        *commands.parsed_values(own, reader.situation.sheet),
        *(c for c in own.sure_calls if isinstance(c, AddItem)),
    ]
    rest = [*(quote for call in own.calls for quote in quotes_of(call)), *own.unused]
    lengthy = [part for part in rest if len(quotes.words_of(part)) >= _STORY_WORDS]
    return [*(quote for call in values for quote in quotes_of(call) if quote), *lengthy]


def _still_unclear(follow_up: Question | None, calls: list[Tool], used: list[str], text: str) -> Question | None:
    if follow_up is None or any(isinstance(call, SetField) and call.field in follow_up.paths for call in calls):
        return None
    # A story quotes the whole message without settling anything in it.
    pointed = [quote for quote in used if len(quotes.words_of(quote)) < 2 * _STORY_WORDS]
    return None if not follow_up.words or _is_used(follow_up.words, pointed, text) else follow_up


def _is_used(part: str, used: list[str], text: str) -> bool:
    return any(quotes.overlap(part, quote, text) for quote in used)
