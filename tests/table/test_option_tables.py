"""A GM's own tables, as books print them and spreadsheets save them."""

import pytest

from turnlog.engine import TurnlogError, find_ruleset
from turnlog.table.scenes.option_tables import rows_in


def read(text, name="t.csv"):
    return rows_in(text, name, "criticals", find_ruleset("d100"))


@pytest.mark.parametrize(
    ("heading", "cells", "fields"),
    [
        ("row", "01–05", {"to": 5}),
        ("row", "1-00", {"to": 100}),
        ("row", "1+", {"to": 100_000}),
        ("row;to", "01;00", {"to": 100}),
        ("row;type;location;damage;effect.add", "1;-;any;—;none", {}),
        ("row;type", "1;X", {"type": "explosive"}),
        ("row;type;localisation", "1;Énergie;tête", {"type": "energy", "location": "head"}),
        ("row;type", "1;psychic", {"type": "psychic"}),
        ("row;Notes;text", "1;page 12;None", {"text": "None"}),
        ("row;damage;radius", "1;1k10;5 m", {"damage": "1d10", "radius": "5"}),
        ("row;damage.direct;damage", "1;VRAI;2,0", {"damage": {"amount": 2, "direct": True}}),
        ("row;effect.add;effect.turns", "1;stunned + prone;1.0", {"effect": {"add": ["stunned", "prone"], "turns": 1}}),
        ("row;change.fatigue", "1;1d5", {"change": {"fatigue": "1d5"}}),
        ("row;text;to", '1;"Two\nlines." ;2', {"text": "Two\nlines.", "to": 2}),
    ],
)
def test_a_cell_is_read_as_it_was_meant(heading, cells, fields):
    assert read(f"{heading}\n{cells}\n") == [{"row": 1, **fields}]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("row,text\n", "has no rows"),
        ("1,Sees stars.\n", "has no rows"),
        ("row,text,text\n1,a,b\n", "line 2: Two columns give 'text'"),
        ("row,text\n1,#REF!\n", "line 2: '#REF!' is a formula"),
        ("row,type\n1,impcat\n", "line 2: .* Did you mean 'impact'"),
        ("row,damage\n1,1d5\n2,lots\n", "line 3: The formula 'lots'"),
        ('row,text\n1,"Ouch\n2,b\n3,"c, d"\n', "line 2 is never closed"),
        ("type,row,text\nimpact,1,a\n,2,b\nenergy,1,c\n,2,d\n", "line 5: Line 3 is already"),
    ],
)
def test_a_table_that_would_lose_or_misread_a_row_is_refused(text, said):
    with pytest.raises(TurnlogError, match=said):
        read(text)


def test_a_misspelt_heading_of_toml_does_not_lose_its_row():
    with pytest.raises(TurnlogError, match="Did you mean 'criticals'"):
        read("[[criticals]]\nrow = 1\n[[critical]]\nrow = 2\n", "t.toml")
