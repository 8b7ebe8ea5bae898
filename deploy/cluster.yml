# Laid over proxy.yml, this makes the store a cluster of three primaries with a replica each.
# On one machine it shows the shape; for real failover, spread the six over several.
name: zootable-cluster

x-store: &store
  image: valkey/valkey:9
  restart: unless-stopped
  command: >-
    valkey-server --protected-mode no
    --appendonly yes --appendfsync always --maxmemory-policy noeviction
    --cluster-enabled yes --cluster-node-timeout 5000 --cluster-require-full-coverage no
    --cluster-replica-validity-factor 0 --cluster-allow-replica-migration no
    --repl-diskless-sync-delay 0
  healthcheck:
    test: [CMD, valkey-cli, -e, ping]
    interval: 2s
    start_period: 5m

x-node: &node
  environment:
    ZOOTABLE_WAIT_REPLICAS: "1"
  depends_on:
    form-cluster: { condition: service_completed_successfully }

services:
  node1: *node
  node2: *node
  node3: *node

  # A cluster remembers its members by address.
  store:
    <<: *store
    networks: { default: { ipv4_address: 172.30.77.21 } }
  store2:
    <<: *store
    volumes: [matches2:/data]
    networks: { default: { ipv4_address: 172.30.77.22 } }
  store3:
    <<: *store
    volumes: [matches3:/data]
    networks: { default: { ipv4_address: 172.30.77.23 } }
  store4:
    <<: *store
    volumes: [matches4:/data]
    networks: { default: { ipv4_address: 172.30.77.24 } }
  store5:
    <<: *store
    volumes: [matches5:/data]
    networks: { default: { ipv4_address: 172.30.77.25 } }
  store6:
    <<: *store
    volumes: [matches6:/data]
    networks: { default: { ipv4_address: 172.30.77.26 } }

  # Does nothing once the cluster exists.
  form-cluster:
    image: valkey/valkey:9
    command:
      - sh
      - -c
      - >-
        valkey-cli -h 172.30.77.21 cluster info | grep -q cluster_slots_assigned:16384 ||
        valkey-cli --cluster-yes --cluster create
        172.30.77.21:6379 172.30.77.22:6379 172.30.77.23:6379
        172.30.77.24:6379 172.30.77.25:6379 172.30.77.26:6379 --cluster-replicas 1
    depends_on:
      store: { condition: service_healthy }
      store2: { condition: service_healthy }
      store3: { condition: service_healthy }
      store4: { condition: service_healthy }
      store5: { condition: service_healthy }
      store6: { condition: service_healthy }

volumes:
  matches2:
  matches3:
  matches4:
  matches5:
  matches6:
