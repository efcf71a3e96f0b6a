### What speaks for a move in Ristiseiska. Model-written.

reason-ristiseiska-goes-out = Vous videz votre main.
reason-ristiseiska-only-play = C’est la seule carte que vous pouvez poser.
reason-ristiseiska-opens-own = C’est un pas vers votre { $card }.
reason-ristiseiska-keeps-control = Cela ne libère rien pour les autres : la carte suivante, { $card }, est à vous.
reason-ristiseiska-bonus = Cela termine une pile : vous pouvez rejouer.
reason-ristiseiska-run = Vous posez plusieurs cartes d’un coup.
reason-ristiseiska-frees-nothing = Cela termine une pile, sans rien libérer pour les autres.
reason-ristiseiska-frees-little = Cela libère au plus deux cartes qui ne sont pas à vous.
reason-ristiseiska-holds-back = Vous retenez votre { $card }, qui libérerait plus de cartes qui ne sont pas à vous.
reason-ristiseiska-saves-a-play = Vous gardez votre { $card }, qui pourra se poser plus tard.
reason-ristiseiska-give-far = Cette carte ne se pose qu’après une autre que vous n’avez pas.
reason-ristiseiska-give-blocked = Cette carte ne peut pas se poser tant que vous lui barrez la voie.
reason-ristiseiska-give-opens = Cette carte se pose déjà, et elle ouvre la voie vers votre { $card }.
reason-ristiseiska-give-spare = Aucune de vos autres cartes ne l’attend.
reason-ristiseiska-stuck = Aucune de vos cartes ne se pose.
reason-ristiseiska-bluff = Ce bluff retient votre { $card }, mais on peut contester.
reason-ristiseiska-challenge = Un bluff serait puni, et si ce n’en est pas un, vous gardez vos cartes.
reason-ristiseiska-challenge-sure = C’est un bluff : { $card } se pose, et ne peut être dans aucune autre main.
reason-ristiseiska-no-bonus = Plus rien ne se pose : votre tour s’arrête là.

## What sets the better move apart from the one played, in a review.

contrast-ristiseiska-challenge-sure = C’était un bluff : { $card } se posait, et ne pouvait être dans aucune autre main.
contrast-ristiseiska-saves-a-play = Vous gardez votre { $card }, qui pourra se poser plus tard.
contrast-ristiseiska-goes-out = { $better } vide votre main.
contrast-ristiseiska-sheds-more = Il vous reste moins de cartes avec { $better } qu’avec { $played }.
contrast-ristiseiska-opens-own = { $better } est un pas vers votre { $card }. Aucune de vos cartes n’attend { $played }.
contrast-ristiseiska-opens-more = { $better } mène à votre { $card }, et à plus des cartes que vous attendez que { $played }.
contrast-ristiseiska-holds-back = { $played } libère plus de cartes adverses que { $better } : gardez cette carte.
contrast-ristiseiska-bonus = { $better } termine une pile et permet de rejouer ; { $played }, non.
contrast-ristiseiska-keeps-safe = Avec { $better }, vous gardez en réserve { $played }, qui ne libère rien et se posera plus tard.
contrast-ristiseiska-gift-fits = { $played } se pose déjà : vous pourriez en profiter. { $better } ne se pose pas encore.
contrast-ristiseiska-keeps-key = Votre { $card } attend { $played }, une carte à garder. Aucune des vôtres n’attend { $better }.
contrast-ristiseiska-gift-farther = { $better } est plus dur à poser : il lui faut plus de cartes adverses qu’à { $played }.
contrast-ristiseiska-gift-blocked = Vous pouvez barrer la voie à { $better }, mais pas à { $played }.
contrast-ristiseiska-waits-for-fewer = Vous attendez moins de cartes sans { $better } que sans { $played }.
