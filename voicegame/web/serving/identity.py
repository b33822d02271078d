"""The cookie that holds a visitor's secret.

Safari deletes whatever a script has stored after a week away, and does not take it along to the
home screen. It keeps a cookie that the server has set.
"""

import re
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from voicegame.page.requests import SECRET_PATTERN
from voicegame.web.serving.files import cookie, header, response

PATH = "/secret"
_LIFE_SECONDS = 400 * 24 * 3600  # The longest that Chrome allows. Each visit renews it.


def kept_secret(request: Request) -> str:
    secret = cookie(request, _cookie_name(request))
    return secret if re.fullmatch(SECRET_PATTERN, secret) else ""


def keep_secret(request: Request) -> Response:
    """Answers with the cookie's secret, or else adopts the one that the page offers.

    Another site cannot offer one, since browsers send it no header of a script's own.
    """
    headers = Headers({"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"})
    headers["Connection"] = "close"
    offered = header(request, "X-Secret")
    if not re.fullmatch(SECRET_PATTERN, offered):
        return response(HTTPStatus.BAD_REQUEST, headers, "text/plain", b"Reload the page.\n")
    secret = kept_secret(request) or offered
    # Behind a proxy, only the page's own address shows that it came by https.
    secure = "; Secure" if header(request, "Referer").startswith("https:") else ""
    headers["Set-Cookie"] = (
        f"{_cookie_name(request)}={secret}; Max-Age={_LIFE_SECONDS}; HttpOnly; SameSite=Lax{secure}"
    )
    return response(HTTPStatus.OK, headers, "text/plain", secret.encode())


def _cookie_name(request: Request) -> str:
    """Cookies ignore the port, and two servers on one computer must not share a secret."""
    port = re.search(r":(\d+)$", header(request, "Host"))
    return f"secret-{port[1]}" if port else "secret"
