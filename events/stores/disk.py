"""Files that outlast a power cut, and that only their owner can read, as a log holds its seed and every secret."""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path

PRIVATE = 0o600


def private(path: str | os.PathLike[str], flags: int) -> int:
    """An `opener` that makes a new file its owner's alone."""
    return os.open(path, flags, PRIVATE)


def sync(descriptor: int) -> None:
    """Return once what was written is on the disk. On macOS, `fsync` alone leaves it in the drive's cache."""
    if sys.platform == "darwin":
        import fcntl

        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
        except OSError as error:
            if error.errno not in (errno.ENOTSUP, errno.ENOTTY, errno.EINVAL):  # a network share knows only `fsync`
                raise
    os.fsync(descriptor)


def sync_folder(path: Path) -> None:
    """A new name lasts only once its folder is synced. Windows cannot open a folder, and has no such need."""
    with suppress(OSError):
        folder = os.open(path, os.O_RDONLY)
        try:
            sync(folder)
        finally:
            os.close(folder)
