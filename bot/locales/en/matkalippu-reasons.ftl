### What speaks for a move in Matkalippu. Model-written.
### A text follows the move's own label, so $card is always another card. It may claim only what
### tests/support/engine/matkalippu/claims.py checks.

reason-matkalippu-only-move = It is your only move.
reason-matkalippu-no-reason = I have no simple reason for it.
reason-matkalippu-too-weak = Your hand is not safe enough for a bid here.
reason-matkalippu-no-risk = You take on no contract that could fail.
reason-matkalippu-bid-own = With your best suit as trumps, the tricks should come.
reason-matkalippu-bid-clubs = With clubs as trumps the tricks should come, and clubs pay double.
reason-matkalippu-bid-turned = Whichever suit is turned, you have its ace or king.
reason-matkalippu-bid-stock = An average stock is better than your hand.
reason-matkalippu-bid-pays = It is a risk, but if the tricks come in a row, it pays double.
reason-matkalippu-best-trump = By a count of your hand, this suit promises the most tricks.
reason-matkalippu-long-trump = You have no longer suit.
reason-matkalippu-double = Against your hand, the declarer looks likely to fall short.
reason-matkalippu-no-double = You have too few sure trump tricks to beat the contract.
reason-matkalippu-redouble = Your hand counts for more tricks than you bid.
reason-matkalippu-no-redouble = You can’t count on a trick to spare.
reason-matkalippu-raise = It is a risk, but it doubles the stake that you can win.
reason-matkalippu-draw-trumps = It draws a trump from each defender who still has one.
reason-matkalippu-cash = No opponent has a higher card of this suit.
reason-matkalippu-force = The declarer is out of this suit, and must spend a trump or lose the trick.
reason-matkalippu-develop = It can drive out a higher card, so that your { $card } may win later.
reason-matkalippu-make-void = It is your last card of the suit, which you can then trump.
reason-matkalippu-safe-lead = You keep a card that no opponent can top in its suit.
reason-matkalippu-keep-trumps = It spends no trump of yours.
reason-matkalippu-long-suit = You have no longer suit to lead from.
reason-matkalippu-win = It makes sure of the trick for your side.
reason-matkalippu-ruff = You cannot follow suit, and this trump beats all that is down.
reason-matkalippu-press = It wins the trick or forces out a better card.
reason-matkalippu-overtake = The declarer has yet to play, and it is harder to beat than your partner’s card.
reason-matkalippu-partner-wins = Your partner is sure to take this trick.
reason-matkalippu-take-lead = The trick is your side’s already, and this gives you the next lead.
reason-matkalippu-save = It is your lowest of the suit, so you keep a higher one.
reason-matkalippu-discard = You cannot follow suit, and it is neither a trump nor the top card of its suit.

## What sets the better move apart from the one played, in a review.
## A text may claim only what tests/support/engine/matkalippu/contrasts.py checks.

contrast-matkalippu-overbid = By a rough count, { $played } promises more tricks than you can expect.
contrast-matkalippu-worth-a-bid = By a count of your hand the tricks for { $better } should come, and passing gives that up.
contrast-matkalippu-higher-stake = The tricks for { $better } should come, and it pays more than { $played }.
contrast-matkalippu-longer-trump = { $better } gives you more trumps than { $played }.
contrast-matkalippu-stronger-trump = By a count of your hand, { $better } promises more tricks than { $played }.
contrast-matkalippu-sure-double = Your trumps alone beat the contract, so doubling risks nothing.
contrast-matkalippu-loose-double = You doubled with too few sure trump tricks to beat the contract.
contrast-matkalippu-draws-trumps = { $better } draws the defenders’ trumps, and { $played } leaves them in.
contrast-matkalippu-escapes-ruff = An opponent has shown out of the suit of { $played }, not of { $better }, and may trump.
contrast-matkalippu-sure-trick = { $better } is sure to take the trick, and { $played } is not.
contrast-matkalippu-tops-suit = No opponent can top { $better } in its suit, while { $card } is still out over { $played }.
contrast-matkalippu-forces = The declarer has shown out, so must trump { $better } or lose it. Not so { $played }.
contrast-matkalippu-develops = { $better } can drive out a higher card so that your { $card } wins later. { $played } does nothing for it.
contrast-matkalippu-beats = { $better } beats { $card }, and { $played } does not.
contrast-matkalippu-takes-over = { $better } takes the trick over from your partner’s { $card }, and { $played } does not.
contrast-matkalippu-spares-partner = Your partner’s { $card } was ahead: { $better } lets it be, and { $played } is spent on beating it.
contrast-matkalippu-keeps-trump = With { $better } you keep { $played }, a trump.
contrast-matkalippu-keeps-top = With { $better } you keep { $played }, which nobody can top in its suit.
contrast-matkalippu-keeps-second = With { $better } you keep { $played }, which only { $card } can top in its suit.
contrast-matkalippu-keeps-guard = { $better } leaves your { $card } enough small cards to guard it, and { $played } does not.
contrast-matkalippu-harder-to-top = { $card } can top { $played }, but not { $better }.
contrast-matkalippu-makes-void = { $better } empties a suit, which you can then trump, and { $played } does not.
contrast-matkalippu-keeps-higher = With { $better } you keep the higher card, { $played }.
