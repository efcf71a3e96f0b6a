command-learn = Learn the game by playing a short round, to you alone
lesson-over = That is the game. For a real match, use `/{ $game } play`.

## One sentence to a rule. Each may use $card, $name and $number.

lesson-ristiseiska-goal = Be the first with an empty hand: each suit is built outward from its seven.
lesson-ristiseiska-seven = A seven, like { $card }, always fits and opens its suit.
lesson-ristiseiska-six = A six, like { $card }, fits once its seven is down.
lesson-ristiseiska-eight = An eight, like { $card }, fits only once its six is down too.
lesson-ristiseiska-five = A five, like { $card }, fits once both its six and its eight are down.
lesson-ristiseiska-five-waits = Your { $card } must wait, as a five needs the eight of its suit as well as the six.
lesson-ristiseiska-pile-up = From the eight a pile runs up to the king with no gaps, as with { $card }, and only its top card shows.
lesson-ristiseiska-pile-down = From the five a pile runs down to the ace with no gaps, as with { $card }.
lesson-ristiseiska-must-play = When a card of yours fits you must play, and now only { $card } does.
lesson-ristiseiska-give = { $name } cannot play, so it falls to you to give them any card: choose one that is far from fitting.
lesson-ristiseiska-stuck = Nothing of yours fitted, so you passed, and { $name } got to give you a card: { $card }.
lesson-ristiseiska-bonus = An ace or a king, like your { $card }, finishes a pile and lets you play again if you can and wish to.
lesson-ristiseiska-out = The round ends as soon as one hand is empty, and that player wins it.
lesson-ristiseiska-scoring = Each card left in a hand costs a point, and the lowest total wins a match.

lesson-matkalippu-goal = One player bids six or more of nine tricks, and two try to stop that.
lesson-matkalippu-open = You speak first: **6 own** promises six tricks with a trump suit of your choice, and a pass is final.
lesson-matkalippu-stake = The **stake**, now { $number }, is the chips that a bidder wins or pays per opponent.
lesson-matkalippu-outbid = { $name } holds the highest bid, so you must bid higher or leave the auction.
lesson-matkalippu-kinds = More tricks always rank higher, and at the same number the order is own, clubs, turned, stock.
lesson-matkalippu-declare = Yours was the highest bid, so you are the declarer and need { $number } tricks.
lesson-matkalippu-defend = { $name } is the declarer, and you and the third player team up to keep them under { $number } tricks.
lesson-matkalippu-trump = Name the trump suit, whose cards beat all others: your longest suit is usually best.
lesson-matkalippu-double = If you expect the declarer to fail, you may double the stake to { $number }, win or lose.
lesson-matkalippu-redouble = You have been doubled, and if you are sure you may redouble the stake to { $number }.
lesson-matkalippu-lead = You lead to the first trick, where all three play a card, and aces are high.
lesson-matkalippu-lead-again = You won the last trick, so you lead to the next.
lesson-matkalippu-follow = { $card } was led, and as you have that suit you must play it.
lesson-matkalippu-cannot-follow = { $card } was led and you have none of that suit, so you may play anything.
lesson-matkalippu-highest = { $card } took the last trick, as the highest card of the suit that was led.
lesson-matkalippu-trumped = { $card } took the last trick, because a trump beats any card of another suit.
lesson-matkalippu-run = Winning { $number } tricks in a row would double your stake.
lesson-matkalippu-made = A declarer who makes the bid collects from each of the others, here { $number }.
lesson-matkalippu-failed = A declarer who falls short, by however much, pays each of the others, here { $number }.
lesson-matkalippu-overtricks = Each trick beyond the bid added its plain stake of { $number }.
lesson-matkalippu-match = In a match everyone deals once, and the most chips wins.
picture-example = An example
button-learn = Learn
button-learn-again = Play it again
