"""What the spaces are called: as the designer named them, or else as they usually are."""

from engine.rules.options import Terms
from engine.wording import listed
from games.pretentiousness_and_piracy.rules.layout import Site

_USUAL = {
    Site.HOME: "Home",
    Site.LOT: "Lot",
    Site.BENNETS: "The Bennets",
    Site.CATHERINE: "Lady Catherine",
    Site.MONEY: "The Bank",
    Site.HEART: "The Ball",
}
_IN_A_SENTENCE = {"The Bank": "the bank", "The Ball": "the ball"}


class Names:
    """Without terms, every space has its usual name."""

    def __init__(self, terms: Terms | None = None) -> None:
        self._sites = [plot.site for plot in terms.layout.plots] if terms else []
        given = dict(enumerate(terms.step_names if terms else ()))
        self.titles = [given.get(step) or _USUAL[site] for step, site in enumerate(self._sites)]

    def of(self, site: Site, step: int | None = None) -> str:
        """For the middle of a sentence. Without a step, it names every space of the kind."""
        steps = range(len(self._sites)) if step is None else [step] * bool(self._sites)
        titles = [self.titles[at] for at in steps if self._sites[at] is site] or [_USUAL[site]]
        return listed(map(_in_a_sentence, dict.fromkeys(titles)), "or")

    def at(self, step: int) -> str:
        """One space, for the middle of a sentence."""
        return _in_a_sentence(self.titles[step])

    def staying(self, step: int | None = None) -> str:
        """To follow "stay". A designer's name may be a place's or a person's."""
        hosts = self.of(Site.BENNETS, step)
        return f"with {hosts}" if hosts == "the Bennets" else f"on a visit to {hosts}"


def _in_a_sentence(title: str) -> str:
    return _IN_A_SENTENCE.get(title) or (f"t{title[1:]}" if title.startswith("The ") else title)
