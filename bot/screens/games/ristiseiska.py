"""Ristiseiska in words."""

from bot.locales import Words
from bot.pictures.picture import Picture
from bot.pictures.ristiseiska import table_picture
from bot.screens.games.face import Choice, Face
from bot.screens.parts import dotted
from bot.screens.writing import SUIT_SIGNS, card_text, cards_text, hand_text, uncoloured
from engine import cards
from engine.cards import Cards
from engine.game import Move, Seat
from engine.ristiseiska.view import Event, RistiseiskaView

MOST_EVENTS = 10
MOST_RECEIVED = 7
OWN_MOVES = ("play", "pass", "stop")


class RistiseiskaFace(Face[RistiseiskaView]):
    @staticmethod
    def score(words: Words, points: int) -> str:
        return words("points", count=points)

    def picture(self, four_colour: bool = False) -> Picture:
        return table_picture(self.view, four_colour)

    def table(self) -> list[str]:
        view, words = self.view, self.words
        suits = (cards.each(view.table & whole) for whole in cards.WHOLE_SUIT.values())
        spans = ["–".join(map(card_text, sorted({laid[0], laid[-1]}))) for laid in suits if laid]
        told = [words("on-table", cards=dotted(*spans)) if spans else words("table-empty")]
        if view.fits and view.seat is not None:
            told.append(words("fits", cards=cards_text(cards.each(view.fits))))
        if view.players == 2:
            told.append(words("stock-left", count=view.stock))
        if view.rules.has_pantti:
            holder = view.pantti
            told.append(
                words("pantti-free") if holder is None else words("pantti-held", name=self.names[holder])
            )
        return told

    def seat_note(self, seat: Seat) -> str:
        view = self.view
        if seat in view.out:
            return self.words("seat-out", place=view.out.index(seat) + 1)
        return dotted(self.words("cards", count=view.counts[seat]), self._pantti(seat))

    @property
    def giving_up(self) -> bool:
        return bool(self.view.legal) and self.view.asker is not None

    def heading(self) -> str:
        view = self.view
        assert view.seat is not None
        yours = "-you" if view.legal else ""
        if view.asker is None:
            key = "heading-bonus" if view.phase == "bonus" else "heading-turn"
            return self.words(key + yours, name=self.names[view.seat])
        key = "heading-give-to-you" if view.asker == view.viewer else "heading-give" + yours
        return self.words(key, name=self.names[view.seat], other=self.names[view.asker])

    def advice(self) -> str | None:
        view = self.view
        if view.asker is not None:
            kind = (
                "penalty" if view.phase == "penalty" else "challenge" if "challenge" in view.legal else "give"
            )
            return self.words(f"advice-{kind}", name=self.names[view.asker])
        if view.phase == "bonus":
            return self.words("advice-bonus")
        return self.words("advice-stuck") if view.legal == ("pass",) else None

    def recent(self) -> list[str]:
        view, events = self.view, self.view.events
        # The lap begins with the previous turn of the viewer, or of whoever is on turn.
        on_turn = view.seat if view.asker is None else view.asker
        whose = on_turn if view.viewer is None else view.viewer
        own = [at for at, event in enumerate(events) if event.seat == whose and event.kind in OWN_MOVES]
        if view.viewer is None and (view.asker is not None or view.phase == "bonus"):
            own = own[:-1]
        lap = max(own[-1] if own else 0, len(events) - MOST_EVENTS)
        # Forced passes need no click, so cards can arrive for several laps before the viewer next looks.
        last_play = max((at for at in own if events[at].kind != "pass"), default=0)
        received = [event for event in events[last_play:lap] if self._received(event)]
        return [self._tell(event) for event in (*received[-MOST_RECEIVED:], *events[lap:])]

    def choices(self) -> list[Choice]:
        return [self._choice(move) for move in sorted(self.view.legal, key=_card_order)]

    def playable(self) -> Cards:
        return cards.together(
            self.view.cards_laid(move) for move in self.view.legal if move.startswith("play")
        )

    def outcome(self) -> list[str]:
        view = self.view
        assert view.places is not None
        if view.rules.ending == "last_loses":
            return [self.words("outcome-loser", name=self.names[view.places.index(max(view.places))])]
        return [self.words("outcome-winner", name=self.names[view.places.index(1)])]

    def left_with(self, seat: Seat) -> str:
        assert self.view.hands is not None
        return dotted(hand_text(cards.each(self.view.hands[seat])), self._pantti(seat))

    def _pantti(self, seat: Seat) -> str | None:
        return self.words("seat-pantti") if seat == self.view.pantti else None

    def _received(self, event: Event) -> bool:
        taker = {"give": event.other, "draw": event.seat}.get(event.kind)
        return taker is not None and taker == self.view.viewer

    def _tell(self, event: Event) -> str:
        view = self.view
        key = f"event-{event.kind}"
        details = {
            "name": self.names[event.seat],
            "other": "" if event.other is None else self.names[event.other],
            "cards": _laid_text(event.cards),
        }
        if event.seat == view.viewer:
            if event.kind == "pass" and view.waited:
                return self.words(
                    "event-pass-why", card=card_text(view.waited[0]), needs=card_text(view.waited[1])
                )
            key += "-you"
        elif event.kind == "give" and event.other == view.viewer:
            key += "-to-you"
        return self.words(key, **details)

    def _choice(self, move: Move) -> Choice:
        view, words = self.view, self.words
        verb, _, named = move.partition(" ")
        if verb == "pass" and view.pass_can_be_challenged:
            bluff = len(view.legal) > 1
            warning = words("pass-false-warning" if bluff else "pass-true-warning")
            return Choice(move, words("button-pass"), "secondary", warning=warning)
        if not named:
            return Choice(move, words(f"button-{verb}"), "secondary")
        card = cards.parse(named)
        suit = f"{SUIT_SIGNS[cards.suit(card)]} {words('suit-' + cards.suit(card))}"
        if view.asker is not None:
            label = f"{uncoloured(card_text(card))} → {self.label_name(view.asker)}"
            return Choice(move, label, "danger", suit)
        return Choice(move, _laid_text(view.cards_laid(move)), "primary", suit)


def _laid_text(laid: Cards) -> str:
    """In the order of laying: outward from the seven."""
    return cards_text(sorted(cards.each(laid), key=lambda card: abs(cards.rank(card) - 7)))


def _card_order(move: Move) -> tuple[bool, int]:
    named = move.partition(" ")[2]
    return not named, cards.parse(named)
