### What speaks for a move in Ristiseiska. Model-written.
### A text follows the move's own label, so $card is always another card. It may claim only what
### tests/support/engine/ristiseiska/claims.py checks.

reason-ristiseiska-goes-out = It empties your hand.
reason-ristiseiska-only-play = It is the only card that you can play.
reason-ristiseiska-opens-own = It is a step towards your { $card }.
reason-ristiseiska-keeps-control = It frees nothing for the others: you hold { $card }, which comes next.
reason-ristiseiska-bonus = It finishes a pile, so you may play again.
reason-ristiseiska-run = The run sheds several cards at once.
reason-ristiseiska-frees-nothing = It finishes a pile, and frees nothing for the others.
reason-ristiseiska-frees-little = It lets at most two cards through that are not yours.
reason-ristiseiska-holds-back = You hold back { $card }, which would let more cards through that are not yours.
reason-ristiseiska-saves-a-play = You keep { $card }, which will still fit on a later turn.
reason-ristiseiska-give-far = It fits only after a card that you don’t hold.
reason-ristiseiska-give-blocked = It can’t be played while you hold up the way to it.
reason-ristiseiska-give-opens = It fits already, and whoever plays it takes a step towards your { $card }.
reason-ristiseiska-give-spare = None of your other cards waits for it.
reason-ristiseiska-stuck = Nothing in your hand fits.
reason-ristiseiska-bluff = A bluff holds back { $card }, but it can be challenged.
reason-ristiseiska-challenge = A bluff would be punished, and if the pass was true, you keep your cards.
reason-ristiseiska-challenge-sure = That pass is a bluff: { $card } fits, and can be in no other hand.
reason-ristiseiska-no-bonus = Nothing else fits, so your turn ends here.

## What sets the better move apart from the one played, in a review.
## A text may claim only what tests/support/engine/ristiseiska/contrasts.py checks.

contrast-ristiseiska-challenge-sure = That pass was a bluff: { $card } fitted, and could be in no other hand.
contrast-ristiseiska-saves-a-play = You keep { $card }, which will still fit on a later turn.
contrast-ristiseiska-goes-out = { $better } empties your hand.
contrast-ristiseiska-sheds-more = { $better } leaves you fewer cards than { $played }.
contrast-ristiseiska-opens-own = { $better } is a step towards your { $card }. None of your cards waits for { $played }.
contrast-ristiseiska-opens-more = { $better } leads to your { $card }, and to more of the cards that you wait for than { $played } does.
contrast-ristiseiska-holds-back = { $played } lets more of the others’ cards through than { $better }, so hold it back.
contrast-ristiseiska-bonus = { $better } finishes a pile and lets you play again, and { $played } does not.
contrast-ristiseiska-keeps-safe = With { $better } you keep { $played } in reserve: it frees nothing, and will still fit later.
contrast-ristiseiska-gift-fits = { $played } fits already, so you could play it yourself. { $better } does not fit yet.
contrast-ristiseiska-keeps-key = Keep { $played }, since your { $card } waits for it. None of your cards waits for { $better }.
contrast-ristiseiska-gift-farther = { $better } is harder to get rid of: it waits for more of the others’ cards than { $played }.
contrast-ristiseiska-gift-blocked = You can hold up the way to { $better }, but not the way to { $played }.
contrast-ristiseiska-waits-for-fewer = Without { $better } you wait for fewer cards than without { $played }.
