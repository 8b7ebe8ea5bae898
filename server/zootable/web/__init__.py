"""The Starlette app: routes, guards and the browser client's files."""
