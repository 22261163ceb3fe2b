"""`turnlog rpc`: JSON-RPC 2.0, one message a line, for hosts in other languages."""

import inspect
import json
import logging
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, BinaryIO

import orjson

from turnlog.engine import Encounter, Handle, TurnlogError
from turnlog.events.errors import quoted
from turnlog.table.rpc.methods import BadCall, Data, Methods

MAX_LINE = 8_000_000
_AHEAD = 256  # requests that are read before their turn

_CODES = {"Refused": 1, "Conflict": 2, "CorruptLog": 3, "UnsupportedVersion": 4, "StoreError": 5}
# JSON allows these raw, but Node's readline and Python's splitlines end a line at them.
_LINE_ENDS = {end.encode(): b"\\u%04x" % ord(end) for end in "\x85\u2028\u2029"}


def serve(requests: BinaryIO, responses: BinaryIO) -> None:
    """Answer requests until their stream ends."""

    def send(message: Any) -> None:
        line = orjson.dumps(message)
        for raw, escaped in _LINE_ENDS.items():
            line = line.replace(raw, escaped)
        responses.write(line + b"\n")
        responses.flush()

    def answer(message: Any, fault: Data | None) -> None:
        if reply := _reply(methods, message, fault):
            send(reply)

    methods, queued = Methods(send), deque[Future[None]]()
    try:
        # A command may wait for a salt, so once there are witnesses this thread is kept free to read one.
        with ThreadPoolExecutor(1, "turnlog rpc") as in_turn:
            for message, fault in _messages(requests):
                while queued and (queued[0].done() or len(queued) >= _AHEAD):
                    queued.popleft().result()
                if (methods.witnesses or queued) and not _is_salt(message):
                    queued.append(in_turn.submit(answer, message, fault))
                else:
                    answer(message, fault)
    finally:
        for fight in methods.fights.values():
            fight.close()


def _is_salt(message: Any) -> bool:
    return isinstance(message, dict) and message.get("method") == "give_salt"


def _messages(requests: BinaryIO) -> Iterator[tuple[Any, Data | None]]:
    """Each as far as it can be read, with the error if it cannot."""
    while line := requests.readline(MAX_LINE + 1):
        too_long = len(line) > MAX_LINE
        while too_long and line and not line.endswith(b"\n"):
            line = requests.readline(MAX_LINE)
        if too_long:
            yield None, {"code": -32600, "message": f"A message has up to {MAX_LINE:,} bytes."}
        elif line.strip():
            try:
                message, flaw = _read(line.removeprefix(b"\xef\xbb\xbf"))
            except (json.JSONDecodeError, RecursionError) as error:
                message, flaw = None, getattr(error, "msg", "it is nested too deeply")
            yield message, {"code": -32700, "message": f"This is not JSON: {flaw}."} if flaw else None


def _reply(methods: Methods, message: Any, fault: Data | None) -> Any:
    if fault:
        return _failure(_id(message), fault)
    if isinstance(message, list) and message:
        return [answer for request in message if (answer := _answer(methods, request))]
    return _answer(methods, message)


def _read(line: bytes) -> tuple[Any, str | None]:
    """The message with its numbers as written, and any flaw: a host waits for ever unless its very id comes back."""
    flaws: list[str] = []
    try:
        text = line.decode()
    except UnicodeDecodeError:
        text, flaws = line.decode(errors="replace"), ["it is not UTF-8"]
    message = json.loads(
        text,
        parse_int=orjson.Fragment,
        parse_float=orjson.Fragment,
        parse_constant=lambda word: flaws.append(f"{word} is not a number"),
    )
    return message, next(iter(flaws), None)


def _id(request: Any) -> orjson.Fragment | None:
    id = request.get("id") if isinstance(request, dict) else None
    if isinstance(id, str):
        return orjson.Fragment(json.dumps(id))
    return id if isinstance(id, orjson.Fragment) else None


def _answer(methods: Methods, request: Any) -> Data | None:
    id = _id(request)
    if not (
        isinstance(request, dict)
        and (id is not None or request.get("id") is None)
        and request.get("jsonrpc") == "2.0"
        and isinstance(request.get("method"), str)
        and isinstance(request.get("params", {}), dict | list)
    ):
        return _failure(id, {"code": -32600, "message": "This is not a JSON-RPC 2.0 request."})
    try:
        answer = {"jsonrpc": "2.0", "id": id, "result": _call(methods, request["method"], request.get("params", {}))}
    except BadCall as fault:
        answer = _failure(id, fault.error)
    except TurnlogError as error:
        kind = next((each.__name__ for each in type(error).__mro__ if each.__name__ in _CODES), type(error).__name__)
        data = {"type": kind, "code": error.code, **{k: v for k, v in vars(error).items() if k[0] != "_"}}
        answer = _failure(id, {"code": _CODES.get(kind, 0), "message": str(error), "data": data})
    except Exception:  # a fault in one ruleset must not take the other fights down
        logging.getLogger("turnlog").exception("The method %s failed", request["method"])
        answer = _failure(id, {"code": -32603, "message": "Internal error. Standard error has the details."})
    return answer if "id" in request else None


def _failure(id: Any, error: Data) -> Data:
    return {"jsonrpc": "2.0", "id": id, "error": error}


def _call(methods: Methods, name: str, params: Any) -> Any:
    if name.startswith("_") or name not in vars(Methods):
        raise BadCall(-32601, f"There is no method {quoted(name)}.")
    if not isinstance(params, dict) or "who" in params:
        raise BadCall(-32602, "The params are an object, with the names that the method takes.")
    method = getattr(methods, name)
    signature, params = inspect.signature(method), _plain(params)
    if "who" in signature.parameters:
        params["who"] = _who(methods, params)
    elif "fight" in signature.parameters:
        params["fight"] = _fight(methods, params.get("fight"))
    try:
        signature.bind(**params)
    except TypeError as error:
        raise BadCall(-32602, f"{name}: {error}.") from None
    return method(**params)


def _plain(params: Data) -> Any:
    try:
        return orjson.loads(orjson.dumps(params))
    except (orjson.JSONEncodeError, orjson.JSONDecodeError):
        cause = "half a character (a lone surrogate, as when an emoji is cut in two), an infinite number"
        raise BadCall(-32602, f"The params hold {cause}, or too deep a nesting.") from None


def _fight(methods: Methods, handle: Any) -> Encounter:
    if type(handle) is not int or handle not in methods.fights:
        raise BadCall(-32602, "`fight` is the number that `create` or `open` returned.")
    return methods.fights[handle]


def _who(methods: Methods, params: Data) -> Handle:
    """The GM is never the default: a host whose `seat` went missing must not be handed the secrets."""
    fight, gm = _fight(methods, params.pop("fight", None)), params.pop("gm", False)
    if (gm is True) == ("seat" in params):
        raise BadCall(-32602, 'Give either "seat": NAME or "gm": true.')
    return fight if gm is True else fight.seat(params.pop("seat"))
