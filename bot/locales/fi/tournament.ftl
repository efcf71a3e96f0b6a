### Model-written.

## At a tournament's table

refused-tournament-table = Tämä on turnauksen pöytä, joten sillä ei ole isäntää eivätkä pelaajat voi muuttaa sitä. Järjestäjä tai moderaattori voi painaa tilanteen alta **{ PUBLIC("button-options") }**.
refused-tournament-seats = Tähän pöytään pääsee vain turnauksen kautta. Jos haluat mukaan seuraavaan vaiheeseen, paina tilanteen alta **{ PUBLIC("button-join") }**.
refused-tournament-missed = Et ehtinyt ensimmäiselle kierrokselle, joten tietokone pelaa tämän vaiheen puolestasi. Jos haluat mukaan seuraavaan, paina tilanteen alta **{ PUBLIC("button-join") }**.
