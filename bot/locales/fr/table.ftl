### Model-written. Nothing agrees in gender with a name or a card, and no "de" or "que" comes before one.
### The plural form `one` covers 0 as well. The reader is "vous". All the French texts share these terms:
###   match, round, deal: partie, manche, donne      go out: terminer         sit out: être au repos
###   bid, auction: annonce, enchères                make, fail: réussir, chuter
###   declarer: preneur    trick: pli                in a row: d’affilée      dead deal: donne sans jeu
###   levels: novice, moyen, expert                  hint: conseil            review: revoir
###   board: classement    rating: cote              par: référence           score sheet: feuille de marque
###   a first: un succès   daily post: message du jour                        a tournament's stage: ronde
###   host, manager, moderator, organiser: hôte, responsable, la modération, l’organisation

## Buttons

button-join = Rejoindre
button-leave = Quitter
button-add-computer = Ajouter un ordi
button-house-rules = Règles maison
button-language = Langue
button-start = Commencer
button-hand = Ma main
button-rules = Règles
button-hint = Conseil
button-review = Revoir
button-rematch = Revanche
button-leaderboard = Classement
button-options = Options
button-scores = Scores
button-stop-table = Arrêter la partie
button-keep-playing = Continuer
button-back = Retour
button-previous = Précédent
button-next = Suivant
button-practice-on = Entraînement : conseils, sans cote
button-practice-off = Désactiver l’entraînement
page = Page { $page } sur { $pages }

## The lobby

lobby-closed = Cette table est fermée. Ouvrez-en une autre avec `/{ $game } start`.
table-is-here = La table est dans ce salon.
seat-host = hôte
# A level can be typed in `levels`, so each is one word in lower case.
level-easy = novice
level-normal = moyen
level-hard = expert
# Never shown: the levels' earlier names, weakest first, which `levels` still accepts.
former-levels = facile normal difficile
level-none = retirer
host-changes-rules = L’hôte peut les modifier avant la première donne.
preset-none = Règles maison
practice-on = entraînement
length-rounds =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
length-one-each = Une manche par joueur
length-target =
    { $target ->
        [one] Jusqu’à { $target } point
       *[other] Jusqu’à { $target } points
    }
pace-quick = Rapide : 45 s par coup
pace-relaxed = Tranquille : 3 min par coup
pace-slow = Lent : 24 h par coup

## The table

round-of = Manche { $round } sur { $rounds }
round-to-target = Manche { $round }, partie en { $target }
heading-turn = À { $name } de jouer
heading-turn-you = À vous de jouer
heading-paused = En pause
deadline = Fin du délai : { $when }
timed-out = { $name } n’a pas joué à temps : un ordinateur l’a fait
dealt-again =
    { $count ->
        [one] Tout le monde a passé : { $name } a redistribué
       *[other] Tout le monde a passé { $count } fois d’affilée : { $name } a redistribué
    }
waiting = En jeu dès la prochaine manche : { $names }
seat-away = ne répond pas 🤖
seat-left = a quitté la table 🤖
former-player = Anonyme
cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
suit-C = trèfle
suit-D = carreau
suit-H = cœur
suit-S = pique
court-letters = VDR
table-moved = Cette partie de { $game } continue dans { $thread }.
status-paused = Plus personne ne joue. Pour reprendre, appuyez sur **Ma main**, ou sur **{ PUBLIC("button-join") }** si vous avez quitté la table. Elle fermera au bout d’une semaine.
status-blocked = Je ne peux pas écrire dans ce salon. Une fois mes permissions rétablies, appuyez sur **Ma main** pour reprendre.
result-seat = **{ $name }** { $score } · total { $total }
status-stopped =
    { $count ->
        [0] La partie a été arrêtée
        [one] La partie a été arrêtée après { $count } manche
       *[other] La partie a été arrêtée après { $count } manches
    }
status-expired = La partie a pris fin après une semaine d’inactivité
reminder = { $mention }, c’est à vous de jouer au { $game }. Fin du délai : { $when }

## The hand panel

panel-lobby = Vous avez une place. Vos cartes apparaîtront ici dès la donne.
lobby-in-channel = La table est dans { $channel }.
panel-waiting = Vous prendrez la place d’un ordinateur à la prochaine manche. Vos cartes apparaîtront ici.
panel-no-place = Vous n’avez plus de place à cette table.
panel-in-dms = Votre main est dans vos messages privés.
your-hand = **En main** { $cards }
no-cards = Vous n’avez pas de cartes.
your-score = vous avez { $total }
note-stale = Ce bouton n’était plus à jour : rien n’a changé. Voici où en est la partie.
note-back = Vous revoilà ! Vous reprenez votre place.
note-dms-closed = Je n’ai pas pu vous écrire en privé, vous jouerez donc ici. Vous pouvez réactiver les messages privés dans `preferences`.

## Options, scores and review

options-host = Hôte : { $name }
stop-confirm =
    { $count ->
        [0] Arrêter cette table pour tout le monde ?
        [one] Arrêter la partie pour tout le monde ? La manche terminée comptera quand même.
       *[other] Arrêter la partie pour tout le monde ? Les { $count } manches terminées compteront quand même.
    }
stopped = La table est arrêtée.
kept = La partie continue.
left-lobby = Vous avez quitté la table.
scores-title = { $game } : scores
scores-none = Aucune manche n’est encore terminée.
review-round = Revoir la manche { $round }
review-title = Manche { $round } · coups joués : { $step } sur { $steps }
review-title-one-deal = Cartes sur table · coups joués : { $step } sur { $steps }
review-move = { $name } : { $move }
review-faultless = Je ne vois aucune erreur nette dans votre jeu.
review-busy = Je n’ai pas le temps de juger vos coups pour l’instant. Je réessaierai à votre prochain clic.
