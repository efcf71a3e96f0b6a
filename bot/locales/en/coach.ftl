## Hints

hint = 💡 **{ $move }**: { $why }
hint-unsearched = This is by rule of thumb: I'm too busy to work out the chances just now.
goal-win = Chance to win the round
goal-not-lose = Chance not to lose the round
goal-make = Chance to make the contract
goal-beat = Chance to beat the contract
goal-tricks = Tricks to expect as declarer
goal-declarers-tricks = Tricks to expect for the declarer
hint-percent = { $percent }%
hint-tricks = { NUMBER($tricks, minimumFractionDigits: 1) }
hint-alone = { $goal }: { $figure }.
hint-both = { $goal }: { $figure }, or { $other } with **{ $rival }**.
hint-same = { $goal }: { $figure }, and the same with **{ $rival }**.
hint-rival-alone = { $goal }: { $other } with **{ $rival }**.
hint-close = A close call.
hint-close-to = **{ $rival }** is about as good.
hint-scores-better = The first scores better on average.

## Reviews

review-mistake = ⚠️ **{ $better }** was better by about { $cost } on average, given what you could see. { $why }
choose-mistake = Your costliest decisions
review-marked = Move { $step }: { $move }
review-marked-better = { $better } was better by { $cost }
review-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
review-chips =
    { $count ->
        [one] { $count } chip
       *[other] { $count } chips
    }
review-risk = { $count } losses in 100 rounds
button-retry = Try again from here
refused-no-retry = There is no choice of yours to try again from here.
