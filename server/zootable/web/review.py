"""Routes that review a finished match."""

from zootable.web.endpoint import Endpoint

ENDPOINTS: tuple[Endpoint, ...] = ()
