### Model-written.

## Challenges

command-challenge = Pelaa samat viisi jakoa kuin kaverisi, kumpikin omalla ajallaan
option-challenge-player = Kenet haastat. Jätä tyhjäksi, niin saat vastaasi vahvan tietokoneen
purpose-challenge = Haaste
challenge-title = { $game }: haaste, vastassa { $name }
challenge-terms = { $name } saa samat { $deals } jakoa. Enemmän jakoja vienyt voittaa. Ei vihjeitä.
challenge-deal = Jako { $number }
challenge-deal-of = jako { $number }/{ $deals }
button-next-deal = Seuraava jako
button-decline = Kieltäydy

## In the channel

challenge-invitation = { $name } haastaa sinut, pelinä { $game }. Pelaatte samat { $deals } jakoa kumpikin yksin, kun ehditte. Aikaa on { $days } päivää.
challenge-won = 🏆 { $game }: **{ $first }** voitti haasteen { $tally }, vastassa { $second }.
challenge-drawn = { $game }: { $first } ja { $second } pelasivat haasteen tasan { $tally }.

## After a deal

challenge-deal-better = **Veit tämän jaon.** { $name }: { $theirs }.
challenge-deal-level = **Tämä jako meni tasan.** Myös { $name }: { $theirs }.
challenge-deal-worse = **{ $name } vei tämän jaon:** { $theirs }.
challenge-not-yet = { $name } ei ole vielä pelannut tätä jakoa loppuun.
challenge-waiting = Olet pelannut kaikki jakosi. { $name } ei ole vielä valmis.
challenge-unaccepted = Olet pelannut kaikki jakosi. { $name } ei ole vielä aloittanut.
challenge-hard-playing = { $name } pelaa vielä. Tulos valmistuu hetken päästä.
challenge-ending-played = Haasteen aika loppui, ennen kuin sait tämän jaon pelattua.

## Results

challenge-now-ahead = Johdat { $tally }
challenge-now-level = Tilanne on { $tally }
challenge-now-behind = Olet tappiolla { $tally }
challenge-end-ahead = Voitit { $tally }
challenge-end-level = Tasapeli { $tally }
challenge-end-behind = Hävisit { $tally }
challenge-opponent = Vastustaja
challenge-deals-won = Voitetut jaot
challenge-unfinished = Jos vain toinen pelasi jaon loppuun, hän vie sen.
challenge-ending-declined = Haasteesta kieltäydyttiin, eikä sitä lasketa kenellekään.
challenge-ending-unanswered = Haasteeseen ei vastattu ajoissa, eikä sitä lasketa kenellekään.
challenge-ending-called-off = Haaste peruuntui, eikä sitä lasketa kenellekään.
challenge-ending-unplayed = Kumpikaan ei pelannut yhtään jakoa loppuun, joten haastetta ei lasketa kenellekään.
stats-challenges = **Haasteet** (voitot–tasapelit–tappiot)
stats-challenges-people = Kaikki ihmiset
stats-challenges-hard = Vahva tietokone

## Refusals

refused-challenge-someone-else = Valitse joku muu ihminen. Jos et valitse ketään, saat vastaasi vahvan tietokoneen.
refused-challenge-unwelcome = Hän ei ota täällä vastaan haasteita.
refused-challenge-just-declined = Hän kieltäytyi edellisestä haasteestasi. Voit haastaa hänet uudelleen, kun siitä on kulunut { $days } päivää.
refused-challenge-too-many = Sinulla on jo { $most } omaa haastetta kesken, eikä enempää voi olla. Voit haastaa taas, kun jokin niistä on päättynyt.
refused-challenge-accepted = Olet jo nähnyt kortit, joten et voi enää kieltäytyä. Pääset takaisin painikkeella **{ PUBLIC("button-play") }**.
refused-challenge-yours = Vain haastettu voi kieltäytyä.
refused-challenge-not-yours = Tämä haaste on kahden muun välinen. Haasta itse joku komennolla `/{ $game } challenge`.
refused-challenge-from-dm = En voi kutsua ketään täältä. Pyydä revanssia kanavalla { $channel }.
