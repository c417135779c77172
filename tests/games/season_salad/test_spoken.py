from games.season_salad.rules.state import Phase
from tests.games.season_salad.positions import picnic
from tests.listener import Listener

SEATS = ["human", "easy", "easy"]


def test_a_hand_is_read_with_each_fruits_season():
    match = picnic("winter fig winter ice-cream", "autumn", "kiwi lemon", seats=SEATS)
    listener = Listener(match, lessons=False)
    assert listener.press("f5") == [
        "You hold 4 cards, with the Ice Cream.",
        "Season cards: 2 winter.",
        "Fruit: Fig of autumn.",
    ]
    assert "Goldie holds 2 cards." in listener.press("f4")


def test_the_quiz_tells_a_fruits_season_only_after_a_wrong_try():
    hands = "winter winter fig", "autumn ice-cream", "kiwi lemon"
    listener = Listener(picnic(*hands, quiz=True, seats=SEATS, phase=Phase.CHECK), lessons=False)
    assert {"Winter, 2 cards", "Fig, new"} <= set(listener.names)
    assert "autumn" not in " ".join(listener.press("f5"))
    listener.choose("Winter")
    assert listener.find("Winter").chosen
    listener.choose("Fig")
    assert "Fig of autumn" in listener.names
