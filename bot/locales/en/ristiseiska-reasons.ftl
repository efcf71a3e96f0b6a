### Why a hint suggests a move in Ristiseiska. Model-written.

reason-ristiseiska-goes-out = { $card } empties your hand.
reason-ristiseiska-only-play = { $card } is your only play.
reason-ristiseiska-opens-own = It opens the way to your { $card }.
reason-ristiseiska-keeps-control = It helps nobody else: you hold { $card }, which comes next.
reason-ristiseiska-bonus = { $card } finishes a pile, so you may play again.
reason-ristiseiska-run = The run to { $card } sheds several cards at once.
reason-ristiseiska-frees-little = { $card } gives the others very little to play.
reason-ristiseiska-holds-back = It lets you hold back { $card }, which others are waiting for.
reason-ristiseiska-keeps-options = { $card } has to go some time, and now is a good moment.
reason-ristiseiska-give-far = { $card } needs help from others before it fits.
reason-ristiseiska-give-blocked = { $card } can’t be played until you open the way.
reason-ristiseiska-give-spare = { $card } is the card you can best spare.
reason-ristiseiska-stuck = Nothing in your hand fits.
reason-ristiseiska-bluff = A bluff keeps { $card } off the table, if nobody challenges.
reason-ristiseiska-challenge = That pass looks like a bluff.
reason-ristiseiska-no-bonus = Nothing else fits, so your turn ends here.
reason-ristiseiska-saves-a-play = Save { $card }, so that you have a play next turn.
