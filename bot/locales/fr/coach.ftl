### Model-written.

## Hints

hint = 💡 **{ $move }** : { $why }
hint-unsearched = C’est un conseil à vue de nez : je n’ai pas le temps de calculer les chances pour l’instant.
goal-win = Chances de gagner la manche
goal-not-lose = Chances de ne pas perdre la manche
goal-make = Chances de réussir le contrat
goal-beat = Chances de faire chuter le contrat
goal-tricks = Plis à espérer comme preneur
goal-declarers-tricks = Plis à prévoir pour le preneur
hint-percent = { $percent } %
hint-decimal = { NUMBER($number, minimumFractionDigits: 1) }
hint-alone = { $goal } : { $figure }.
hint-both = { $goal } : { $figure }, contre { $other } avec **{ $rival }**.
hint-same = { $goal } : { $figure }, et autant avec **{ $rival }**.
hint-rival-alone = { $goal } : { $other } avec **{ $rival }**.
hint-close = C’est serré.
hint-close-to = **{ $rival }** vaut à peu près autant.
hint-scores-better = Le premier coup donne un meilleur score en moyenne.
goal-gain = Chances de gagner des jetons
goal-chips = Jetons en moyenne
goal-points = Points en moyenne
hint-or-passing = { $goal } : { $figure }, contre { $other } en passant.

## Reviews

review-working = Je calcule vos chances. En attendant, faites défiler les coups.
review-course = { $goal } : { $course }
review-summary = { $goal } : **{ $first }** au début, **{ $best }** au mieux, **{ $last }** à votre dernier choix.
review-one-choice = { $goal } : **{ $first }** à votre seul choix.
review-no-choice = Tous les coups que vous avez joués dans cette manche étaient forcés.
review-mistake = ⚠️ **{ $better }** valait mieux.
review-both = { $goal } : { $figure } avec { $better }, { $other } avec { $played }.
review-chances = Chances : { $figure } contre { $other }.
review-stock = **Au talon** { $cards }
picture-working = Je calcule vos chances…
picture-put-away = Écart
button-mark = ⚠️ Voir l’erreur { $number } sur { $count }
button-step-back = −1
button-step-on = +1
button-next-decision = Choix suivant
retry-better = C’est mieux : **{ $now }**, contre **{ $first }** au premier essai.
retry-worse = C’est moins bien : **{ $now }**, contre **{ $first }** au premier essai.
retry-same = **{ $now }**, comme au premier essai.
button-retry = Réessayer à partir d’ici
refused-no-retry = À partir d’ici, il n’y a aucun de vos choix à réessayer.
