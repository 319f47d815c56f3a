# Two shard processes and PostgreSQL. See docs/hosting.md.
name: warren

x-bot: &bot
  build: ..
  restart: unless-stopped
  stop_grace_period: 30s
  env_file: ../warren.env
  depends_on:
    database:
      condition: service_healthy
  volumes:
    - state:/data

x-settings: &settings
  WARREN_DB: postgres://warren@database/warren
  # Apart from the URL, so that it may hold any character.
  PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in warren.env}
  WARREN_SHARD_COUNT: "2"

services:
  shard-0:
    <<: *bot
    environment:
      <<: *settings
      WARREN_SHARD_IDS: "0"

  shard-1:
    <<: *bot
    environment:
      <<: *settings
      WARREN_SHARD_IDS: "1"

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: warren
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "warren"]
      interval: 5s
    volumes:
      # Put Docker's volumes on an encrypted disk.
      - database:/var/lib/postgresql/data

volumes:
  database:
  state:
