"""What each of the cast may say. A line must suit every game, and fit a small bubble."""

from collections.abc import Mapping
from enum import Enum, auto


class Cue(Enum):
    START = auto()
    LEAD = auto()
    OVERTAKEN = auto()
    GAIN = auto()
    SETBACK = auto()
    PRAISE = auto()  # for a person who has done well
    OUT = auto()  # which in some games is to be safe, so these lines neither cheer nor grieve
    WIN = auto()
    LOSS = auto()
    DRAW = auto()


Voice = Mapping[Cue, tuple[str, ...]]

_ROBOT: Voice = {
    Cue.START: ("Fun mode: on.", "Greetings, fellow players.", "Fully wound. Let us begin."),
    Cue.LEAD: ("First place detected.", "I am ahead. I checked twice.", "Smugness at 80 per cent."),
    Cue.OVERTAKEN: ("Error: lead not found.", "Recalculating.", "That was not in my manual."),
    Cue.GAIN: ("Beep! That means hooray.", "Just as I computed.", "My dials are all aglow."),
    Cue.SETBACK: ("Something went clunk.", "Does anybody have some oil?", "Ouch, as you say."),
    Cue.PRAISE: ("Are you part robot?", "Saving that one to memory.", "Applause: clank, clank."),
    Cue.OUT: ("Switching to standby.", "Spectator mode: on."),
    Cue.WIN: ("Running victory dance.", "So this is joy. It tickles.", "Task complete. Beep!"),
    Cue.LOSS: ("Not tears. Only coolant.", "I request an upgrade.", "Good game. Press to repeat."),
    Cue.DRAW: ("Both sides of the sum agree.", "No winner found. Try again?"),
}
_SOLDIER: Voice = {
    Cue.START: ("Atten-shun! Game on!", "Boots shined. Ready!", "Fall in, everybody!"),
    Cue.LEAD: ("Follow me, troops!", "The high ground is mine!", "Leading from the front!"),
    Cue.OVERTAKEN: ("Outflanked, by Jove!", "Back in line, you!", "Who gave that order?"),
    Cue.GAIN: ("Quick march!", "Sound the bugle!", "That deserves a medal."),
    Cue.SETBACK: ("A tactical retreat.", "Merely chipped paint!", "Steady, moustache. Steady."),
    Cue.PRAISE: ("I salute you!", "Officer material, that.", "A fine manoeuvre!"),
    Cue.OUT: ("Standing at ease.", "I shall guard the biscuits."),
    Cue.WIN: ("Victory! Tea all round!", "Strike up the band!", "Mission accomplished!"),
    Cue.LOSS: ("An honourable defeat.", "Back to barracks, then.", "Well fought. Dismissed!"),
    Cue.DRAW: ("A truce, then.", "Honours even!"),
}
_JACK: Voice = {
    Cue.START: ("Surprise! It’s me!", "Who let me out?", "Lid’s off. Let’s play!"),
    Cue.LEAD: ("Look who popped up!", "Top of the box!", "Peekaboo! I’m first!"),
    Cue.OVERTAKEN: ("Hey, I do the surprises!", "I’ll bounce back.", "Was that a joke?"),
    Cue.GAIN: ("Boing!", "Ta-daa!", "There’s a spring in my step!"),
    Cue.SETBACK: ("Sproing. Ow.", "I meant to do that.", "Well, that fell flat."),
    Cue.PRAISE: ("Ooh, you made me jump!", "Do that trick again!", "Bells and whistles!"),
    Cue.OUT: ("Back in my box!", "Knock if you need me."),
    Cue.WIN: ("The last laugh is mine!", "Even I’m surprised!", "Jack takes the pot!"),
    Cue.LOSS: ("The joke’s on me!", "Shut the lid, somebody.", "Wind me up again!"),
    Cue.DRAW: ("Where’s the punchline?", "Nobody wins? Ha!"),
}
_DINOSAUR: Voice = {
    Cue.START: ("Rawr! That means hello.", "Rex play too!", "Rex promise not to eat it."),
    Cue.LEAD: ("Rex biggest now!", "Make way for Rex!", "Rex in front! Nice here."),
    Cue.OVERTAKEN: ("Hey! That Rex’s spot!", "Come back, little snack!", "Grr. Rex chase you."),
    Cue.GAIN: ("Stomp, stomp, STOMP!", "Big bite!", "Rex so clever."),
    Cue.SETBACK: ("Who tread on tail?", "Rex blame tiny arms.", "Was that a meteor?"),
    Cue.PRAISE: ("Rex would clap. Can’t reach.", "You small but mighty.", "Ooh. Teach Rex!"),
    Cue.OUT: ("Rex have nap now.", "Not extinct. Just resting."),
    Cue.WIN: ("RAWR! Rex win!", "King of the toy box!", "Can Rex eat the prize?"),
    Cue.LOSS: ("Rex need a hug.", "Small, sad rawr.", "Again! Again!"),
    Cue.DRAW: ("Everybody same size?", "Rex share. This once."),
}
_CLOCK: Voice = {
    Cue.START: ("Right on time, my dears.", "Is it that time already?", "Take your time. I do."),
    Cue.LEAD: ("Ahead, and about time.", "I do run a little fast.", "My hour has come."),
    Cue.OVERTAKEN: ("Am I running slow?", "Enjoy your minute, dear.", "There is time yet."),
    Cue.GAIN: ("Like clockwork.", "It is all in the timing.", "I could simply chime."),
    Cue.SETBACK: ("How very alarming.", "That has set me back.", "Tut, tut. Tick, tut."),
    Cue.PRAISE: ("Beautifully timed, dear.", "How striking!", "You deserve a big hand."),
    Cue.OUT: ("Time to unwind.", "I shall just keep watch."),
    Cue.WIN: ("My finest hour!", "Only a matter of time.", "Ring out the bells!"),
    Cue.LOSS: ("Next time, my dears.", "Time well spent, even so.", "Where did the time go?"),
    Cue.DRAW: ("Not a second between us.", "Perfectly in time."),
}
_HORSE: Voice = {
    Cue.START: ("And they’re off!", "Saddle up, friends.", "A fine day for a canter."),
    Cue.LEAD: ("Ahead by a nose!", "Life in the old horse yet!", "Eat my sawdust!"),
    Cue.OVERTAKEN: ("Whoa, hold your horses!", "It’s a long race.", "Passed on the rails!"),
    Cue.GAIN: ("Giddy-up!", "Now we’re rocking!", "Better than a sugar lump."),
    Cue.SETBACK: ("Oh, my old rockers.", "Clipped that fence.", "Neigh, neigh, neigh."),
    Cue.PRAISE: ("A true thoroughbred!", "Well ridden, youngster.", "You’re a dark horse."),
    Cue.OUT: ("Off to the paddock.", "I’ll watch from the stable."),
    Cue.WIN: ("First past the post!", "Apples for everybody!", "Where’s my rosette?"),
    Cue.LOSS: ("All that rocking for nothing.", "A lovely ride, anyhow.", "Time to hit the hay."),
    Cue.DRAW: ("Neck and neck!", "A dead heat!"),
}
_ROCKET: Voice = {
    Cue.START: ("Three, two, one, play!", "All systems go!", "Ready for lift-off!"),
    Cue.LEAD: ("You look tiny from up here!", "Catch my tail!", "Next stop, the Moon!"),
    Cue.OVERTAKEN: ("What just flew past?", "More fuel! More fuel!", "Hey, that’s my orbit!"),
    Cue.GAIN: ("Whoosh!", "Boosters on!", "One giant leap!"),
    Cue.SETBACK: ("Mayday! Mayday!", "Who turned on the gravity?", "Just a bit of turbulence."),
    Cue.PRAISE: ("You’re a star!", "Out of this world!", "I saw that from space!"),
    Cue.OUT: ("Parking in orbit.", "Comet, over and out."),
    Cue.WIN: ("I’m over the Moon!", "Plant the flag!", "A perfect landing!"),
    Cue.LOSS: ("Back down to Earth.", "Splashdown. Glub.", "When’s the next launch?"),
    Cue.DRAW: ("We’ve docked!", "The same orbit!"),
}
_DOLL: Voice = {
    Cue.START: ("Is everybody comfy?", "Good luck, poppets!", "Oh, I do love a game."),
    Cue.LEAD: ("Me? In front? Oh my!", "Pardon me, coming through.", "Soft, but not a softie."),
    Cue.OVERTAKEN: ("After you, poppet.", "I was only keeping it warm.", "I’ve lost my thread."),
    Cue.GAIN: ("Bursting at the seams!", "Neat as a pin!", "Oh, buttons and bows!"),
    Cue.SETBACK: ("Oh, darn it.", "There goes my stuffing.", "Nothing a patch won’t mend."),
    Cue.PRAISE: ("Oh, you clever thing!", "I’m so proud of you!", "Not a stitch wrong!"),
    Cue.OUT: ("I’ll get on with my knitting.", "I’ll just flop here."),
    Cue.WIN: ("All sewn up!", "From rags to riches!", "I won? Hugs all round!"),
    Cue.LOSS: ("I came a bit undone.", "I had a lovely time.", "Well played, poppets."),
    Cue.DRAW: ("A tie! With a bow on.", "How nice. Nobody’s sad."),
}

VOICES = {  # by portrait
    "robot": _ROBOT,
    "soldier": _SOLDIER,
    "jack-in-the-box": _JACK,
    "dinosaur": _DINOSAUR,
    "clock": _CLOCK,
    "rocking-horse": _HORSE,
    "rocket": _ROCKET,
    "rag-doll": _DOLL,
}
