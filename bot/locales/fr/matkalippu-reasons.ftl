### Why a hint suggests a move in Matkalippu. Model-written.

reason-matkalippu-only-move = C’est votre seul coup possible.
reason-matkalippu-too-weak = Votre main est trop juste pour annoncer ici.
reason-matkalippu-bid-own = Avec votre meilleure couleur à l’atout, les plis devraient venir.
reason-matkalippu-bid-clubs = Vos trèfles sont bons, et le trèfle paie double.
reason-matkalippu-bid-turned = Vos grosses cartes peuvent gagner, quelle que soit la couleur retournée.
reason-matkalippu-bid-stock = Le talon peut fort bien valoir mieux que votre main.
reason-matkalippu-best-trump = C’est l’atout qui promet le plus de plis.
reason-matkalippu-double = Le preneur risque fort de chuter.
reason-matkalippu-no-double = Vous avez trop peu de plis sûrs pour contrer.
reason-matkalippu-redouble = Votre main est assez forte pour doubler encore la mise.
reason-matkalippu-no-redouble = Le contrat est trop serré pour surcontrer.
reason-matkalippu-draw-trumps = { $card } fait tomber les atouts des défenseurs.
reason-matkalippu-cash = { $card } est la plus forte carte restante de sa couleur.
reason-matkalippu-force = { $card } oblige le preneur à couper ou à laisser le pli.
reason-matkalippu-develop = { $card } fait sortir les cartes plus fortes pour affranchir les vôtres.
reason-matkalippu-safe-lead = { $card } ne donne pas grand-chose au preneur.
reason-matkalippu-win = { $card } assure le pli à votre camp.
reason-matkalippu-ruff = Vous ne pouvez pas fournir : coupez avec { $card }.
reason-matkalippu-press = { $card } gagne le pli ou fait tomber une meilleure carte.
reason-matkalippu-overtake = { $card } monte sur votre partenaire pour barrer la route au preneur.
reason-matkalippu-partner-wins = Votre partenaire tient le pli : { $card } suffit.
reason-matkalippu-save = Laissez passer ce pli avec { $card } et gardez vos forces.
reason-matkalippu-discard = { $card } est la carte dont vous avez le moins besoin.
