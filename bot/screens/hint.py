"""A hint on the panel: the move, why, and how close the choice is."""

from bot.locales import Words
from bot.screens.games.presenter import Presenter
from bot.screens.parts import lines, quoted, small
from bot.screens.writing import as_text, card_text, cards_text, unbroken
from engine.game import AnyGame, Move, Reason, View
from engine.hint import Hint, Outlook
from engine.strategy import Goal


def hint_text(words: Words, game: AnyGame, presenter: Presenter[View], hint: Hint) -> str:
    move, why = as_text(presenter.move_label(hint.move)), reason_text(words, game, hint.reason)
    figures = _figures(words, presenter, hint.outlook) if hint.outlook else words("hint-unsearched")
    return lines(quoted(words("hint", move=move, why=why)), small(figures, _chips(words, presenter, hint)))


def move_name(presenter: Presenter[View], move: Move) -> str:
    """A move as a sentence names it: by its cards, or else by its label up to any remark."""
    moved = presenter.in_order(presenter.cards_of(move))
    return cards_text(presenter.words, moved) or as_text(presenter.move_label(move).partition(" · ")[0])


def chance_text(words: Words, chance: float) -> str:
    # Some hundreds of play-outs prove nothing certain.
    percent = round(100 * chance)
    return words("hint-percent", percent="<1" if percent < 1 else ">99" if percent > 99 else str(percent))


def average_text(words: Words, score: float, signed: bool) -> str:
    rounded = round(score, 1)
    sign = "−" if rounded < 0 else "+" if signed and rounded else ""
    return sign + words("hint-decimal", number=abs(rounded))


def _chips(words: Words, presenter: Presenter[View], hint: Hint) -> str | None:
    """A pass takes no tricks, so it and a bid are compared in chips."""
    if hint.outlook is None or hint.outlook.goal != "tricks" or "pass" not in hint.prospects:
        return None
    other = hint.outlook.rival if hint.move == "pass" else "pass"
    if other is None:
        return None
    ours, theirs = (average_text(words, hint.prospects[move].score, True) for move in (hint.move, other))
    key, rival = "hint-or-passing" if other == "pass" else "hint-both", unbroken(move_name(presenter, other))
    return words(key, goal=words("goal-chips"), figure=ours, other=theirs, rival=rival)


def reason_text(words: Words, game: AnyGame, reason: Reason) -> str:
    return words(
        f"reason-{game.name}-{reason.code}", card=card_text(words, reason.card) if reason.card else ""
    )


def _figures(words: Words, presenter: Presenter[View], outlook: Outlook) -> str | None:
    def label(move: Move) -> str:
        return unbroken(move_name(presenter, move))

    goal, ours, rival, theirs = (
        words(f"goal-{outlook.goal}"),
        outlook.figure,
        outlook.rival,
        outlook.rival_figure,
    )
    if rival is None or theirs is None:
        if ours is None:
            return None
        alone = words("hint-alone", goal=goal, figure=_figure(words, outlook.goal, ours))
        return f"{alone} {words('hint-close-to', rival=label(rival))}" if rival and outlook.close else alone
    other = _figure(words, outlook.goal, theirs)
    if ours is None:
        return words("hint-rival-alone", goal=goal, rival=label(rival), other=other)
    figure = _figure(words, outlook.goal, ours)
    both = words("hint-both", goal=goal, figure=figure, rival=label(rival), other=other)
    if outlook.close and figure == other:
        return words("hint-same", goal=goal, figure=figure, rival=label(rival))
    if outlook.close:
        return f"{both} {words('hint-close')}"
    # Where the figures do not show why the move is the better one, the score does.
    return both if ours > theirs and figure != other else f"{both} {words('hint-scores-better')}"


def _figure(words: Words, goal: Goal, figure: float) -> str:
    if goal.endswith("tricks"):
        return average_text(words, figure, signed=False)
    return chance_text(words, figure)
