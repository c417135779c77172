from engine.access.explorer import Explorer
from engine.boards.grid import Cell
from engine.input.commands import Do, Press
from engine.rules.spoken import DOWN, RIGHT, Place, Way, grid_ways


def network():
    explorer = Explorer()
    ways = Way("b", words="to Birch, 2 red", spot=1), Way("c", words="to Cove, 5 blue", spot=2)
    towns = Place("a", "Ash", ways, home=True), Place("b", "Birch"), Place("c", "Cove", (Way("a"),))
    explorer.survey(towns)
    return explorer


def walk(explorer, *keys):
    return [explorer.obey(Press(key)) for key in keys]


def test_in_a_network_the_ways_are_listed_and_then_taken():
    explorer = network()
    assert explorer.begin(None) == "Ash, 2 ways"
    assert walk(explorer, Do.RIGHT, Do.RIGHT) == [
        "to Birch, 2 red, 1 of 2",
        "to Cove, 5 blue, 2 of 2",
    ]
    assert explorer.spot == 2
    assert walk(explorer, Do.UP, Do.DOWN, Do.LEFT) == [
        "Cove, 1 way",
        "Ash, 2 ways",
        "to Cove, 5 blue, 2 of 2",
    ]


def test_a_letter_goes_to_a_place_that_begins_with_it():
    explorer = network()
    assert explorer.obey(Press(shortcut="b")) == "Birch"
    assert explorer.obey(Press(shortcut="z")) == "No place begins with Z."
    assert walk(explorer, Do.NEXT, Do.HOME) == ["No way leads from here.", "Ash, 2 ways"]


def test_the_ways_of_a_grid_cross_its_holes():
    cells = {Cell(0, 0), Cell(2, 0), Cell(3, 0), Cell(0, 1), Cell(1, 1)}
    assert grid_ways(Cell(0, 0), cells, lambda cell: cell.name) == (
        Way("C1", RIGHT),
        Way("A2", DOWN),
    )
