### Model-written.

## Challenges

command-challenge = Défier quelqu’un sur cinq donnes identiques, à jouer chacun de son côté
option-challenge-player = Qui défier. Laissez vide pour affronter un ordinateur expert
purpose-challenge = Défi
challenge-title = { $game } : défi contre { $name }
challenge-terms = { $name } joue les { $deals } mêmes donnes. Remportez-en le plus pour gagner. Sans conseil.
challenge-deal = Donne { $number }
challenge-deal-of = donne { $number } sur { $deals }
button-next-deal = Donne suivante
button-decline = Refuser

## In the channel

challenge-invitation = { $name } vous défie au { $game } : les { $deals } mêmes donnes pour vous deux, en privé, quand vous voulez d’ici { $days } jours.
challenge-won = 🏆 Défi de { $game } : **{ $first }** bat { $second } { $tally }.
challenge-drawn = Défi de { $game } : { $first } et { $second } font match nul, { $tally }.

## After a deal

challenge-deal-better = **Vous remportez cette donne.** { $name } a fait { $theirs }.
challenge-deal-level = **Égalité sur cette donne.** { $name } a aussi fait { $theirs }.
challenge-deal-worse = **{ $name } remporte cette donne** avec { $theirs }.
challenge-not-yet = { $name } n’a pas encore fini cette donne.
challenge-waiting = Vous avez joué toutes vos donnes. { $name } n’a pas encore fini.
challenge-unaccepted = Vous avez joué toutes vos donnes. { $name } n’a pas encore commencé.
challenge-hard-playing = { $name } joue encore. Le résultat arrive dans un instant.
challenge-ending-played = Le défi a expiré avant la fin de cette donne.

## Results

challenge-now-ahead = Vous menez { $tally }
challenge-now-level = Égalité, { $tally }
challenge-now-behind = Vous êtes derrière, { $tally }
challenge-end-ahead = Vous gagnez { $tally }
challenge-end-level = Match nul, { $tally }
challenge-end-behind = Vous perdez { $tally }
challenge-opponent = Adversaire
challenge-deals-won = Gagnées
challenge-unfinished = Si une seule personne a fini une donne, elle la remporte.
challenge-ending-declined = Ce défi a été refusé et ne compte pour personne.
challenge-ending-unanswered = Ce défi n’a pas été relevé à temps et ne compte pour personne.
challenge-ending-called-off = Ce défi a été annulé et ne compte pour personne.
challenge-ending-unplayed = Aucune donne n’a été terminée : ce défi ne compte pour personne.
stats-challenges = **Défis** (gagnés–nuls–perdus)
stats-challenges-people = Entre humains
stats-challenges-hard = Ordinateur expert

## Refusals

refused-challenge-someone-else = Choisissez une autre personne, ou laissez vide pour affronter un ordinateur expert.
refused-challenge-unwelcome = Cette personne n’accepte pas de défis ici.
refused-challenge-just-declined = Cette personne a refusé votre dernier défi. Vous pourrez la défier à nouveau { $days } jours après son refus.
refused-challenge-too-many = Vous avez lancé { $most } défis qui sont encore en cours, c’est le maximum. Attendez que l’un d’eux se termine.
refused-challenge-accepted = Vous avez vu les cartes : il est trop tard pour refuser. **{ PUBLIC("button-play") }** vous y ramène.
refused-challenge-yours = Seule la personne défiée peut refuser.
refused-challenge-not-yours = Ce défi oppose deux autres personnes. Lancez le vôtre avec `/{ $game } challenge`.
refused-challenge-from-dm = Je ne peux inviter personne depuis ici. Demandez la revanche dans { $channel }.
