## In `stats`

stats-against-easy = Easy: { $wins }
stats-against-normal = Normal: { $wins }
stats-against-hard = Hard: { $wins }
stats-against-mixed = Mixed levels: { $wins }
stats-contracts = **Contracts made:** { $made } of { $count } ({ $rate }%)
