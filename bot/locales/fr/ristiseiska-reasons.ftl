### Why a hint suggests a move in Ristiseiska. Model-written.

reason-ristiseiska-goes-out = { $card } vide votre main.
reason-ristiseiska-only-play = { $card } est votre seul coup.
reason-ristiseiska-opens-own = Cela ouvre la voie à votre { $card }.
reason-ristiseiska-keeps-control = Cela n’aide personne : la carte suivante, { $card }, est à vous.
reason-ristiseiska-bonus = { $card } termine une pile : vous pouvez rejouer.
reason-ristiseiska-run = La suite jusqu’à { $card } pose plusieurs cartes d’un coup.
reason-ristiseiska-frees-little = { $card } ne libère presque rien pour les autres.
reason-ristiseiska-holds-back = Vous gardez ainsi { $card }, que les autres attendent.
reason-ristiseiska-keeps-options = Il faudra bien poser { $card }, et c’est le bon moment.
reason-ristiseiska-give-far = { $card } ne se posera pas sans l’aide des autres.
reason-ristiseiska-give-blocked = { $card } restera en main tant que vous n’ouvrez pas la voie.
reason-ristiseiska-give-spare = { $card } est la carte qui vous manquera le moins.
reason-ristiseiska-stuck = Aucune de vos cartes ne se pose.
reason-ristiseiska-bluff = Un bluff garde { $card } en main, si personne ne conteste.
reason-ristiseiska-challenge = Cela ressemble à un bluff.
reason-ristiseiska-no-bonus = Plus rien ne se pose : votre tour s’arrête là.
reason-ristiseiska-saves-a-play = Gardez { $card } pour avoir un coup au prochain tour.
