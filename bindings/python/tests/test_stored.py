"""The results that were pickled with a release still open."""

import dataclasses
import pickle
from pathlib import Path
from xml.etree import ElementTree

import pytest

import cacumen

STORED = pickle.loads((Path(__file__).parent / "stored/results-0.1.0.pickle").read_bytes())


def name_of(result):
    return f"{type(result).__module__}.{type(result).__name__}".removeprefix("cacumen.")


def with_parts(value):
    """Yield every result in a value."""
    if isinstance(value, cacumen.Result):
        yield value
        value = vars(value)
    if isinstance(value, list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from with_parts(part)


def as_released(value, then):
    """Return JSON without the fields that the release's JSON, `then`, lacks."""
    if isinstance(then, dict):
        return {key: as_released(value[key], part) for key, part in then.items()}
    if isinstance(then, list):
        return [as_released(*pair) for pair in zip(value, then, strict=True)]
    return value


def test_the_sample_has_every_class_of_its_release():
    stored = {name_of(part) for result, _ in STORED for part in with_parts(result)}
    assert len(stored) == 42


@pytest.mark.parametrize(("result", "then"), STORED, ids=[name_of(it) for it, _ in STORED])
def test_a_pickled_result_opens_whole_and_prints(result, then):
    assert as_released(result.to_dict(), then) == then
    assert repr(result).startswith(f"{type(result).__name__}(")
    assert str(result)
    assert dataclasses.replace(result) == result
    assert cacumen.columns([result]).keys() >= then.keys()
    if (picture := getattr(result, "_repr_svg_", lambda: None)()) is not None:
        assert ElementTree.fromstring(picture).tag.endswith("svg")
    else:
        assert not hasattr(result, "_repr_svg_") or name_of(result) == "rush.Graph"
