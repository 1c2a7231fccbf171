"""The calculations that a picker can write: one operation on one or more answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from formtalk.forms.definition import Field
from formtalk.forms.rules.conditions import family_of
from formtalk.forms.rules.references import spelled


@dataclass(frozen=True)
class Calculation:
    words: str
    takes: str
    """The family of the answers that it is made from, or "list"."""
    inputs: tuple[str, ...]
    """What each answer is called."""
    pattern: str
    of_many: bool = False
    """Its one input is any number of answers, those inside a list too."""

    def candidates(self, fields: Mapping[str, Field]) -> dict[str, str]:
        """The label of each answer that it can take, by its path."""
        if self.takes == "list":
            return {name: one.label for name, one in fields.items() if one.is_list}
        found = {}
        for name, one in fields.items():
            if family_of(one) == self.takes:
                found[name] = one.label
            elif self.of_many:
                found |= {
                    f"{name}.{path}": f"{one.label} › {label}" for path, label in self.candidates(one.by_name).items()
                }
        return found

    def source(self, paths: Sequence[str]) -> str:
        names = [spelled(tuple(path.split("."))) for path in paths]
        return self.pattern.format(", ".join(names)) if self.of_many else self.pattern.format(*names)


CALCULATIONS = (
    Calculation("The total of numbers", "number", ("Add up",), "sum({})", of_many=True),
    Calculation("The average of numbers", "number", ("Average of",), "mean({})", of_many=True),
    Calculation("One number minus another", "number", ("Start with", "Take away"), "{} - {}"),
    Calculation("One number times another", "number", ("Multiply", "By"), "{} * {}"),
    Calculation("One number divided by another", "number", ("Divide", "By"), "{} / {}"),
    Calculation("The number of entries in a list", "list", ("Count",), "len({})"),
    Calculation("The days between two dates", "date", ("From", "To"), "{1} - {0}"),
    Calculation("The whole years since a date", "date", ("Since",), "floor(months_between({}, today()) / 12)"),
)


def calculations_for(field: Field, fields: Mapping[str, Field]) -> list[Calculation]:
    """Those that give what the field holds, and that there are answers enough for."""
    usable = (one for one in CALCULATIONS if len(one.candidates(fields)) >= len(one.inputs))
    return list(usable) if family_of(field) == "number" else []
