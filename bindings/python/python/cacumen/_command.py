"""What the two cluster commands share."""

import argparse
import os
import sys
from collections.abc import Callable
from typing import NoReturn

from cacumen._native import NoAnswerError


def parser(module: str, description: str) -> argparse.ArgumentParser:
    """Return a parser with the flags that choose a cluster."""
    flags = argparse.ArgumentParser(f"python -m cacumen.{module}", description=description)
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
