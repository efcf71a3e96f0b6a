### Model-written.

## Private tables

purpose-daily = Päivän jako
purpose-lesson = Oppitunti
purpose-retry = Uusi yritys, jota ei lasketa
private-closed = Tämä kierros suljettiin kesken.
private-day-ended = Päivä vaihtui, ennen kuin ehdit loppuun. Uuden jaon saat komennolla `/{ $game } daily`.
