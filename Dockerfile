# The full image has the compiler that better-sqlite3 needs when no prebuilt binary fits.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY data data
COPY migrations migrations
COPY deploy deploy
RUN install -d -o node -g node /data && chmod +x dist/main.js && ln -s /app/dist/main.js /usr/local/bin/warren
USER node
ENV WARREN_DB=/data/warren.db WARREN_HEALTH_PORT=9464 WARREN_HEALTH_HOST=0.0.0.0
VOLUME /data
HEALTHCHECK --start-period=150s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.WARREN_HEALTH_PORT}/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["sh", "deploy/paced-start.sh", "warren", "start"]
