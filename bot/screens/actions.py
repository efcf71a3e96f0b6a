"""The actions of a table's screens, the rules pages and the lesson.

Discord wants every `custom_id` of a message to differ, so some actions have a number only to tell two controls apart.
"""

from bot.model.preferences import Language
from bot.model.setup import Speed
from bot.screens.custom_id import GameAction, TableAction
from engine.game import Move, Seat

JOIN = TableAction[()]("join", needs="join")
ADD_COMPUTER = TableAction[()]("add-computer")
COMPUTER = TableAction[str]("computer")
HOUSE_RULES = TableAction[()]("house-rules")
HOUSE_RULES_PAGE = TableAction[str]("house-rules-page")
SET = TableAction[str, int, str]("set")
PRACTICE = TableAction[bool]("practice")
LANGUAGE = TableAction[()]("language", needs="host")
SPEAK = TableAction[Language]("speak", needs="host")
START = TableAction[()]("start")
LOBBY_MORE = TableAction[()]("lobby-more", needs="host")

HAND = TableAction[()]("hand")
MOVE = TableAction[int, Move]("move")
PICK = TableAction[int, int, Move]("pick")
CONFIRM = TableAction[int, Move]("confirm")
HINT = TableAction[int]("hint")
NEXT_ROUND = TableAction[int]("next-round")
MORE = TableAction[()]("more")

OPTIONS = TableAction[()]("options", needs="options")
PACE = TableAction[str]("pace", needs="host")
SPEED = TableAction[Speed]("speed", needs="host")
FREE = TableAction[Seat]("free", needs="host")
LEAVE = TableAction[()]("leave", needs="leave")
LEAVE_NOW = TableAction[bool]("leave-now", needs="leave")
STOP = TableAction[()]("stop", needs="stop")
STOP_NOW = TableAction[()]("stop-now", needs="stop")
OVERRULE = TableAction[()]("overrule", needs="stop")
OVERRULE_NOW = TableAction[()]("stop-and-forfeit", needs="stop")
AGREE = TableAction[()]("agree", needs="stop")
PLAY_ON = TableAction[()]("play-on", needs="stop")
DISCARD = TableAction[()]("discard", needs="discard")
KEEP = TableAction[()]("keep", needs="options")

SHEET = TableAction[int]("sheet")
SHARE_SHEET = TableAction[int]("share-sheet", needs="share")
REVIEW = TableAction[int]("review")
STEP = TableAction[int, int, int]("step")
RETRY = TableAction[int, int]("retry")
NEXT_DECISION = TableAction[int, int]("next-decision")
REMATCH = TableAction[()]("rematch", needs="rematch")

RULES = TableAction[()]("rules")
RULES_PAGE = TableAction[int]("rules-page")
SERVER_RULES_PAGE = GameAction[int]("server-rules-page")
LEARN = GameAction[()]("learn")
