"""Finds every refusal and warning in turnlog's source, for the table in errors.md and the tests of their wording."""

import ast
import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
PACKAGES = ("events", "engine", "replays", "table")
# These pass on a refusal that is worded where they are called.
_RELAYS = {
    "events/errors.py": ["at"],
    "replays/auditing/report.py": ["_finding"],
    "events/strict.py": ["within", "refusal"],
    "engine/play/context.py": ["warn"],
    "replays/story/sentences.py": ["_reason"],
}


class Site(NamedTuple):
    """One sentence that a call can give. A code, case or template that is made at run time is None."""

    file: str
    line: int
    kind: str
    code: str | None
    case: str | None
    template: str | None
    details: frozenset[str]

    @property
    def game(self):
        parts = self.file.split("/")
        return parts[2] if parts[:2] == ["engine", "rules"] and len(parts) > 3 else ""

    @property
    def id(self):
        """The name of its Fluent message."""
        return f"{self.kind}-{self.code}" + ("" if self.case == "" else f"-{self.case}")


def _sources():
    for package in PACKAGES:
        for path in sorted((ROOT / package).rglob("*.py")):
            yield path.read_text(encoding="utf-8"), path.relative_to(ROOT).as_posix()


def error_classes():
    """The module and the name of each kind of TurnlogError."""
    for source, file in _sources():
        for name in re.findall(r"(?m)^class ([A-Z]\w*)\(TurnlogError\)", source):
            yield "turnlog." + file.removesuffix(".py").replace("/", "."), name


def sites():
    return [site for source, file in _sources() for site in sites_in(source, file)]


def sites_in(source, file):
    if not any(word in source for word in ("Refused", ".warn(", "Fault(")):
        return
    module = ast.parse(source)
    names = {"Refused": "refused", "warn": "warning"}
    if file == "events/strict.py" or "turnlog.events.strict" in source:  # JSON-RPC has a Fault of its own
        names["Fault"] = "fault"
    for function, call in _calls(module, module):
        kind = names.get(getattr(call.func, "attr", None) or getattr(call.func, "id", None))
        relays = getattr(function, "name", "") in _RELAYS.get(file, ())
        if kind and not relays and ast.unparse(call.func) != "warnings.warn":
            yield from _read(call, kind, _Scope(function, module, call), file)


def _calls(node, function):
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Call):
            yield function, child
        yield from _calls(child, child if isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef) else function)


def _read(call, kind, scope, file):
    given = {}
    for keyword in call.keywords:
        given |= {keyword.arg: keyword.value} if keyword.arg else scope.items(keyword.value)
    cases = scope.texts(given.pop("case")) if "case" in given else [""]
    if kind == "fault":
        kind, codes, details = "refused", ["malformed"], {*given, "subject", "path"}
        templates = [text and "{path} " + text for text in scope.texts(call.args[0])]
    else:
        code, message, *_ = *call.args, None, None
        codes, templates = scope.texts(given.pop("code", code)), scope.texts(given.pop("message", message))
        details = set(given)
    for code in codes:
        together = len(cases) == len(templates)  # both follow one condition
        pairs = zip(cases, templates, strict=True) if together else ((c, t) for c in cases for t in templates)
        yield from (Site(file, call.lineno, kind, code, *pair, frozenset(details)) for pair in pairs)


class _Scope:
    """What the names in one call can stand for."""

    def __init__(self, function, module, call):
        self.function, self.module, self.call = function, module, call

    def texts(self, node):
        """Each text that an expression can be, with None for one that is not written out."""
        return [each.value if isinstance(each, ast.Constant) else None for each in self._values(node)]

    def items(self, node):
        """The named values in the dict after a `**`."""
        found = {}
        for each in self._values(node):
            if isinstance(each, ast.Dict):
                found |= {
                    k.value: v for k, v in zip(each.keys, each.values, strict=True) if isinstance(k, ast.Constant)
                }
        return found

    def _values(self, node):
        if isinstance(node, ast.IfExp):
            return self._values(node.body) + self._values(node.orelse)
        if isinstance(node, ast.Name) and (bound := self._bound(node.id)):
            return [value for each in bound for value in ([each] if _uses(each, node.id) else self._values(each))]
        return [node]

    def _bound(self, name):
        """The values given to a name since it was last read, or else the latest, or else the module's."""
        nodes = [node for node in ast.walk(self.function) if getattr(node, "lineno", 0) < self.call.lineno]
        given = sorted(_assigned(nodes, name), key=lambda value: value.lineno)
        reads = [n.lineno for n in nodes if isinstance(n, ast.Name) and n.id == name and isinstance(n.ctx, ast.Load)]
        fresh = [value for value in given if value.lineno > max(reads, default=0)]
        return fresh or given[-1:] or list(_assigned(self.module.body, name))


def _uses(node, name):
    return any(isinstance(each, ast.Name) and each.id == name for each in ast.walk(node))


def _assigned(nodes, name):
    for node in nodes:
        if isinstance(node, ast.AugAssign) and _uses(node.target, name):
            yield node
        elif isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            if isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
                yield from (v for t, v in zip(target.elts, node.value.elts, strict=False) if _uses(t, name))
            elif isinstance(target, ast.Name | ast.Tuple) and _uses(target, name):
                yield node.value
