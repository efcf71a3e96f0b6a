"""Pictures that no screen shows. They were released, so other programs may still draw them."""
