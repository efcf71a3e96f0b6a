## The hand panel

button-more = More
button-preferences = Preferences
stand-in-clock-you = ⏱️ You ran out of time, so a computer moved for you: { $move }
stand-in-computer-you = 🤖 A computer moved for you while you were away: { $move }
stand-in-clock = { $told } (out of time: a computer chose)
stand-in-computer = { $told } (a computer chose)

## Results

match-leader =
    { $count ->
        [one] 👑 { $names } leads with { $total }
       *[other] 👑 { $names } share the lead with { $total }
    }
match-leader-you = 👑 You lead with { $total }
match-over = The match is over
match-too-long = Nobody reached { $target }, and a match lasts { $rounds } rounds at most.

## Drawn in pictures, which have little room and no emoji or suit signs.

seat-you = You
picture-round = Round
picture-total = Total
