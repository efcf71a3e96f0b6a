## Buttons

button-join = Join
button-leave = Leave
button-add-computer = Add computer
button-house-rules = House rules
button-language = Language
button-start = Start
button-hand = My hand
button-rules = Rules
button-hint = Hint
button-review = Review
button-rematch = Rematch
button-leaderboard = Leaderboard
button-options = Options
button-scores = Scores
button-stop-table = Stop the match
button-keep-playing = Keep playing
button-back = Back
button-previous = Previous
button-next = Next
button-practice-on = Make it practice: hints, no rating
button-practice-off = Practice is on: turn it off
page = Page { $page } of { $pages }

## The lobby

lobby-closed = This lobby has closed. Open another with `/{ $game } start`.
table-is-here = The table is in this channel.
seat-host = host
level-easy = easy
level-normal = normal
level-hard = hard
# Never shown: the levels' earlier names, weakest first, which `levels` still accepts.
former-levels = easy normal hard
level-none = remove
host-changes-rules = The host can change these before the first deal.
preset-none = Own house rules
practice-on = practice
length-rounds =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
length-one-each = One round for each player
length-target = Until someone has { $target }
pace-quick = Quick: 45 s a move
pace-relaxed = Relaxed: 3 min a move
pace-slow = Slow: 24 h a move

## The table

round-of = Round { $round } of { $rounds }
round-to-target = Round { $round }, playing to { $target }
heading-turn = { $name }'s turn
heading-turn-you = Your turn
heading-paused = Paused
# $when reads like "in 3 minutes".
deadline = Time runs out: { $when }
timed-out = { $name } ran out of time, so a computer made the move
dealt-again =
    { $count ->
        [one] Everyone passed, so { $name } dealt again
       *[other] Everyone passed { $count } times running, so { $name } dealt again
    }
waiting = Joining at the next round: { $names }
seat-away = away 🤖
seat-left = left 🤖
former-player = Former player
cards =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
suit-C = clubs
suit-D = diamonds
suit-H = hearts
suit-S = spades
# The jack, the queen and the king, in texts and on the cards themselves.
court-letters = JQK
table-moved = This { $game } match goes on in { $thread }.
status-paused = Nobody is playing. Press **My hand**, or **{ PUBLIC("button-join") }** if you left, to go on. The table closes after a week.
status-blocked = I can't post in this channel. Once my permissions are back, press **My hand** to go on.
result-seat = **{ $name }** { $score } · total { $total }
status-stopped =
    { $count ->
        [0] The match was stopped
        [one] The match was stopped after 1 round
       *[other] The match was stopped after { $count } rounds
    }
status-expired = The match closed after a week with nobody playing
reminder = { $mention }, it's your move in { $game }. Time runs out: { $when }

## The hand panel

panel-lobby = You have a seat. Your cards will appear here at the deal.
lobby-in-channel = The lobby is in { $channel }.
panel-waiting = You'll take a computer's seat when the next round is dealt. Your cards will appear here.
panel-no-place = You no longer have a seat at this table.
panel-in-dms = Your hand is in your direct messages.
your-hand = **You hold** { $cards }
no-cards = You hold no cards.
your-score = you have { $total }
note-stale = That button was out of date, so it changed nothing. This is how things stand.
note-back = Welcome back. The seat is yours again.
note-dms-closed = I couldn't send you a direct message, so you'll play here. You can turn DMs on again in `preferences`.

## Options, scores and review

options-host = Host: { $name }
stop-confirm =
    { $count ->
        [0] Stop this table for everyone?
        [one] Stop this match for everyone? The finished round still counts.
       *[other] Stop this match for everyone? The { $count } finished rounds still count.
    }
stopped = The table is stopped.
kept = The match goes on.
left-lobby = You left the lobby.
scores-title = { $game }: scores
scores-none = No round has finished yet.
review-round = Review round { $round }
review-title = Round { $round } · after move { $step } of { $steps }
review-title-one-deal = All hands open · after move { $step } of { $steps }
review-move = { $name }: { $move }
review-faultless = None of your decisions clearly cost you anything.
review-busy = I'm too busy to judge your moves just now. I'll try again at your next step.
