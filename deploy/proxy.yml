# Three nodes on one store, behind nginx with TLS. See docs/operations.md.
#
# Addresses are fixed, since nginx looks a name up only once, and a new container may get another.
name: zootable-proxy

x-node: &node
  build: ..
  restart: unless-stopped
  stop_grace_period: 15s
  environment:
    ZOOTABLE_REDIS: redis://store:6379
    ZOOTABLE_PUBLIC_URL: ${ZOOTABLE_PUBLIC_URL:?set it to https://YOUR-HOST/games/}
    ZOOTABLE_TRUSTED_PROXY: 172.30.77.2
    ZOOTABLE_PASSPHRASE: ${ZOOTABLE_PASSPHRASE:-}
    ZOOTABLE_RETENTION_DAYS: ${ZOOTABLE_RETENTION_DAYS:-}
  depends_on:
    store: { condition: service_healthy }

services:
  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports: ["443:443"]
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - ./certs:/etc/nginx/certs:ro
    networks: { default: { ipv4_address: 172.30.77.2 } }

  node1:
    <<: *node
    networks: { default: { ipv4_address: 172.30.77.11 } }
  node2:
    <<: *node
    networks: { default: { ipv4_address: 172.30.77.12 } }
  node3:
    <<: *node
    networks: { default: { ipv4_address: 172.30.77.13 } }

  store:
    extends: { file: ../docker-compose.yml, service: store }

networks:
  default:
    ipam:
      config: [{ subnet: 172.30.77.0/24, ip_range: 172.30.77.128/25 }]

volumes:
  matches:
