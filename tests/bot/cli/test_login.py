"""Addresses are only compared here: nothing is contacted."""

import pytest
from yarl import URL

from bot.cli.login import gateway_beside


@pytest.mark.parametrize(
    ("api", "named", "used"),
    [
        ("http://127.0.0.1:80/api/v10", "ws://127.0.0.1:81/?v=10", "ws://127.0.0.1:81/?v=10"),
        ("http://127.0.0.1:88/api/v10", "wss://gateway.discord.gg/?v=10", "ws://127.0.0.1:88/?v=10"),
        ("https://proxy.test/api/v10", "wss://gateway-us-east1-b.discord.gg/", "wss://proxy.test/"),
        ("https://discord.com/api/v10", "wss://gateway.discord.gg/", "wss://gateway.discord.gg/"),
    ],
)
def test_with_another_api_discords_own_gateway_is_never_used(api, named, used):
    assert gateway_beside(URL(api), URL(named)) == URL(used)
