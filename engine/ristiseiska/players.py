"""The players that do not search."""

from engine.cards import Cards, each
from engine.game import Move
from engine.ristiseiska.layout import GIVE, PLAY, Layout


def quick(layout: Layout, hand: Cards, table: Cards, playable: Cards, giving: bool) -> Move:
    if giving:
        return GIVE[max(each(hand), key=lambda one: layout.missing(one, table | hand).bit_count())]

    def worth(one: int) -> int:
        behind = layout.behind[one.bit_length()]
        return 4 * (behind & hand).bit_count() - behind.bit_count()

    return PLAY[max(each(playable), key=worth)]
