"""Everything that is kept, in one SQLite file."""

from bot.store.choices import Choices
from bot.store.database import Database
from bot.store.history import History
from bot.store.people import People
from bot.store.showings import Showings
from bot.store.standings import Standings
from bot.store.tables import StoredTables


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.tables = StoredTables(database)
        self.showings = Showings(database)
        self.choices = Choices(database)
        self.standings = Standings(database)
        self.history = History(database, self.standings)
        self.people = People(database, self.choices, self.standings)
