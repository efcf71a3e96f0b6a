### Model-written.

## In `stats`

stats-against-easy = Helpot: { $wins }
stats-against-normal = Tavalliset: { $wins }
stats-against-hard = Vaikeat: { $wins }
stats-against-mixed = Eri tasoiset: { $wins }
stats-contracts = **Onnistuneet tarjoukset:** { $made }/{ $count } ({ $rate } %)
