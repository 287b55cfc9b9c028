"""What the two cluster commands share."""

import argparse
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from cacumen import _native
from cacumen._native import NoAnswerError


def _grid(value: str) -> str:
    """Return a flag's value, or the text of the file that it names."""
    # `Path.is_file` would raise for a grid too long to be a name.
    if not os.path.isfile(value):  # noqa: PTH113
        return value
    try:
        return Path(value).read_text("utf-8-sig")
    except (OSError, UnicodeError) as cause:
        raise argparse.ArgumentTypeError(f"cannot read {value} as UTF-8: {cause}") from None


# What argparse must know of each form of flag.
_FORMS: dict[str, dict[str, Any]] = {
    "switch": {"action": "store_true"},
    "number": {"type": int},
    "list": {"action": "extend", "type": lambda items: items.split(",")},
    "text or file": {"type": _grid},
    "text": {},
}


def parser(module: str, verb: str, description: str) -> argparse.ArgumentParser:
    """Return a parser with the flags of an engine's verb, and those that choose a cluster."""
    flags = argparse.ArgumentParser(f"python -m cacumen.{module}", description=description)
    for spelling, form, value, text in _native.flags(verb):
        named: dict[str, Any] = {"metavar": value} if value else {}
        flags.add_argument(spelling, help=text, default=argparse.SUPPRESS, **_FORMS[form], **named)
    cluster = flags.add_argument_group("cluster").add_mutually_exclusive_group()
    cluster.add_argument(
        "--scheduler", metavar="ADDRESS", help="a Dask scheduler (default: a local cluster)"
    )
    cluster.add_argument(
        "--workers", metavar="N", type=int, help="the local cluster's size (default: all cores)"
    )
    return flags


def finish(work: Callable[[], int | None]) -> NoReturn:
    """Do `work`, and exit with the status that it returns, or as `cacumen` would after an error."""
    status = None
    try:
        status = work()
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        sys.exit(130)
    except BrokenPipeError:
        # The reader has had enough. Python must not try to flush the rest as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (ValueError, OSError, ImportError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(1 if isinstance(error, NoAnswerError) else 2)
    sys.exit(status)
