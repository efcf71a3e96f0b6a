### Model-written. A name or a card cannot be inflected, so it always stands in the nominative.
### The reader is "sinä", and a result is told in the past tense. All the Finnish texts share these terms:
###   match, round, deal: ottelu, kierros, jako      play a card: lyödä       go out: päästä korteistaan eroon
###   pass: sanoa ohi (Ristiseiska), passata and pas (Matkalippu)             sit out: olla sivussa
###   bid or contract: tarjous, which menee kotiin or kaatuu                  in a row: peräkkäin
###   the bids: peli 6, 6 ristiä, käännetty 6, pakka 6                        chip: pelimerkki, or merkki for short
###   declarer, defender: pelinviejä, vastapelaaja   double, redouble: kahdennus, vastakahdennus
###   levels: heikko, tavallinen, vahva              review: käydä läpi, läpikäynti
###   board: tulostaulu    rating: vahvuusluku       the daily par: vertailutulos
###   withdraw: jäädä pois    bar: pelikielto        host, manager, whoever hosts the bot: isäntä, ylläpitäjä, botin ylläpitäjä

## Buttons

button-join = Liity
button-leave = Poistu
button-add-computer = Lisää tietokone
button-house-rules = Kotisäännöt
button-language = Kieli
button-start = Aloita
button-hand = Korttini
button-rules = Säännöt
button-hint = Vihje
button-review = Käy läpi
button-rematch = Revanssi
button-leaderboard = Tulostaulu
button-options = Valinnat
button-scores = Pisteet
button-stop-table = Lopeta ottelu
button-keep-playing = Jatka peliä
button-back = Takaisin
button-previous = Edellinen
button-next = Seuraava
button-practice-on = Harjoitus: vihjeet, ei vahvuuslukua
button-practice-off = Harjoitus päällä: ota pois
page = Sivu { $page }/{ $pages }

## The lobby

lobby-closed = Tämä pöytä on suljettu. Avaa uusi komennolla `/{ $game } start`.
table-is-here = Pöytä on tällä kanavalla.
seat-host = isäntä
# A level can be typed in `levels`, so each is one word in lower case.
level-easy = heikko
level-normal = tavallinen
level-hard = vahva
# Never shown: the levels' earlier names, weakest first, which `levels` still accepts.
former-levels = helppo tavallinen vaikea
level-none = poista
host-changes-rules = Isäntä voi muuttaa näitä ennen ensimmäistä jakoa.
preset-none = Omat kotisäännöt
practice-on = harjoitus
length-rounds =
    { $count ->
        [one] 1 kierros
       *[other] { $count } kierrosta
    }
length-one-each = Yksi kierros pelaajaa kohti
length-target = Pisteraja { $target }
pace-quick = Nopea: 45 s/siirto
pace-relaxed = Rento: 3 min/siirto
pace-slow = Hidas: 24 h/siirto

## The table

round-of = Kierros { $round }/{ $rounds }
round-to-target = Kierros { $round }, pisteraja { $target }
heading-turn = Vuorossa { $name }
heading-turn-you = Sinun vuorosi
heading-paused = Tauolla
deadline = Aika loppuu: { $when }
timed-out = { $name } ei ehtinyt ajoissa, joten tietokone teki siirron
dealt-again =
    { $count ->
        [one] Kaikki passasivat, joten { $name } jakoi uudelleen
       *[other] Kaikki passasivat { $count } kertaa peräkkäin, joten { $name } jakoi uudelleen
    }
waiting = Mukaan ensi kierroksella: { $names }
seat-away = poissa 🤖
seat-left = poistui 🤖
former-player = Entinen pelaaja
cards =
    { $count ->
        [one] 1 kortti
       *[other] { $count } korttia
    }
suit-C = risti
suit-D = ruutu
suit-H = hertta
suit-S = pata
court-letters = JQK
table-moved = Tämä { $game }-ottelu jatkuu ketjussa { $thread }.
status-paused = Kukaan ei pelaa. Jatka painamalla **Korttini**, tai **{ PUBLIC("button-join") }**, jos olet poistunut. Pöytä sulkeutuu viikon kuluttua.
status-blocked = En voi kirjoittaa tälle kanavalle. Kun oikeuteni on palautettu, jatka painamalla **Korttini**.
result-seat = **{ $name }** { $score } · yhteensä { $total }
status-stopped =
    { $count ->
        [0] Ottelu lopetettiin
       *[other] Ottelu lopetettiin { $count } kierroksen jälkeen
    }
status-expired = Ottelu suljettiin, koska kukaan ei pelannut viikkoon
reminder = { $mention }, sinun vuorosi ({ $game }). Aika loppuu: { $when }

## The hand panel

panel-lobby = Sinulla on paikka pöydässä. Korttisi ilmestyvät tähän, kun ne jaetaan.
lobby-in-channel = Pöytä on kanavalla { $channel }.
panel-waiting = Saat tietokoneen paikan seuraavan kierroksen alussa. Korttisi ilmestyvät tähän.
panel-no-place = Sinulla ei ole enää paikkaa tässä pöydässä.
panel-in-dms = Korttisi ovat yksityisviesteissäsi.
your-hand = **Kädessäsi** { $cards }
no-cards = Sinulla ei ole kortteja.
your-score = sinulla on { $total }
note-stale = Painike oli vanhentunut, joten mikään ei muuttunut. Tilanne on nyt tämä.
note-back = Tervetuloa takaisin! Paikka on taas sinun.
note-dms-closed = En voinut lähettää sinulle yksityisviestiä, joten pelaat täällä. Saat yksityisviestit takaisin käyttöön komennolla `preferences`.

## Options, scores and review

options-host = Isäntä: { $name }
stop-confirm =
    { $count ->
        [0] Lopetetaanko peli kaikilta?
        [one] Lopetetaanko ottelu kaikilta? Pelattu kierros jää voimaan.
       *[other] Lopetetaanko ottelu kaikilta? Pelatut { $count } kierrosta jäävät voimaan.
    }
stopped = Peli on lopetettu.
kept = Ottelu jatkuu.
left-lobby = Poistuit pöydästä.
scores-title = { $game }: pisteet
scores-none = Yksikään kierros ei ole vielä päättynyt.
review-round = Käy läpi kierros { $round }
review-title = Kierros { $round } · siirtoja tehty { $step }/{ $steps }
review-title-one-deal = Avoimin kortein · siirtoja tehty { $step }/{ $steps }
review-move = { $name }: { $move }
review-faultless = Mikään ratkaisusi ei ollut selvä virhe.
review-busy = En juuri nyt ehdi arvioida siirtojasi. Yritän uudelleen, kun siirryt eteen- tai taaksepäin.
