### Model-written.

## Hints

hint = 💡 **{ $move }**: { $why }
hint-unsearched = Neuvo perustuu nyrkkisääntöön: en juuri nyt ehdi laskea mahdollisuuksia.
goal-win = Mahdollisuus voittaa kierros
goal-not-lose = Mahdollisuus välttää tappio
goal-make = Mahdollisuus viedä tarjous kotiin
goal-beat = Mahdollisuus kaataa tarjous
goal-tricks = Tikkiarviosi pelinviejänä
goal-declarers-tricks = Pelinviejän tikkiarvio
hint-percent = { $percent } %
hint-decimal = { NUMBER($number, minimumFractionDigits: 1) }
hint-alone = { $goal }: { $figure }.
hint-both = { $goal }: { $figure }, siirrolla **{ $rival }** taas { $other }.
hint-same = { $goal }: { $figure }, samoin siirrolla **{ $rival }**.
hint-rival-alone = { $goal }: { $other } siirrolla **{ $rival }**.
hint-close = Ero on pieni.
hint-close-to = **{ $rival }** on suunnilleen yhtä hyvä.
hint-scores-better = Ensimmäinen tuo keskimäärin paremman tuloksen.
goal-gain = Mahdollisuus jäädä voitolle
goal-chips = Merkkejä keskimäärin
goal-points = Pisteitä keskimäärin
hint-or-passing = { $goal }: { $figure }, passaamalla { $other }.

## Reviews

review-working = Lasken mahdollisuuksiasi. Voit sillä välin selata kortteja.
review-course = { $goal }: { $course }
review-summary = { $goal }: aluksi **{ $first }**, parhaimmillaan **{ $best }**, lopuksi **{ $last }**.
review-one-choice = { $goal }: **{ $first }** ainoan valintasi kohdalla.
review-no-choice = Kaikki tällä kierroksella tekemäsi siirrot olivat pakollisia.
review-mistake = ⚠️ **{ $better }** olisi ollut parempi.
review-both = { $goal }: { $figure } ({ $better }), { $other } ({ $played }).
review-chances = Mahdollisuudet: { $figure } ja { $other }.
review-stock = **Pakan kortit** { $cards }
picture-working = Lasken mahdollisuuksiasi…
picture-put-away = Syrjässä
button-mark = ⚠️ Siirry virheeseen { $number }/{ $count }
button-step-back = −1
button-step-on = +1
button-next-decision = Seuraava valinta
retry-better = Parempi tulos: **{ $now }**, ensimmäisellä yrityksellä **{ $first }**.
retry-worse = Huonompi tulos: **{ $now }**, ensimmäisellä yrityksellä **{ $first }**.
retry-same = **{ $now }**, sama kuin ensimmäisellä yrityksellä.
button-retry = Yritä uudelleen tästä
refused-no-retry = Tästä eteenpäin sinulla ei ollut valintoja, joita voisi yrittää uudelleen.
