"""What must hold of a form's alerts, beyond their shape."""

from collections.abc import Iterator

from formtalk.forms.context import find_zone
from formtalk.forms.definition import Form
from formtalk.forms.yaml_tree import Location
from formtalk.text import quoted


def alert_flaws(form: Form) -> Iterator[tuple[Location, str]]:
    for key in ("alerts", "urgent"):
        for index, part in enumerate(getattr(form, key)):
            for name in part.include:
                if name not in form.by_name:
                    yield (key, index, "include"), f"there is no field named {quoted(name)} outside the lists"
    for index, alert in enumerate(form.alerts):
        given = alert.stored().keys()
        for key in () if alert.digest else sorted(given & {"hour", "timezone"}):
            yield ("alerts", index, key), "applies only to an alert with `digest`"
        if "weekday" in given and alert.digest != "weekly":
            yield ("alerts", index, "weekday"), "applies only to an alert with `digest: weekly`"
        if not find_zone(alert.timezone):
            yield ("alerts", index, "timezone"), f"{quoted(alert.timezone)} is not a time zone, such as Europe/London"
