import discord
import pytest


@pytest.fixture
def role(club):
    return club.server.create_role("Manager", permissions=discord.Permissions(manage_guild=True))


@pytest.fixture
def manager(club, role):
    return club.person(roles=[role])
