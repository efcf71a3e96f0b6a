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
hint-tricks = { NUMBER($tricks, minimumFractionDigits: 1) }
hint-alone = { $goal } : { $figure }.
hint-both = { $goal } : { $figure }, contre { $other } avec **{ $rival }**.
hint-same = { $goal } : { $figure }, et autant avec **{ $rival }**.
hint-rival-alone = { $goal } : { $other } avec **{ $rival }**.
hint-close = C’est serré.
hint-close-to = **{ $rival }** vaut à peu près autant.
hint-scores-better = Le premier coup donne un meilleur score en moyenne.

## Reviews

review-mistake = ⚠️ D’après ce que vous pouviez voir, **{ $better }** valait mieux, d’environ { $cost } en moyenne. { $why }
choose-mistake = Vos choix les plus coûteux
review-marked = Coup { $step } : { $move }
review-marked-better = { $better } valait mieux, de { $cost }
review-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
review-chips =
    { $count ->
        [one] { $count } jeton
       *[other] { $count } jetons
    }
review-risk = { $count } défaites sur 100 manches
button-retry = Réessayer à partir d’ici
refused-no-retry = À partir d’ici, il n’y a aucun de vos choix à réessayer.
