from tests.games.lunar_lander.positions import ready, table
from tests.listener import Listener
from tests.matches import play


def test_a_whole_ship_hears_what_each_pad_would_score_and_what_a_swap_would_add():
    listener = Listener(ready("abcc", "dock-a gear-d"), lessons=False)
    assert "Ruby’s ship is ready, with 270 fuel." in listener.heard
    assert (
        "A launch averages 245 points: times 1 scores 220, times 2 scores 340, "
        "times 3 scores 360, times 4 scores 280, times 5 crashes for 27."
    ) in listener.heard
    listener.press("f", "f5")
    assert "Swap in docking system A, adds 20 fuel, a launch averages 286" in listener.names
    assert listener.find("Swap in landing gear D, loses 10 fuel")


def test_a_bidder_hears_what_the_seller_needs_and_can_tell_two_like_parts_apart():
    match = table("hull-a", "gear-b gear-b", ships=["aaa-"])
    play(match, "show hull-a", "look", "add gear-b", "add gear-b")
    listener = Listener(match, lessons=False)
    assert "Ruby’s ship needs landing gear, with 240 fuel." in listener.heard
    assert "landing gear B" not in " ".join(listener.heard + listener.press("f4"))
    listener.press("f")
    assert "You have picked 2 of landing gear B." in listener.press("f5")
    assert listener.find("Take back landing gear B, copy 2")
    assert "Sky: Offer landing gear B for hull A, or pick more." in listener.choose(
        "Take back landing gear B, copy 2"
    )
