import io
import struct
import zlib

import pytest
from PIL import Image, ImageOps

from support.client import Client, assert_refused
from support.footprint import growing_by_at_most
from support.server import COMMAND, Server

MIB = 1024 * 1024
SCAN = b"\xff\xda"


@pytest.fixture(scope="module")
def ann(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("pictures") / "data", command=COMMAND) as server:
        client = Client(server)
        avatar_of(client, picture("WEBP"))  # Pillow is loaded before memory is watched.
        yield client
    assert server.log == ""


def picture(image_format, size=(64, 48), mode="RGB", **options):
    Image.new(mode, size, "red").save(file := io.BytesIO(), image_format, **options)
    return file.getvalue()


def upload(client, content):
    with growing_by_at_most(client.server, megabytes=20):
        return client.http.post("/auth/avatar", content=content)


def avatar_of(client, content):
    reply = client.http.post("/auth/avatar", content=content)
    assert reply.status_code == 200, reply.text
    return Image.open(io.BytesIO(client.http.get(f"/avatars/{reply.json()['avatar']}").content))


def check_limit(client, just_under, just_over, cause):
    assert upload(client, just_under).status_code == 200
    assert_refused(upload(client, just_over), 400, "invalid_image", cause)


def png_with(*chunks):
    file = picture("PNG")
    added = (
        struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        for name, data in chunks
    )
    return file[:33] + b"".join(added) + file[33:]


def jpeg_with(*segments):
    added = (struct.pack(">BBH", 0xFF, marker, len(data) + 2) + data for marker, data in segments)
    return b"\xff\xd8" + b"".join(added) + picture("JPEG")[2:]


def gif_with(extension):
    file = picture("GIF")
    frame = file.index(b",\0\0\0\0")
    return file[:frame] + extension + file[frame:]


@pytest.mark.parametrize(
    ("image_format", "options", "width", "height"),
    [
        ("JPEG", {}, 5000, 5000),
        ("JPEG", {"progressive": True, "mode": "CMYK"}, 1500, 1400),
        ("PNG", {"mode": "RGBA"}, 2000, 1550),
        ("GIF", {"mode": "P"}, 1500, 1400),
        ("WEBP", {}, 1000, 800),
        ("WEBP", {"lossless": True}, 1000, 800),
        ("WEBP", {"xmp": b"<x/>"}, 1000, 800),
    ],
)
def test_each_format_has_a_limit_on_pixels(ann, image_format, options, width, height):
    under, over = (picture(image_format, (width, height + n), **options) for n in (0, 1))
    check_limit(ann, under, over, f"{width * height:,} pixels")


def test_a_side_has_a_limit_and_a_long_thin_jpeg_is_not_decoded_whole(ann):
    under, over = (picture("JPEG", (16_384 + n, 380)) for n in (0, 1))
    check_limit(ann, under, over, "16,384")


@pytest.mark.parametrize("progressive", [True, False])
def test_a_tiny_jpeg_of_several_scans_cannot_claim_many_pixels(ann, progressive):
    file = bytearray(picture("JPEG", progressive=progressive))
    frame = file.index(b"\xff\xc2" if progressive else b"\xff\xc0")
    side = 9000 if progressive else 4000
    struct.pack_into(">HH", file, frame + 5, side, side)
    if not progressive:  # One colour in its first scan, so the others must follow.
        scan = file.index(SCAN)
        file[scan + 2 : scan + 14] = b"\0\x08\x01\x01\0\0\x3f\0"
    assert_refused(upload(ann, bytes(file)), 400, "invalid_image", "2,100,000 pixels")


def test_a_gifs_frame_cannot_be_larger_than_its_header_admits(ann):
    file = picture("GIF").replace(b",\0\0\0\0\x40\0\x30\0", b",\0\0\0\0\x28\x23\x28\x23")
    assert_refused(upload(ann, file), 400, "invalid_image", "2,100,000 pixels")


def test_a_jpeg_has_a_limit_on_scans(ann):
    file = picture("JPEG", progressive=True)
    last = file[file.rindex(SCAN) : -2]
    under, over = (file[:-2] + last * (n - file.count(SCAN)) + file[-2:] for n in (20, 21))
    check_limit(ann, under, over, "20 scans")


def test_a_file_has_a_limit_on_blocks(ann):
    check_limit(ann, *(png_with(*[(b"prVt", b"")] * n) for n in (4094, 4095)), "4,096 blocks")
    check_limit(ann, *(jpeg_with(*[(0xFE, b"")] * n) for n in (4080, 4096)), "4,096 blocks")
    comments = (b"!\xfe" + b"\x01x" * n + b"\0" for n in (4095, 4096))
    check_limit(ann, *map(gif_with, comments), "4,096 blocks")


def test_each_format_has_a_limit_on_bytes(ann):
    webp, jpeg = picture("WEBP"), picture("JPEG", progressive=True)
    check_limit(ann, *(webp.ljust(MIB + n, b"\0") for n in (0, 1)), "1,048,576 bytes")
    padded = (jpeg.ljust(jpeg.index(SCAN) + MIB + n, b"\0") for n in (0, 1))
    check_limit(ann, *padded, "1,048,576 bytes")
    under, over = (picture("JPEG").ljust(8 * MIB + n, b"\0") for n in (0, 1))
    assert upload(ann, under).status_code == 200
    assert_refused(upload(ann, over), 413, "body_too_large")


def test_metadata_that_would_unpack_to_a_great_size_is_never_read(ann):
    megabyte = zlib.compress(bytes(MIB - 1))
    texts = [(b"zTXt", b"key%d\0\0" % n + megabyte) for n in range(60)]
    # Each of these tags claims the whole segment as its value.
    tags = b"".join(struct.pack(">HHII", 1000 + n, 7, 60_000, 8) for n in range(5000))
    tiff = b"MM\0*\0\0\0\x08" + struct.pack(">H", 5000) + tags + bytes(4)
    for file in (
        png_with(*texts, (b"iCCP", b"name\0\0" + megabyte), (b"eXIf", tiff)),
        jpeg_with((0xE1, b"Exif\0\0" + tiff), (0xE2, b"MPF\0" + tiff)),
        picture("WEBP", exif=tiff),
    ):
        assert upload(ann, file).status_code == 200


@pytest.mark.parametrize("image_format", ["JPEG", "PNG", "WEBP"])
def test_a_picture_is_turned_as_its_exif_says(ann, image_format):
    image, exif = Image.new("RGB", (80, 60), "black"), Image.Exif()
    image.paste("white", (0, 0, 40, 30))
    image.paste("grey", (40, 0, 80, 30))

    def corners(of):
        shades = of.convert("L").resize((2, 2), Image.Resampling.NEAREST).tobytes()
        return [round(shade / 128) for shade in shades]

    for exif[0x0112] in range(1, 9):
        exif.endian = "<>"[exif[0x0112] % 2]
        image.save(file := io.BytesIO(), image_format, exif=exif)
        upright = ImageOps.exif_transpose(Image.open(file))
        assert corners(avatar_of(ann, file.getvalue())) == corners(upright)


@pytest.mark.parametrize("image_format", ["PNG", "GIF"])
def test_a_transparent_colour_stays_transparent(ann, image_format):
    avatar = avatar_of(ann, picture(image_format, mode="P", transparency=0))
    assert avatar.getpixel((96, 96))[3] == 0
