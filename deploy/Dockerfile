# From the repository's root: docker build -f deploy/Dockerfile -t fourcast:0.1.0 .

FROM docker.io/library/rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
# The caches keep downloaded and compiled dependencies, so a rebuild compiles only the workspace.
RUN --mount=type=cache,target=/usr/local/cargo/registry,sharing=locked \
    --mount=type=cache,target=/src/target,sharing=locked \
    deploy/build-static /out

FROM scratch
LABEL org.opencontainers.image.title="Fourcast" \
      org.opencontainers.image.description="A stateless Four in a Row service: rules, opponents, hints and exact scores" \
      org.opencontainers.image.licenses="MIT"
COPY --from=build /out/bin/fourcast /usr/local/bin/fourcast
COPY --from=build /out/NOTICES /NOTICES
COPY LICENSE /LICENSE
# A number, because Kubernetes cannot tell that a name is not root.
USER 65532:65532
ENV PATH=/usr/local/bin FOURCAST_LISTEN=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s CMD ["fourcast", "health"]
ENTRYPOINT ["fourcast"]
