### Model-written.

## The hand panel

button-more = Plus
button-preferences = Préférences
stand-in-clock-you = ⏱️ Temps écoulé, un ordinateur a joué pour vous : { $move }
stand-in-computer-you = 🤖 Un ordinateur a joué en votre absence : { $move }
stand-in-clock = { $told } (temps écoulé : choix d’un ordinateur)
stand-in-computer = { $told } (choix d’un ordinateur)

## Results

match-leader = 👑 En tête : { $names }, avec { $total }
match-leader-you = 👑 Vous menez avec { $total }
match-over = La partie est terminée
match-too-long = Personne n’a atteint { $target }, et une partie dure au plus { $rounds } manches.

## Drawn in pictures, which have little room and no emoji or suit signs.

seat-you = Vous
picture-round = Manche
picture-total = Total
