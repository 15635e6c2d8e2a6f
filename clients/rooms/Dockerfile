# From the repository's root: docker build -f clients/rooms/Dockerfile -t fourcast-rooms:0.1.0 .

FROM docker.io/library/node:22-slim AS build
WORKDIR /src
COPY clients clients
COPY tests/installing.sh tests/
COPY service/playground/site service/playground/site
RUN clients/rooms/build

FROM docker.io/library/node:22-slim
COPY --from=build /src/clients/rooms/dist /rooms
USER node
ENV ROOMS_HOST=0.0.0.0 ROOMS_PORT=8090
EXPOSE 8090
CMD ["node", "/rooms/server.cjs"]
