"""The further rules of Sudoku, as results and as pictures."""

import pickle

from cacumen import sudoku


def test_a_layout_has_typed_figures_that_pickle():
    drawn = sudoku.layout("." * 16 + "+sandwich=5:r2")
    [figure] = drawn.figures
    [label] = figure.shapes
    assert (figure.variant, label.kind, label.text) == ("sandwich", "label", "5")
    assert label.points[0][0] < 0 < drawn.margins[3]
    assert drawn.captions == ["the sandwich of row 2: 5"]
    assert pickle.loads(pickle.dumps(drawn)) == drawn


def test_a_notebook_shows_a_variants_rules():
    made = next(sudoku.generate(variant=["anti-knight"], size=6, level="easy", seed=1))
    assert "knight" in made._repr_svg_()
    assert "caballo" in sudoku.hint(made, lang="es")._repr_svg_()
