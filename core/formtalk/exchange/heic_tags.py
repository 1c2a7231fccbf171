"""Blanking the Exif and XMP of a HEIC photo where they lie. Which way is up is recorded apart from them."""

from collections.abc import Iterator

_EMPTY_EXIF = b"\0\0\0\0MM\0*\0\0\0\x08\0\0\0\0\0\0"
_FILLERS = {b"Exif": (_EMPTY_EXIF, b"\0"), b"mime": (b"", b" ")}
_MOST_EXTENTS = 100_000


class _Box:
    """A stretch of the file, read from its start. The layout is that of ISO 14496-12."""

    def __init__(self, content: bytes, at: int, end: int) -> None:
        self._content, self.at, self.end = content, at, end

    def take(self, size: int) -> bytes:
        if size < 0 or self.at + size > self.end:
            raise ValueError("cut short")
        self.at += size
        return self._content[self.at - size : self.at]

    def number(self, size: int) -> int:
        return int.from_bytes(self.take(size))

    def version(self) -> int:
        return self.take(4)[0]

    def boxes(self) -> Iterator[tuple[bytes, "_Box"]]:
        while self.at < self.end:
            start, size, kind = self.at, self.number(4), self.take(4)
            end = start + self.number(8) if size == 1 else start + size if size else self.end
            inside = _Box(self._content, self.at, end)
            self.take(end - self.at)
            yield kind, inside


def without_tags(content: bytes) -> bytes:
    """Raises ValueError if it is not laid out as HEIC is."""
    meta = next((box for kind, box in _Box(content, 0, len(content)).boxes() if kind == b"meta"), _Box(b"", 0, 0))
    meta.version()
    parts = dict(meta.boxes())
    if not {b"iinf", b"iloc"} <= parts.keys():
        raise ValueError("no items")
    kinds, blanked, total = dict(_kinds(parts[b"iinf"])), bytearray(content), 0
    for item, start, length in _extents(parts[b"iloc"], parts[b"idat"].at if b"idat" in parts else 0):
        if start + length > len(content):
            raise ValueError("cut short")
        if kinds.get(item) in _FILLERS:
            if (total := total + length) > len(content) or not length:
                raise ValueError("tags that can't be told from the picture")
            head, filler = _FILLERS[kinds[item]]
            blanked[start : start + length] = head.ljust(length, filler)[:length]
    return bytes(blanked)


def _kinds(listed: _Box) -> Iterator[tuple[int, bytes]]:
    listed.take(4 if listed.version() else 2)
    for _, entry in listed.boxes():
        item = entry.number(4 if entry.version() > 2 else 2)
        yield item, entry.take(6)[2:]


def _extents(places: _Box, inline_at: int) -> Iterator[tuple[int, int, int]]:
    """Each item's id, with the start and length of each piece of it."""
    version, extents = places.version(), 0
    (offset_size, length_size), (base_size, index_size) = (divmod(byte, 16) for byte in places.take(2))
    id_size = 4 if version > 1 else 2
    for _ in range(places.number(id_size)):
        item, is_inline = places.number(id_size), version and places.number(2) & 15 == 1
        places.take(2)
        base, count = places.number(base_size) + (inline_at if is_inline else 0), places.number(2)
        if (extents := extents + count) > _MOST_EXTENTS:
            raise ValueError("too many pieces")
        for _ in range(count):
            places.take(index_size if version else 0)
            yield item, base + places.number(offset_size), places.number(length_size)
