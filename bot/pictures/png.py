"""A picture in the palette as a PNG file.

Pillow's own encoder takes four times as long for a file of the same size, and every click waits for this.
"""

import struct

from isal import isal_zlib
from PIL import Image, ImageFile

SIGNATURE = b"\x89PNG\r\n\x1a\n"
EIGHT_BITS, IN_A_PALETTE = 8, 3
ImageFile.MAXBLOCK = 2**19
"""`tobytes` then gives most pictures in one piece. Its usual small ones leave 20 MB of holes between the sprites."""


def encode(picture: Image.Image) -> bytes:
    assert picture.mode == "P" and picture.palette
    width, height = picture.size
    # Each row begins with the number of its filter. The crop's margin is all 0, which is none.
    rows = picture.crop((-1, 0, width, height)).tobytes()
    return (
        SIGNATURE
        + _chunk(b"IHDR", struct.pack(">IIBB3x", width, height, EIGHT_BITS, IN_A_PALETTE))
        + _chunk(b"PLTE", picture.palette.tobytes())
        + _chunk(b"IDAT", isal_zlib.compress(rows, 1))
        + _chunk(b"IEND", b"")
    )


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(f">I4s{len(data)}sI", len(data), kind, data, isal_zlib.crc32(kind + data))
