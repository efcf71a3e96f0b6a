### Model-written.

## At a tournament's table

refused-tournament-table = Cette table appartient à un tournoi : elle n’a pas d’hôte et ses joueurs ne peuvent pas la modifier. L’organisateur ou un modérateur peut utiliser **{ PUBLIC("button-options") }** sous le classement.
refused-tournament-seats = Seul le tournoi place les joueurs ici. Pour jouer la prochaine étape, appuyez sur **{ PUBLIC("button-join") }** sous le classement.
refused-tournament-missed = Vous avez manqué la première manche, donc un ordinateur joue cette étape pour vous. Pour jouer la suivante, appuyez sur **{ PUBLIC("button-join") }** sous le classement.
