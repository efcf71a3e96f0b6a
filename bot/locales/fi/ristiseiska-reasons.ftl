### What speaks for a move in Ristiseiska. Model-written.

reason-ristiseiska-goes-out = Pääset sillä korteistasi eroon.
reason-ristiseiska-only-play = Se on ainoa kortti, jonka voit lyödä.
reason-ristiseiska-opens-own = Se avaa tietä kortillesi { $card }.
reason-ristiseiska-keeps-control = Se ei avaa muille mitään, sillä seuraava kortti { $card } on sinulla.
reason-ristiseiska-bonus = Se päättää pinon, joten saat lyödä uudelleen.
reason-ristiseiska-run = Suoralla pääset kerralla monesta kortista.
reason-ristiseiska-frees-nothing = Se päättää pinon eikä avaa muille mitään.
reason-ristiseiska-frees-little = Se avaa tien enintään kahdelle kortille, jotka eivät ole sinun.
reason-ristiseiska-holds-back = Näin panttaat korttia { $card }, joka avaisi tien useammalle muiden kortille.
reason-ristiseiska-saves-a-play = Säästät kortin { $card }, joka sopii pöytään myöhemminkin.
reason-ristiseiska-give-far = Se sopii pöytään vasta sellaisen kortin jälkeen, jota sinulla ei ole.
reason-ristiseiska-give-blocked = Sitä ei voi lyödä niin kauan kuin sinä tukit tien.
reason-ristiseiska-give-opens = Se sopii jo pöytään, ja sen lyöjä avaa tietä kortillesi { $card }.
reason-ristiseiska-give-spare = Mikään muu korttisi ei odota sitä.
reason-ristiseiska-stuck = Mikään korttisi ei sovi pöytään.
reason-ristiseiska-bluff = Bluffilla panttaat korttia { $card }, mutta voit jäädä kiinni.
reason-ristiseiska-challenge = Bluffista seuraa rangaistus, ja jos hän puhui totta, pidät korttisi.
reason-ristiseiska-challenge-sure = Hän bluffaa: { $card } sopii pöytään eikä voi olla kenelläkään muulla.
reason-ristiseiska-no-bonus = Muuta sopivaa ei ole, joten vuorosi päättyy tähän.

## What sets the better move apart from the one played, in a review.

contrast-ristiseiska-challenge-sure = Hän bluffasi: { $card } sopi pöytään eikä voinut olla kenelläkään muulla.
contrast-ristiseiska-saves-a-play = Säästät kortin { $card }, joka sopii pöytään myöhemminkin.
contrast-ristiseiska-goes-out = { $better } tyhjentää kätesi.
contrast-ristiseiska-sheds-more = { $better } jättää käteesi vähemmän kortteja kuin { $played }.
contrast-ristiseiska-opens-own = { $better } avaa tietä kortillesi { $card }. Mikään korttisi ei odota korttia { $played }.
contrast-ristiseiska-opens-more = { $better } avaa tietä kortillesi { $card } ja useammalle odottamallesi kortille kuin { $played }.
contrast-ristiseiska-holds-back = Kun lyöt { $better }, käteesi jää { $played }, joka avaisi muille enemmän kortteja.
contrast-ristiseiska-bonus = { $better } päättää pinon ja tuo uuden lyöntivuoron, { $played } ei.
contrast-ristiseiska-keeps-safe = Kun lyöt { $better }, varalle jää { $played }: se ei avaa muille mitään ja sopii myöhemminkin.
contrast-ristiseiska-gift-fits = { $played } sopii jo pöytään, joten voisit lyödä sen itse. { $better } ei vielä sovi.
contrast-ristiseiska-keeps-key = Pidä { $played }, sillä { $card } odottaa sitä. Mikään korttisi ei odota korttia { $better }.
contrast-ristiseiska-gift-farther = Kortista { $better } on vaikeampi päästä eroon: se odottaa useampaa muiden korttia kuin { $played }.
contrast-ristiseiska-gift-blocked = Voit tukkia tien kortille { $better }, mutta et kortille { $played }.
contrast-ristiseiska-waits-for-fewer = Kun pois lähtee { $better } eikä { $played }, sinun tarvitsee odottaa harvempaa korttia.
