### Why a hint suggests a move in Matkalippu. $card is a card such as 10♥.

reason-matkalippu-only-move = It is your only move.
reason-matkalippu-too-weak = Your hand is not safe enough for a bid here.
reason-matkalippu-bid-own = With your best suit as trumps, the tricks should come.
reason-matkalippu-bid-clubs = Your clubs are good, and clubs pay double.
reason-matkalippu-bid-turned = Your high cards can win whichever suit is turned.
reason-matkalippu-bid-stock = The stock may well be better than your hand.
reason-matkalippu-best-trump = This suit promises the most tricks as trumps.
reason-matkalippu-double = The declarer looks likely to fall short.
reason-matkalippu-no-double = You have too few sure tricks to double.
reason-matkalippu-redouble = Your hand is strong enough to raise the stake again.
reason-matkalippu-no-redouble = The contract is too close to raise the stake again.
reason-matkalippu-draw-trumps = { $card } draws out the defenders’ trumps.
reason-matkalippu-cash = { $card } is the highest card left in its suit.
reason-matkalippu-force = { $card } makes the declarer spend a trump or lose the trick.
reason-matkalippu-develop = { $card } drives out higher cards, so that yours win later.
reason-matkalippu-safe-lead = { $card } gives the declarer little.
reason-matkalippu-win = { $card } takes the trick for your side.
reason-matkalippu-ruff = You cannot follow suit, so trump with { $card }.
reason-matkalippu-press = { $card } wins the trick or forces out a better card.
reason-matkalippu-overtake = { $card } goes over your partner’s card to keep the declarer out.
reason-matkalippu-partner-wins = Your partner is ahead in this trick, so { $card } is enough.
reason-matkalippu-save = Let this trick go with { $card }, and save your strength.
reason-matkalippu-discard = { $card } is the card that you can best spare.
