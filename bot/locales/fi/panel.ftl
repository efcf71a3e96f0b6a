### Model-written.

## The hand panel

button-more = Lisää
button-preferences = Omat asetukset
stand-in-clock-you = ⏱️ Aikasi loppui, joten tietokone teki siirtosi: { $move }
stand-in-computer-you = 🤖 Tietokone teki siirtosi, kun olit poissa: { $move }
stand-in-clock = { $told } (aika loppui: tietokone valitsi)
stand-in-computer = { $told } (tietokone valitsi)

## Results

match-leader = 👑 Johdossa { $names } ({ $total })
match-leader-you = 👑 Johdat ottelua ({ $total })
match-over = Ottelu on päättynyt
match-too-long = Kukaan ei saavuttanut pisterajaa { $target }, ja ottelu kestää enintään { $rounds } kierrosta.

## Drawn in pictures, which have little room and no emoji or suit signs.

seat-you = Sinä
picture-round = Kierros
picture-total = Yht.
