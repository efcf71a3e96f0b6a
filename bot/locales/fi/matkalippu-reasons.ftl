### Why a hint suggests a move in Matkalippu. Model-written.

reason-matkalippu-only-move = Se on ainoa siirtosi.
reason-matkalippu-too-weak = Kätesi ei riitä tässä tarjoukseen.
reason-matkalippu-bid-own = Kun paras maasi on valttia, tikkien pitäisi riittää.
reason-matkalippu-bid-clubs = Ristisi ovat hyvät, ja risti maksaa tuplasti.
reason-matkalippu-bid-turned = Isot korttisi voivat voittaa, kääntyipä mikä maa tahansa.
reason-matkalippu-bid-stock = Pakka voi hyvin olla kättäsi parempi.
reason-matkalippu-best-trump = Tämä maa lupaa valttina eniten tikkejä.
reason-matkalippu-double = Pelinviejältä näyttää jäävän tikkejä puuttumaan.
reason-matkalippu-no-double = Sinulla on liian vähän varmoja tikkejä kahdennukseen.
reason-matkalippu-redouble = Kätesi kestää panoksen nostamisen vielä kerran.
reason-matkalippu-no-redouble = Peli on liian täpärä vastakahdennukseen.
reason-matkalippu-draw-trumps = { $card } vetää vastustajilta valtit pois.
reason-matkalippu-cash = { $card } on maansa korkein jäljellä oleva kortti.
reason-matkalippu-force = { $card } pakottaa pelinviejän käyttämään valtin tai luopumaan tikistä.
reason-matkalippu-develop = { $card } ajaa isommat kortit ulos, jotta omasi voittavat myöhemmin.
reason-matkalippu-safe-lead = { $card } ei juuri auta pelinviejää.
reason-matkalippu-win = { $card } tuo tikin omalle puolellesi.
reason-matkalippu-ruff = Et voi tunnustaa maata, joten lyö valtti { $card }.
reason-matkalippu-press = { $card } vie tikin tai pakottaa paremman kortin esiin.
reason-matkalippu-overtake = { $card } ylittää parisi kortin, jotta pelinviejä ei pääse helpolla.
reason-matkalippu-partner-wins = Parisi johtaa tätä tikkiä, joten { $card } riittää.
reason-matkalippu-save = Anna tämän tikin mennä: lyö { $card } ja säästä voimasi.
reason-matkalippu-discard = { $card } on kortti, jota tarvitset vähiten.
