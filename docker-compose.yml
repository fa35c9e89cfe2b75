# A proxy, two app processes, PostgreSQL and Valkey. Set POSTGRES_PASSWORD (letters and digits), and for HTTPS
# CANTINA_DOMAIN, in a file named .env beside this one.
name: cantina

x-app: &app
  build: .
  restart: unless-stopped
  environment:
    CANTINA_DB: postgresql://cantina:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/cantina
    CANTINA_REDIS_URL: redis://valkey
    CANTINA_PUBLIC_URL: ${CANTINA_DOMAIN:+https://}${CANTINA_DOMAIN:-}
    # The apps publish no port, so only the proxy reaches them.
    CANTINA_TRUSTED_PROXIES: "*"
  depends_on:
    postgres:
      condition: service_healthy
    valkey:
      condition: service_healthy

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      CANTINA_SITE: ${CANTINA_DOMAIN:-:80}
      CANTINA_UPSTREAMS: app1:8000 app2:8000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "80"]
      interval: 10s
    depends_on:
      app1:
        condition: service_healthy
      app2:
        condition: service_healthy

  app1: *app
  app2: *app

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: cantina
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, cantina]
      interval: 5s

  valkey:
    image: valkey/valkey:8
    restart: unless-stopped
    command: [valkey-server, --save, ""]
    healthcheck:
      test: [CMD, valkey-cli, ping]
      interval: 5s

volumes:
  games:
  certificates:
