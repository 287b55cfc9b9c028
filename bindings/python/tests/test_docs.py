"""Runs the Python examples of the docs."""

import doctest

import pytest

from support import blocks


@pytest.mark.parametrize("page", ["docs/python.md", "bindings/python/README.md"])
def test_a_page_prints_what_it_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert all(block.startswith(">>> ") for block in blocks(page))
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks(page)), {}, page, None, 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0
