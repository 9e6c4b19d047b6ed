# A whole production server on one machine. docs/operations.md explains it.
name: baghbakri

x-redis-url: &redis-url
  REDIS_URL: redis://:${REDIS_PASSWORD:?set it to random letters and digits}@redis:6379/0

x-site-environment: &site-environment
  <<: *redis-url
  DATABASE_URL: postgresql://baghbakri:${POSTGRES_PASSWORD:?set it to random letters and digits}@postgres:5432/baghbakri
  BAGHBAKRI_SECRET_KEY: ${BAGHBAKRI_SECRET_KEY:?set it to at least 50 random characters}
  BAGHBAKRI_PUBLIC_URL: ${BAGHBAKRI_PUBLIC_URL:-http://127.0.0.1:8000}
  BAGHBAKRI_LOG_LEVEL: ${BAGHBAKRI_LOG_LEVEL:-info}
  # Passed on if they are set.
  BAGHBAKRI_ALLOWED_HOSTS:
  BAGHBAKRI_DATABASE_TIMEOUT_SECONDS:
  BAGHBAKRI_EMAIL_FROM:
  BAGHBAKRI_LOG_FORMAT:
  BAGHBAKRI_METRICS_TOKEN:
  BAGHBAKRI_PREPARED_STATEMENTS:
  BAGHBAKRI_HOUSE_BOTS:
  BAGHBAKRI_RATE_LIMITS:
  BAGHBAKRI_SMTP_URL:
  BAGHBAKRI_TRUSTED_PROXIES:
  BAGHBAKRI_WEBHOOK_ALLOWED_NETWORKS:
  BAGHBAKRI_WEBHOOK_DELIVERY:

x-logging: &logging
  logging:
    driver: local # It rotates.

x-confined: &confined
  <<: *logging
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-site-image: &site-image
  <<: *confined
  build:
    context: ..
    dockerfile: docker/site.Dockerfile

x-site: &site
  <<: *site-image
  environment: *site-environment
  networks: [default, database, jobs]
  restart: unless-stopped
  stop_grace_period: 20s
  ulimits:
    nofile: 65536
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

x-check-often: &check-often
  interval: 5s
  timeout: 5s
  retries: 5
  start_period: 2m

services:
  postgres:
    <<: *logging
    image: postgres:17-alpine
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: baghbakri
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [postgres:/var/lib/postgresql/data]
    networks: [database]
    shm_size: 256m
    restart: unless-stopped
    healthcheck:
      <<: *check-often
      # Over TCP, because the server that initialises the volume listens on a Unix socket only.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, baghbakri]

  redis:
    <<: *logging
    image: redis:7-alpine
    # Nothing in Redis needs to survive a restart.
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    networks: [jobs]
    restart: unless-stopped
    healthcheck:
      <<: *check-often
      test: [CMD, redis-cli, -e, ping]

  migrate:
    <<: *site-image
    command: [migrate]
    environment: *site-environment
    networks: [database]
    depends_on:
      postgres:
        condition: service_healthy

  web:
    <<: *site
    command: [serve, --host, 0.0.0.0, --port, "8000"]
    # For a proxy on this machine. Each replica takes one port of a range, such as 8000-8003.
    ports: ["127.0.0.1:${WEB_PORTS:-8000}:8000"]
    healthcheck:
      <<: *check-often
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]

  worker:
    <<: *site
    command: [worker, --host, 0.0.0.0, --port, "8001"]
    healthcheck:
      <<: *check-often
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8001/livez')"]

  ai:
    <<: *confined
    build:
      context: ..
      dockerfile: docker/ai.Dockerfile
    environment:
      <<: *redis-url
      BAGHBAKRI_LOG_LEVEL: ${BAGHBAKRI_LOG_LEVEL:-info}
      BAGHBAKRI_LOG_FORMAT:
    volumes: ["solution:/data:ro"]
    networks: [jobs]
    scale: 2
    restart: unless-stopped
    stop_grace_period: 20s
    depends_on:
      redis:
        condition: service_healthy
    healthcheck:
      <<: *check-often
      # Celery replaces a process that dies, so what remains to ask is the way to the jobs.
      test: [CMD, python, -c, "import redis, aiworker.redis_url as u; redis.from_url(u.adopt_redis_url()).ping()"]

  # Run it once, for a perfect level 8: docker compose run --rm solve
  solve:
    <<: *site-image
    profiles: [tools]
    command: [solve]
    volumes: ["solution:/data"]
    network_mode: none

networks:
  default:
  database:
    internal: true
  jobs:
    internal: true

volumes:
  postgres:
  solution:
