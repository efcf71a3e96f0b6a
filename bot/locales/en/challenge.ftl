## Challenges

command-challenge = Play the same five deals as a friend, whenever each of you has time
option-challenge-player = Whom to challenge. Leave it out to take on a hard computer
purpose-challenge = Challenge
challenge-title = { $game }: challenge against { $name }
challenge-terms = { $name } gets the same { $deals } deals. Do better on more of them to win. No hints.
challenge-deal = Deal { $number }
challenge-deal-of = deal { $number } of { $deals }
button-next-deal = Next deal
button-decline = Decline

## In the channel

challenge-invitation = { $name } challenges you at { $game }: the same { $deals } deals for both, in private, whenever you have time in the next { $days } days.
challenge-won = 🏆 **{ $first }** beat { $second } { $tally } in a { $game } challenge.
challenge-drawn = { $first } and { $second } drew their { $game } challenge { $tally }.

## After a deal

challenge-deal-better = **You take this deal.** { $name } had { $theirs }.
challenge-deal-level = **This deal is level.** { $name } also had { $theirs }.
challenge-deal-worse = **{ $name } takes this deal** with { $theirs }.
challenge-not-yet = { $name } hasn't finished this deal yet.
challenge-waiting = You have played all your deals. { $name } still has some to play.
challenge-unaccepted = You have played all your deals. { $name } hasn't begun yet.
challenge-hard-playing = { $name } is still playing. The result is ready in a moment.
challenge-ending-played = The challenge's time ran out before you finished this deal.

## Results

challenge-now-ahead = You lead { $tally }
challenge-now-level = Level at { $tally }
challenge-now-behind = You trail { $tally }
challenge-end-ahead = You win { $tally }
challenge-end-level = A draw, { $tally }
challenge-end-behind = You lose { $tally }
challenge-opponent = Opponent
challenge-deals-won = Deals won
challenge-unfinished = A deal that only one of you finished goes to that one.
challenge-ending-declined = This challenge was declined, and counts for nobody.
challenge-ending-unanswered = This challenge wasn't taken up in time, and counts for nobody.
challenge-ending-called-off = This challenge was called off, and counts for nobody.
challenge-ending-unplayed = Neither of you finished a deal, so this challenge counts for nobody.
stats-challenges = **Challenges** (won–drawn–lost)
stats-challenges-people = All people
stats-challenges-hard = Hard computer

## Refusals

refused-challenge-someone-else = Name another person, or name nobody to take on a hard computer.
refused-challenge-unwelcome = That person isn't taking challenges here.
refused-challenge-just-declined = That person declined your last challenge. You can ask again { $days } days after it.
refused-challenge-too-many = You have made { $most } challenges that are still open, which is the most. You can make another once one has ended.
refused-challenge-accepted = You have seen the cards, so it's too late to decline. **{ PUBLIC("button-play") }** takes you back to them.
refused-challenge-yours = Only the person you challenged can decline.
refused-challenge-not-yours = This challenge is between two others. Make your own with `/{ $game } challenge`.
refused-challenge-from-dm = I can't invite anyone from here. Ask for the rematch in { $channel }.
