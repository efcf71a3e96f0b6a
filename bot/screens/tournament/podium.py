"""The picture at a tournament's end."""

from itertools import groupby

from bot.locales import Words
from bot.model.ranking import Bulletin, podium
from bot.pictures.lettering import NUMBER_SIGN, name_tags
from bot.pictures.podium import Placing, PodiumPicture
from bot.screens.description import description
from bot.screens.parts import Image, dotted
from bot.screens.tournament.common import name, title


def podium_image(words: Words, bulletin: Bulletin) -> Image | None:
    """A name that the font cannot draw is left to the standings below it."""
    tournament, ranked = bulletin.tournament, podium(bulletin.tournament)
    if not ranked:
        return None
    names = (bulletin.names.get(one.entrant.user_id) or words("former-player") for one in ranked)
    tags = dict(zip((one.entrant for one in ranked), name_tags(tuple(names)), strict=True))
    steps, told = [], []
    for (place, points), level in groupby(ranked, key=lambda one: (one.place, one.points)):
        entrants, score = [one.entrant for one in level], words("tournament-points", count=points)
        drawn = ("…" if tags[one].startswith(NUMBER_SIGN) else tags[one] for one in entrants)
        steps.append(Placing(place, tuple(drawn), score))
        told.append(
            dotted(f"{place}. " + ", ".join(name(words, bulletin, one.user_id) for one in entrants), score)
        )
    caption = dotted(
        words("tournament-players", count=len(tournament.field)),
        words("tournament-stages", count=len(tournament.stages)),
    )
    return Image(PodiumPicture(title(words, tournament), caption, tuple(steps)), description(*told))
