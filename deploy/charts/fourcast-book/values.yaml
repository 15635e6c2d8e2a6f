# Where you pushed the image that deploy/Dockerfile builds.
image: fourcast:0.1.0
imagePullSecrets: []
# Waits for the shards before the merge.
kubectlImage: registry.k8s.io/kubectl:v1.34.3

book:
  # standard, small, large or no_gravity. Add width, height, connect or gravity to override the preset.
  rules: large
  # layer, games or proof, as for `fourcast book build --kind`. With games, add `games` for their number.
  kind: layer
  # The discs in the positions that are solved.
  ply: 8
  # The merged book's name on the volume.
  file: large.book

shards: 256
# How many shards are built at once.
parallelism: 16

# Each shard's pod requests a CPU for each worker, and the sum of the two sizes.
workers: 4
tableMb: 4096
# For the list of positions, which takes over 4 GB at the limit of 30 million.
listMb: 1024

# For the merge, which holds the whole book.
mergeMemory: 2Gi

# Shared by every pod, so it must be ReadWriteMany on more than one node. Uninstalling keeps it.
volume:
  existingClaim: ""
  storageClassName: ""
  accessMode: ReadWriteMany
  size: 10Gi

# On OpenShift, which picks the ids itself, set all three to null.
podSecurityContext:
  runAsUser: 65532
  runAsGroup: 65532
  fsGroup: 65532
nodeSelector: {}
tolerations: []
priorityClassName: ""
