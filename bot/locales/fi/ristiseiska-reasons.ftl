### Why a hint suggests a move in Ristiseiska. Model-written.

reason-ristiseiska-goes-out = { $card } tyhjentää kätesi.
reason-ristiseiska-only-play = { $card } on ainoa kortti, jonka voit lyödä.
reason-ristiseiska-opens-own = Se avaa tien kortillesi { $card }.
reason-ristiseiska-keeps-control = Se ei auta muita, sillä seuraava kortti { $card } on sinulla.
reason-ristiseiska-bonus = { $card } päättää pinon, joten saat lyödä uudestaan.
reason-ristiseiska-run = Suora korttiin { $card } asti vie monta korttia kerralla.
reason-ristiseiska-frees-little = { $card } avaa muille vain vähän lyötävää.
reason-ristiseiska-holds-back = Näin voit pantata korttia { $card }, jota muut odottavat.
reason-ristiseiska-keeps-options = { $card } on lyötävä joskus, ja nyt on hyvä hetki.
reason-ristiseiska-give-far = { $card } sopii pöytään vasta muiden avulla.
reason-ristiseiska-give-blocked = Korttia { $card } ei voi lyödä ennen kuin sinä avaat tien.
reason-ristiseiska-give-spare = Kortista { $card } on helpointa luopua.
reason-ristiseiska-stuck = Mikään korttisi ei sovi pöytään.
reason-ristiseiska-bluff = Bluffi pitää kortin { $card } poissa pöydästä, jos kukaan ei epäile.
reason-ristiseiska-challenge = Tuo ohi näyttää bluffilta.
reason-ristiseiska-no-bonus = Muuta sopivaa ei ole, joten vuorosi päättyy tähän.
reason-ristiseiska-saves-a-play = Säästä { $card }, niin sinulla on lyötävää ensi vuorolla.
