# Xiaoer with PostgreSQL. The secrets come from .env beside this file; see docs/deployment.md.
name: xiaoer

services:
  xiaoer:
    build: ..
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    depends_on:
      postgres:
        condition: service_healthy
    env_file: .env
    environment:
      DATABASE_URL: postgres://xiaoer:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/xiaoer
      # Generated keys would be printed to the container's log.
      XIAOER_ADMIN_KEY: ${XIAOER_ADMIN_KEY:?set it in deploy/.env}
      XIAOER_API_KEY: ${XIAOER_API_KEY:?set it in deploy/.env}
      # A proxy on the host arrives from Docker's private gateway address.
      XIAOER_TRUST_PROXY: uniquelocal
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - type: bind
        source: ${SHOP_FOLDER:?set it in deploy/.env}
        target: /shop
        read_only: true
      - data:/data
      - cache:/cache

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: xiaoer
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    healthcheck:
      # Over TCP, because the temporary server of a first start already answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=xiaoer]
      interval: 5s
      retries: 20
    volumes:
      - postgres:/var/lib/postgresql/data

volumes:
  data:
  cache:
  postgres:
