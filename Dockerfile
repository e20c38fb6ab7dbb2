# The image must be glibc-based: the encoder's runtime has no musl build.
ARG NODE_IMAGE=node:26-slim

FROM ${NODE_IMAGE} AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts && chmod +x dist/cli/main.js

FROM ${NODE_IMAGE}
ENV NODE_ENV=production XDG_CACHE_HOME=/cache
COPY --from=build /app /app
RUN ln -s /app/dist/cli/main.js /usr/local/bin/xiaoer && install -d -o node -g node /shop /data /cache
# The node user, by number so that Kubernetes can tell that it is not root.
USER 1000:1000
WORKDIR /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=5s --start-period=120s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:3000/ready').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["xiaoer"]
CMD ["serve", "/shop", "--host", "0.0.0.0", "--data", "/data"]
