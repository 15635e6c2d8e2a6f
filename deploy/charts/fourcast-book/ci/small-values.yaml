# A book that takes seconds, with every option on. deploy/check runs its pods' commands as local processes.
imagePullSecrets:
  - name: registry
book:
  rules: small
  width: 6
  height: 5
  connect: 4
  gravity: true
  ply: 4
  file: small.book
shards: 3
parallelism: 2
workers: 1
tableMb: 64
mergeMemory: 256Mi
volume:
  storageClassName: shared
  size: 1Gi
nodeSelector: { kubernetes.io/arch: amd64 }
tolerations:
  - { key: spot, operator: Exists }
priorityClassName: games
