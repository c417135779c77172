from tests.games.paperboy.positions import dealt
from tests.listener import Listener

HANDS = "house bike paper rock", "dog man car tree", "window tree rock rock"


def listen(**options):
    match = dealt(*HANDS, centre="fence dog bike trump", seats=["human", "easy", "easy"], **options)
    return Listener(match, lessons=False)


def test_a_swap_says_what_it_gives_and_what_it_would_make():
    listener = listen(seconds=0)
    assert "Centre: fence, dog, bike and trump." in listener.heard
    assert listener.press("f5") == ["You hold house, bike, paper and rock.", "Route needs fence."]
    assert listener.find("Give card 4, rock of Hazards").chosen
    assert "Take fence for rock, completes Route, centre 1" in listener.names
    listener.choose("Give card 1")
    assert "Take dog for house, makes 2 of Hazards, centre 2" in listener.names


def test_a_rivals_hand_is_read_only_where_hands_are_open():
    rival = "Sky holds dog, old man, car and tree."
    assert rival in listen(seconds=0, hands="open").press("f4")
    assert rival not in listen(seconds=0).press("f4")
