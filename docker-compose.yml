# One server and a durable store: `docker compose up -d --build`. See docs/hosting.md.
name: zootable

services:
  app:
    build: .
    restart: unless-stopped
    stop_grace_period: 15s
    ports: ["${ZOOTABLE_PORT:-8000}:8000"]
    environment:
      ZOOTABLE_REDIS: redis://store:6379
      # Without it, invitations carry the address by which the host opened the page.
      ZOOTABLE_PUBLIC_URL: ${ZOOTABLE_PUBLIC_URL:-}
      ZOOTABLE_PASSPHRASE: ${ZOOTABLE_PASSPHRASE:-}
      ZOOTABLE_RETENTION_DAYS: ${ZOOTABLE_RETENTION_DAYS:-}
    depends_on:
      store: { condition: service_healthy }

  # It has no password, so it publishes no port.
  store:
    image: valkey/valkey:9
    restart: unless-stopped
    command: >-
      valkey-server --protected-mode no
      --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes: [matches:/data]
    healthcheck:
      test: [CMD, valkey-cli, -e, ping]
      interval: 2s
      start_period: 5m

volumes:
  matches:
