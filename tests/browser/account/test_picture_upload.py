import io

import pytest
from browser.drivers.page import visit
from PIL import Image

from support.client import Client

# As Chrome 80 does, it draws a JPEG as stored, whatever its EXIF says.
IGNORES_ORIENTATION = """
    const supports = CSS.supports
    CSS.supports = (...query) => query[0] !== 'image-orientation' && supports(...query)
    const read = FileReader.prototype.readAsDataURL
    FileReader.prototype.readAsDataURL = function (file) {
        read.call(this, new Blob([file.slice(0, 25), 'X', file.slice(26)], { type: file.type }))
    }
"""


@pytest.mark.parametrize("is_old", [False, True])
def test_a_photo_beyond_the_servers_limits_is_shrunk_and_arrives_upright(page, server, is_old):
    photo, exif, file = Image.new("RGB", (4000, 3000), "red"), Image.Exif(), io.BytesIO()
    photo.paste("blue", (0, 0, 2000, 3000))
    exif[0x0112] = 6  # The left side is the top.
    photo.save(file, "JPEG", exif=exif, progressive=True)
    assert file.getvalue().index(b"Exif") == 24
    if is_old:
        page.add_init_script(IGNORES_ORIENTATION)
    visit(page, ann := Client(server), "/account")
    chosen = {"name": "me.jpg", "mimeType": "image/jpeg", "buffer": file.getvalue()}
    with page.expect_response("**/api/auth/avatar") as reply:
        page.get_by_label("Choose a picture").set_input_files(chosen)
    served = ann.http.get(f"/avatars/{reply.value.json()['avatar']}").content
    avatar = Image.open(io.BytesIO(served)).convert("RGB")
    blues = [avatar.getpixel((x, y))[2] > 128 for y in (10, 180) for x in (10, 180)]
    assert blues == [True, True, False, False]
