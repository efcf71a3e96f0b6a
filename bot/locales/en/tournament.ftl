## At a tournament's table

refused-tournament-table = This table belongs to a tournament, so it has no host and its players can't change it. The organiser or a moderator can use **{ PUBLIC("button-options") }** under the standings.
refused-tournament-seats = Only the tournament seats people here. To play in its next stage, press **{ PUBLIC("button-join") }** under the standings.
refused-tournament-missed = You missed the first round, so a computer plays this stage for you. To play in the next one, press **{ PUBLIC("button-join") }** under the standings.
