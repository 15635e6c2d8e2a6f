# Fourcast on port 8080 with its metrics on 9091, the rooms example on 8090, Prometheus on 9090 and Grafana on 3000, all
# on loopback.
name: fourcast

services:
  fourcast:
    image: fourcast:0.1.0
    pull_policy: build
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    ports: ["127.0.0.1:8080:8080", "127.0.0.1:9091:9091"]
    environment:
      # On a port of their own, the metrics need no API key.
      FOURCAST_METRICS_LISTEN: 0.0.0.0:9091
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # The default table, cache and connections, and 64 MB for the rest.
    mem_limit: 768m
    stop_grace_period: 15s
    restart: unless-stopped

  rooms:
    image: fourcast-rooms:0.1.0
    pull_policy: build
    build:
      context: ..
      dockerfile: clients/rooms/Dockerfile
    ports: ["127.0.0.1:8090:8090"]
    environment:
      FOURCAST_URL: http://fourcast:8080
    depends_on: [fourcast]
    # As process 1, Node would ignore the signal to stop.
    init: true
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: 512m
    restart: unless-stopped

  prometheus:
    image: docker.io/prom/prometheus:v3.5.0
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./compose/prometheus.yaml:/etc/prometheus/prometheus.yml:ro
      - ./charts/fourcast/files/alerts.yaml:/etc/prometheus/alerts.yaml:ro
      - prometheus:/prometheus
    restart: unless-stopped

  grafana:
    image: docker.io/grafana/grafana:12.1.0
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/fourcast.json
    volumes:
      - ./compose/grafana-datasource.yaml:/etc/grafana/provisioning/datasources/fourcast.yaml:ro
      - ./compose/grafana-dashboards.yaml:/etc/grafana/provisioning/dashboards/fourcast.yaml:ro
      - ./charts/fourcast/files/dashboard.json:/etc/grafana/dashboards/fourcast.json:ro
    depends_on: [prometheus]
    restart: unless-stopped

volumes:
  prometheus:
