from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.pictures.palette import indexed
from bot.pictures.png import encode


@pytest.mark.parametrize("size", [(1, 1), (7, 3), (720, 574)])
def test_pillow_reads_back_every_pixel_in_its_colour(size):
    places = bytes(Random(0).choices(range(150), k=size[0] * size[1]))
    picture = indexed(Image.frombytes("L", size, places))
    Image.open(BytesIO(encode(picture))).verify()
    read = Image.open(BytesIO(encode(picture)))
    assert (read.size, read.convert("RGB").tobytes()) == (size, picture.convert("RGB").tobytes())
