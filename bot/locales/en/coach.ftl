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
hint-decimal = { NUMBER($number, minimumFractionDigits: 1) }
hint-alone = { $goal }: { $figure }.
hint-both = { $goal }: { $figure }, or { $other } with **{ $rival }**.
hint-same = { $goal }: { $figure }, and the same with **{ $rival }**.
hint-rival-alone = { $goal }: { $other } with **{ $rival }**.
hint-close = A close call.
hint-close-to = **{ $rival }** is about as good.
hint-scores-better = The first scores better on average.
goal-gain = Chance to gain chips
goal-chips = Chips to expect
goal-points = Points to expect
hint-or-passing = { $goal }: { $figure }, or { $other } if you pass.

## Reviews

review-working = I’m working out your chances. You can step through the cards meanwhile.
review-course = { $goal }: { $course }
review-summary = { $goal }: **{ $first }** at first, **{ $best }** at best, **{ $last }** at your last choice.
review-one-choice = { $goal }: **{ $first }** at the only choice that you made.
review-no-choice = Every move that you made in this round was forced.
review-mistake = ⚠️ **{ $better }** was better.
review-both = { $goal }: { $figure } with { $better }, { $other } with { $played }.
review-chances = Chances: { $figure } against { $other }.
review-stock = **In the stock** { $cards }
picture-working = Working out your chances…
picture-put-away = Put away
button-mark = ⚠️ Go to mistake { $number } of { $count }
button-step-back = Previous
button-step-on = Next
button-next-decision = Next decision
retry-better = Better: **{ $now }**, against **{ $first }** at the first try.
retry-worse = Worse: **{ $now }**, against **{ $first }** at the first try.
retry-same = **{ $now }**, the same as at the first try.
button-retry = Try again from here
refused-no-retry = There is no choice of yours to try again from here.
