"""Routes for clubs."""

from zootable.web.endpoint import Endpoint

ENDPOINTS: tuple[Endpoint, ...] = ()
