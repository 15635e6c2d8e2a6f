# The stubs of the gRPC-Web example. They are made when it is built, and not committed.
version: v2
clean: true
inputs:
  - directory: ..
plugins:
  - local: protoc-gen-es
    out: typescript/examples/grpc-web/stubs
    opt: [target=ts, import_extension=js]
