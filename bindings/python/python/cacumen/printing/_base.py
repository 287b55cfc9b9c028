"""Pictures and books, as the bytes of SVG, PNG and PDF files.

A puzzle is an ID, text in any format that the command reads, or a result that holds one. A book
takes the options of its puzzle's `generate`, and gives the bytes that `cacumen book` writes for
the same options. An option that is `None` has the command's default.
"""

from collections.abc import Sequence
from typing import TypeAlias

from cacumen._result import Result

Input: TypeAlias = str | Sequence[Sequence[int]] | Result
