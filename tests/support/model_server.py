"""A scripted OpenAI-compatible server on loopback.

    with ModelServer() as server:  # server.env holds the settings that point at it
        server.on_read(calls(set_field("email", "ada@example.org")))
        server.on_read(after(event, calls(command("skip", "weiter"))))
        server.on_aside(says("We keep it ", "for a year."))

Each job has its own queue of replies. When that is empty the model has nothing to offer, so the
built-in reader's reading stands, the critic finds nothing, and the person is asked to write a composed field.
On closing, the server fails the test if any request broke OpenAI's documented rules.
"""

import json
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from formtalk.model.assistant import assistant_from
from formtalk.settings import Settings
from tests.support.openai_rules import breaches


@dataclass(frozen=True)
class Reply:
    calls: tuple = ()
    pieces: tuple = ()
    finish: str | None = "stop"
    status: int = 200
    body: str | None = None
    headers: dict = field(default_factory=dict)
    gate: threading.Event | None = None
    seconds_a_byte: float = 0


def calls(*made, text=""):
    """Each call is a (tool, arguments) pair; arguments that are a string go out as they are."""
    return Reply(made, (text,))


def says(*pieces, finish="stop"):
    """With finish=None the stream is cut short."""
    return Reply(pieces=(*pieces,), finish=finish)


def hears(text):
    return raw(json.dumps({"text": text}))


def raw(body, status=200, content_type="application/json", **headers):
    return Reply(body=body, status=status, headers={"Content-Type": content_type, **headers})


def fails(status, code=None, message="Refused.", param=None):
    return raw(json.dumps({"error": {"message": message, "type": code, "code": code, "param": param}}), status)


def after(event, reply):
    """The reply, once the threading.Event is set. If it never is, the server hangs until it is closed."""
    return replace(reply, gate=event)


def trickles(reply):
    return replace(reply, seconds_a_byte=0.02)


def set_field(path, value, quote=None):
    return "set_field", {"field": path, "value": value, "quote": str(value) if quote is None else quote}


def add_item(path, **given):
    """Each value is text that is its own quote, or a (value, quote) pair."""
    pairs = {name: one if isinstance(one, tuple) else (one, one) for name, one in given.items()}
    return "add_item", {"field": path, "values": [set_field(name, *pair)[1] for name, pair in pairs.items()]}


def command(act, quote):
    return "command", {"act": act, "quote": quote}


def point(kind, path, value=None, quote="", reason=""):
    """A point of the critic's: a fix when it has a value, and otherwise a question."""
    return {"reason": reason, "kind": kind, "field": path, "value": value, "quote": quote}


def critique(*points):
    return calls(("report", {"verdict": "needs_revision" if points else "ok", "points": list(points)}))


def composes(text):
    return calls(("write_text", {"text": text}))


def job_of(request):
    offered = json.dumps([request.get("tools"), request.get("response_format")])
    if request.get("stream"):
        return "aside"
    return "critique" if '"report"' in offered else "compose" if '"write_text"' in offered else "read"


_IDLE = {"read": calls(command("none", "")), "critique": critique(), "compose": composes(""), "aside": says()}


class ModelServer:
    def __init__(self, answer=None, refuses=None):
        """`answer(request)` gives the reply when none is queued.

        With `refuses`, the server has rules of its own in place of OpenAI's: it gives the reply to a request
        that breaks them, or else None.
        """
        self.requests, self.headers, self.paths = [], [], []
        self.recordings, self.transcriptions = [], deque()
        self._refuses = refuses
        self._answer = answer or (lambda request: _IDLE[job_of(request)])
        self._queues = {job: deque() for job in ("read", "critique", "compose", "aside")}
        self.closing = threading.Event()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.script = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"
        self.env = {"OPENAI_BASE_URL": self.url, "OPENAI_API_KEY": "sk-scripted", "OPENAI_MODEL": "scripted"}

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self._http.shutdown()
        self._http.server_close()
        found = [breach for request in self.requests for breach in breaches(request)]
        assert self._refuses or not found, f"OpenAI would refuse a request: {found}"

    def settings(self, **changes):
        return Settings(_env_file=None, **({name.lower(): value for name, value in self.env.items()} | changes))

    def assistant(self, **changes):
        return assistant_from(self.settings(**changes))

    def on_read(self, *replies):
        self._queues["read"] += replies

    def on_critique(self, *replies):
        self._queues["critique"] += replies

    def on_compose(self, *replies):
        self._queues["compose"] += replies

    def on_recording(self, *replies):
        self.transcriptions += replies

    def on_aside(self, *replies):
        self._queues["aside"] += replies

    @property
    def jobs(self):
        return [job_of(request) for request in self.requests]

    def sent(self, role, request=-1):
        """The text of one request's messages in that role."""
        return "\n".join(one["content"] for one in self.requests[request]["messages"] if one["role"] == role)

    def reply_to(self, request, headers):
        self.requests.append(request)
        self.headers.append(headers)
        if self._refuses and (refusal := self._refuses(request)):
            return refusal
        queue = self._queues[job_of(request)]
        return queue.popleft() if queue else self._answer(request)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        script = self.server.script
        received = self.rfile.read(int(self.headers["Content-Length"]))
        script.paths.append(self.path)
        if self.path.endswith("/audio/transcriptions"):
            script.recordings.append((self.headers, received))
            request, reply = {}, script.transcriptions.popleft()
        else:
            reply = script.reply_to(request := json.loads(received), self.headers)
        while reply.gate and not reply.gate.wait(0.01):
            if script.closing.is_set():
                return
        streams = request.get("stream")
        body = reply.body if reply.body is not None else _events(reply) if streams else _completion(request, reply)
        headers = {"Content-Type": "text/event-stream" if streams else "application/json"} | reply.headers
        with suppress(ConnectionError):  # the client may have given up
            self.send_response(reply.status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            sent = body.encode()
            for piece in [bytes([byte]) for byte in sent] if reply.seconds_a_byte else [sent]:
                self.wfile.write(piece)
                script.closing.wait(reply.seconds_a_byte)

    def log_message(self, *arguments):
        pass


_USAGE = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
_HEAD = {"id": "scripted", "created": 0, "model": "scripted"}


def _completion(request, reply):
    made = [(name, given if isinstance(given, str) else json.dumps(given)) for name, given in reply.calls]
    message = {"role": "assistant", "content": "".join(reply.pieces) or None}
    if "response_format" in request and (made or not message["content"]):
        listed = ", ".join(f"{{{json.dumps(name)}: {given}}}" for name, given in made)
        message["content"] = f'{{"calls": [{listed}]}}'
    elif made:
        message["tool_calls"] = [
            {"id": f"call_{number}", "type": "function", "function": {"name": name, "arguments": given}}
            for number, (name, given) in enumerate(made)
        ]
    choice = {"index": 0, "message": message, "finish_reason": reply.finish}
    return json.dumps(_HEAD | {"object": "chat.completion", "choices": [choice], "usage": _USAGE})


def _events(reply):
    chunks = [{"choices": [{"index": 0, "delta": {"content": piece}, "finish_reason": None}]} for piece in reply.pieces]
    if reply.finish:
        chunks += [{"choices": [{"index": 0, "delta": {}, "finish_reason": reply.finish}]}]
        chunks += [{"choices": [], "usage": _USAGE}]
    lines = [json.dumps(_HEAD | {"object": "chat.completion.chunk"} | chunk) for chunk in chunks]
    return "".join(f"data: {line}\n\n" for line in [*lines, *(["[DONE]"] if reply.finish else [])])
