# From the project's root: docker build -f deploy/Dockerfile -t pythia .
# docker run -d --init --restart unless-stopped --stop-timeout 20 --env-file .env -v pythia:/data pythia
FROM node:22-slim AS build
WORKDIR /app
COPY package.json package-lock.json tsconfig.json tsconfig.types.json ./
COPY scripts scripts
COPY data data
COPY src src
COPY commands commands
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-slim
COPY --from=build /app/package.json /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
COPY data /app/data
RUN install -d -o node -g node /data
USER node
WORKDIR /data
VOLUME /data
ENV HOST=0.0.0.0
EXPOSE 8080
ENTRYPOINT ["node", "/app/dist/main.js"]
CMD ["serve"]
