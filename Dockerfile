FROM python:3.11-slim AS build
WORKDIR /source
COPY requirements/serve.txt requirements/
RUN python -m venv /opt/zootable \
    && /opt/zootable/bin/pip install --no-cache-dir --require-hashes -r requirements/serve.txt
COPY . .
RUN /opt/zootable/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
RUN useradd --create-home --uid 10001 zootable
COPY --from=build /opt/zootable /opt/zootable
USER 10001
# The store is never inside the container, where it would be lost at the next upgrade.
ENV PATH=/opt/zootable/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    ZOOTABLE_HOST=0.0.0.0 \
    ZOOTABLE_PORT=8000 \
    ZOOTABLE_IN_CONTAINER=1 \
    ZOOTABLE_REDIS=redis://store:6379
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=8s --start-period=30s \
    CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['ZOOTABLE_PORT'])); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
CMD ["zootable", "serve"]
