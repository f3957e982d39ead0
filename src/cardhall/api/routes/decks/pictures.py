"""The pictures on a deck's cards."""

from litestar import Response, get, post
from litestar.datastructures import CacheControlHeader
from litestar.params import FromPath
from msgspec import Struct

from cardhall.api.http.auth import AnyRequest, App, SignedIn
from cardhall.api.http.picture_formats import MOST_UPLOAD_BYTES
from cardhall.api.http.pictures import make_card_picture
from cardhall.api.http.uploads import uploaded_file
from cardhall.api.routes.avatars import YEAR
from cardhall.common.refusals import NotFound


class UploadedPicture(Struct):
    id: str


@post("/deck-pictures", status_code=200, request_max_body_size=MOST_UPLOAD_BYTES)
async def upload_picture(request: AnyRequest, identity: SignedIn, services: App) -> UploadedPicture:
    """The body is the picture itself. It is kept for a day, unless a deck is saved with it."""
    user_id = identity.user.id
    await services.limits.pictures_by_user.spend(user_id)
    await services.deck_pictures.check_room(user_id)
    async with uploaded_file(request, services.limits, user_id) as upload:
        image = await services.cpu_queue.run(lambda: make_card_picture(upload))
    return UploadedPicture(await services.deck_pictures.add(identity.permit(), image))


@get(
    "/deck-pictures/{picture_id:str}",
    media_type="image/webp",
    cache_control=CacheControlHeader(private=True, max_age=YEAR, immutable=True),
)
async def deck_picture(picture_id: FromPath[str], services: App) -> Response[bytes]:
    """Needs no token, since an `img` sends none; the id cannot be guessed."""
    if (image := await services.deck_pictures.image(picture_id)) is None:
        raise NotFound("not_found", "There is no such picture.")
    return Response(image, media_type="image/webp")


ROUTES = (upload_picture, deck_picture)
