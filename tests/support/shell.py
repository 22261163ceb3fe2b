"""The `turnlog` command, run in this process."""

import io
import sys
from typing import NamedTuple
from unittest.mock import patch

import pytest

from turnlog.table.cli.app import main


class Result(NamedTuple):
    status: int
    out: str
    err: str


def turnlog(*arguments, typed=""):
    """Run it, with `typed` as its standard input. A traceback fails the test."""
    streams = [io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8") for text in (typed, "", "")]
    stdin, out, err = streams
    argv = ["turnlog", *map(str, arguments)]
    with patch.multiple(sys, argv=argv, stdin=stdin, stdout=out, stderr=err), pytest.raises(SystemExit) as exit:
        main()
    out.flush()
    err.flush()
    return Result(exit.value.code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())
