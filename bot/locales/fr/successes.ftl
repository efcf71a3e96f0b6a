### Model-written.

## In `stats`

stats-against-easy = Faciles : { $wins }
stats-against-normal = Normaux : { $wins }
stats-against-hard = Difficiles : { $wins }
stats-against-mixed = Niveaux mêlés : { $wins }
stats-contracts = **Contrats réussis :** { $made } sur { $count } ({ $rate } %)
