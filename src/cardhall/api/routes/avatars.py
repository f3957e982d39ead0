"""Players' pictures."""

from litestar import Response, delete, get, post
from litestar.datastructures import CacheControlHeader
from litestar.params import FromPath

from cardhall.accounts import profile
from cardhall.accounts.model import Account
from cardhall.api.http.auth import AnyRequest, App, SignedIn
from cardhall.api.http.picture_formats import MOST_UPLOAD_BYTES
from cardhall.api.http.pictures import make_avatar
from cardhall.api.http.uploads import uploaded_file
from cardhall.common.refusals import NotFound

YEAR = 365 * 24 * 3600


@post("/auth/avatar", status_code=200, request_max_body_size=MOST_UPLOAD_BYTES)
async def upload_avatar(request: AnyRequest, identity: SignedIn, services: App) -> Account:
    """The body is the picture itself: JPEG, PNG, WebP or GIF."""
    user_id = identity.user.id
    await services.limits.costly_by_user.spend(user_id)
    async with uploaded_file(request, services.limits, user_id) as upload:
        image = await services.cpu_queue.run(lambda: make_avatar(upload))
    return await profile.set_picture(services.accounts, identity, image)


@delete("/auth/avatar", status_code=200)
async def remove_avatar(identity: SignedIn, services: App) -> Account:
    await services.limits.costly_by_user.spend(identity.user.id)
    return await profile.set_picture(services.accounts, identity, None)


@get(
    "/avatars/{avatar_id:str}",
    media_type="image/webp",
    cache_control=CacheControlHeader(max_age=YEAR, immutable=True),
)
async def avatar(avatar_id: FromPath[str], services: App) -> Response[bytes]:
    """Needs no token, since an `img` sends none; the id cannot be guessed."""
    image = await services.users.avatar(avatar_id)
    if image is None:
        raise NotFound("not_found", "There is no such picture.")
    return Response(image, media_type="image/webp")


ROUTES = (upload_avatar, remove_avatar, avatar)
