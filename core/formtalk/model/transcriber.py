"""A recording written down, by a server that speaks OpenAI's transcription API."""

import httpx2
import openai
from pydantic import BaseModel

from formtalk.errors import ModelFailed
from formtalk.model.providers.connection import client_for
from formtalk.settings import Settings

DEFAULT_MODEL = "gpt-4o-mini-transcribe"

_SECONDS = 60
_CHECK = "Check FORMTALK_TRANSCRIPTION_URL, FORMTALK_TRANSCRIPTION_MODEL and the key."


class _Transcript(BaseModel):
    text: str


class Transcriber:
    def __init__(self, settings: Settings) -> None:
        """OpenAI's key, and a gateway's headers and cookies, never go to a server that was named for speech alone."""
        own = {"openai_base_url": settings.transcription_url, "openai_api_key": settings.transcription_key}
        own |= {"openai_custom_headers": None, "model_cookie_file": None}
        waiting = {"model_timeout": max(settings.model_timeout, _SECONDS)}
        self._client = client_for(settings.model_copy(update=waiting | (own if settings.transcription_url else {})))
        self._model = settings.transcription_model or ("whisper-1" if settings.transcription_url else DEFAULT_MODEL)
        self._left_out = {name: openai.omit for name in settings.model_headers if settings.transcription_url}

    def transcribe(self, wav: bytes, language: str | None) -> str:
        """The server's own words of an error are not passed on, since they can repeat the key."""
        try:
            answer = self._client.audio.transcriptions.with_raw_response.create(
                file=("recording.wav", wav, "audio/wav"),
                model=self._model,
                language=language or openai.omit,
                response_format="json",
                extra_headers=self._left_out,
            )
            return " ".join(_Transcript.model_validate_json(answer.text).text.split())
        except openai.APIStatusError as error:
            raise ModelFailed(f"The transcription server refused a recording ({error.status_code}). {_CHECK}") from None
        except (openai.APITimeoutError, httpx2.TimeoutException):
            raise ModelFailed("The transcription server did not answer in time.") from None
        except (openai.APIConnectionError, httpx2.HTTPError):
            raise ModelFailed(f"The transcription server cannot be reached. {_CHECK}") from None
        except (openai.OpenAIError, ValueError):
            raise ModelFailed(f"The server's answer is not a transcription. {_CHECK}") from None
