### Model-written.

## Share

button-share = Jaa kanavalle
shared-by = Jakoi { $name }
refused-just-shared = Jaoit sen tänne juuri äsken.
refused-you-cannot-post = Et saa kirjoittaa tälle kanavalle. Kokeile kanavalla, jolle saat.
refused-cannot-post = En voi kirjoittaa tänne. Pyydä moderaattoria antamaan minulle tällä kanavalla nämä oikeudet: { $missing }.
refused-not-posted = Discord ei antanut minun kirjoittaa tänne. Kokeile toisella kanavalla.
refused-post-failed = Discord ei ottanut viestiäni vastaan. Yritä hetken päästä uudelleen.

## A server's settings for its boards

option-settings-time_zone = Palvelimen aikavyöhyke, esimerkiksi Europe/Helsinki
button-boards-settings = Tulokset ja aikavyöhyke
button-settings = Takaisin asetuksiin
boards-title = { $game }: tulokset ja aikavyöhyke
zone-now = **Aikavyöhyke:** { $zone }, jossa kello on nyt { $time }. Palvelimen päivät, viikot ja kuukaudet vaihtuvat sen mukaan molemmissa peleissä.
zone-other = Jos omasi puuttuu listalta, anna komennolle `settings` valinta `time_zone`.
refused-time-zone = En tunne tuota aikavyöhykettä. Nimeä se kaupungin mukaan, esimerkiksi näin: { $examples }.
