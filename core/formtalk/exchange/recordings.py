"""A recording, checked before it goes to be written down."""

import wave
from array import array
from io import BytesIO

from formtalk import limits
from formtalk.errors import BadFile, LimitReached
from formtalk.languages.catalogue import _

_SILENCE = 100  # of 32,767


def check(content: bytes) -> None:
    """Silence is refused here, because a speech model answers it with words that nobody said."""
    try:
        with wave.open(BytesIO(content)) as recording:
            width, a_second = recording.getsampwidth(), recording.getframerate() * recording.getnchannels()
            frames = recording.readframes(recording.getnframes())
    except (wave.Error, EOFError, RuntimeError):
        raise BadFile(_("That recording can't be played: it has to be a WAV file. You can type your answer.")) from None
    if len(content) > limits.ATTACHMENT_BYTES or len(frames) > limits.RECORDING_SECONDS * a_second * width:
        raise LimitReached(
            _(
                "A recording can last at most {seconds} seconds. Say it in shorter parts, or type your answer.",
                seconds=limits.RECORDING_SECONDS,
            )
        )
    samples = array("h", frames[: len(frames) // 2 * 2])
    if not samples or (width == 2 and max(samples) - min(samples) < _SILENCE):
        raise BadFile(nothing_heard())


def nothing_heard() -> str:
    return _("I heard no words in that recording. Check your microphone and try again, or type your answer.")
