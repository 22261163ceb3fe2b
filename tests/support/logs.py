"""Reading and forging logs, from the documented format alone."""

import json
from hashlib import sha256

from turnlog.events import MemoryStore


def canonical(data):
    return json.dumps(data, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def lines_of(store):
    return [json.loads(line) for line in store.read()]


def rechained(lines):
    """The lines with every hash made anew, as a forger would."""
    digest, sealed = "", []
    for line in lines:
        body = {key: value for key, value in line.items() if key != "hash"}
        digest = sha256((digest + canonical(body)).encode()).hexdigest()
        sealed.append(body | {"hash": digest})
    return sealed


def stored(lines):
    store = MemoryStore()
    store.append(0, [line if isinstance(line, bytes) else canonical(line).encode() for line in lines])
    return store


def leaves(data):
    """Each value that is no table or list, as (its holder, its key)."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield from leaves(value) if isinstance(value, dict | list) and value else [(data, key)]
