"""A place on the earth, and the ways in which people and devices write one."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

_EARTH_RADIUS = 6_371_009  # metres
_SIGNED = r"[-+]?\d{1,3}"
_METRES = r"\d{1,7}(?:[.,]\d+)?"
_ACCURACY = rf"(?:\s*\(?(?:±|\+/-|;u=)\s*(?P<accuracy>{_METRES})(?:\s*m\b)?\)?)?"
_BEFORE, _AFTER = r"(?<![\w.+-])(?<!\d,)", r"(?![\w°]|\.\d|,\d(?![\d.]*[zm]\b))"  # a map link ends in its zoom
_LATITUDE, _LONGITUDE = r"(?:\blat(?:itude)?\W{0,2}?\s*)?", r"(?:(?:long?|lng|longitude)\W{0,2}?\s*)?"
_ANGLE = r"""\d{1,3}(?:[.,]\d+)?\s*°?(?:\s*\d{1,2}(?:[.,]\d+)?\s*')?(?:\s*\d{1,2}(?:[.,]\d+)?\s*(?:"|''))?"""


def _pair(angle: str, between: str, tail: str = _ACCURACY) -> re.Pattern[str]:
    shape = rf"{_BEFORE}{_LATITUDE}(?P<latitude>{angle})°?{between}{_LONGITUDE}(?P<longitude>{angle})°?{_AFTER}{tail}"
    return re.compile(shape, re.IGNORECASE)


_SPELLINGS = (
    re.compile(rf"{_BEFORE}(?P<latitude>{_ANGLE}\s*[NS])[\s,;]*(?P<longitude>{_ANGLE}\s*[EW])\b{_ACCURACY}", re.I),
    re.compile(rf"\b(?P<latitude>[NS]\s*{_ANGLE})[\s,;]*(?P<longitude>[EW]\s*{_ANGLE}){_AFTER}{_ACCURACY}", re.I),
    # ODK and KoboToolbox add the altitude and the accuracy
    re.compile(rf"^(?P<latitude>{_SIGNED}\.\d+) (?P<longitude>{_SIGNED}\.\d+) -?[\d.]+(?: (?P<accuracy>{_METRES}))?$"),
    _pair(rf"{_SIGNED}\.\d+", r"(?:\s*[,;]\s*|\s+)"),
    _pair(rf"{_SIGNED},\d+", r"(?:\s*;\s*|,?\s+)"),
    # Whole degrees count only on their own, and never as "51,5", which is one number in much of the world
    re.compile(rf"^(?P<latitude>{_SIGNED}(?:\.\d+)?)(?:, |,(?=-)|; ?)(?P<longitude>{_SIGNED}(?:\.\d+)?){_ACCURACY}$"),
)
_PLAIN = str.maketrans("−–′’″”º", "--''\"\"°")


@dataclass(frozen=True)
class Position:
    latitude: float
    longitude: float
    accuracy: float | None = None
    """In metres, where a device gave it."""

    def __str__(self) -> str:
        place = f"{_digits(self.latitude)}, {_digits(self.longitude)}"
        return place if self.accuracy is None else f"{place} (±{_digits(self.accuracy)} m)"

    @property
    def is_on_earth(self) -> bool:
        return (
            abs(self.latitude) <= 90
            and abs(self.longitude) <= 180
            and 0 <= (self.accuracy or 0) < _EARTH_RADIUS * math.pi
        )

    @property
    def in_odk_spelling(self) -> str:
        """The third number is the altitude, which is not kept."""
        return " ".join(map(_digits, (self.latitude, self.longitude, 0, self.accuracy or 0)))

    def metres_to(self, other: "Position") -> float:
        north, other_north = math.radians(self.latitude), math.radians(other.latitude)
        across = math.cos(north) * math.cos(other_north) * _haversine(math.radians(other.longitude - self.longitude))
        return 2 * _EARTH_RADIUS * math.asin(min(1, math.sqrt(_haversine(other_north - north) + across)))


def positions_in(text: str) -> Iterator[tuple[Position, str]]:
    """Each, on the earth or not, with the words that give it."""
    rest = (text := text.strip()).translate(_PLAIN)
    for spelling in _SPELLINGS:
        for found in spelling.finditer(rest):
            accuracy = float(found["accuracy"].replace(",", ".")) if found["accuracy"] else None
            position = Position(_degrees(found["latitude"]), _degrees(found["longitude"]), accuracy or None)
            yield position, text[found.start() : found.end()]
        rest = spelling.sub(lambda found: "|" * len(found[0]), rest)


def _degrees(angle: str) -> float:
    parts = re.findall(r"(\d+(?:\.\d+)?)\s*(''|\"|')?", angle.replace(",", "."))
    if any(mark and float(number) >= 60 for number, mark in parts):
        return math.inf
    size = sum(float(number) / {"": 1, "'": 60}.get(mark, 3600) for number, mark in parts)
    return -size if re.search("[-SW]", angle.upper()) else size


def _digits(number: float) -> str:
    return f"{number:.7f}".rstrip("0").rstrip(".")


def _haversine(angle: float) -> float:
    return math.sin(angle / 2) ** 2
