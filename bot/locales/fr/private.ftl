### Model-written.

## Private tables

purpose-daily = Donne du jour
purpose-lesson = Leçon
purpose-retry = Nouvel essai, hors classement
private-closed = Cette manche a été fermée avant sa fin.
private-day-ended = La journée s’est achevée avant votre manche. `/{ $game } daily` propose une nouvelle donne.
