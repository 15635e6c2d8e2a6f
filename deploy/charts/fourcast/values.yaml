# These defaults install and roll on one node with 2 CPUs. values-production.yaml has the sizes for real traffic.

# Replaces the name of every object, which is otherwise made from the release's.
fullnameOverride: ""

image:
  # Where you pushed the image that deploy/Dockerfile builds.
  repository: fourcast
  # The chart's appVersion when empty.
  tag: ""
  # Wins over the tag.
  digest: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

# Used only while autoscaling is off.
replicaCount: 2

# A pod gets one worker for each CPU (the limit, else the request, rounded up), and its table, cache and connections
# are cut from the memory limit. There is no CPU limit because throttling would stall the instant answers along with
# the searches.
resources:
  requests:
    cpu: 200m
    memory: 512Mi
  limits:
    memory: 512Mi

# Each of these that is set replaces the figure worked out from `resources`.
engine: {}
#  workers: 4
#  tableMb: 1024
#  cacheMb: 0

listen:
  # "[::]" on an IPv6 or dual-stack cluster.
  host: 0.0.0.0
  # JSON, gRPC and gRPC-Web.
  port: 8080
  # /metrics has its own port, which no Ingress or route leads to.
  metricsPort: 9090

# How long a stopping pod goes on serving while proxies drop it. The grace period follows from it.
shutdownDelaySeconds: 5

apiKeys:
  # A Secret with one key a line. Empty leaves the service open. Pods read it when they start.
  existingSecret: ""
  secretKey: keys

# Origins that browsers may call from. Empty allows any.
corsOrigins: []
# Seconds of work a minute for one caller, on each pod. 0 sets no limit.
rateLimit: 0
# Networks of the proxies whose X-Forwarded-For names the caller. Without them, all who have no key and come through
# one proxy are one caller, with one share of the pod.
trustedProxies: []

# Further opening books, such as those the fourcast-book chart builds.
books:
  existingClaim: ""
  # Paths within the claim.
  files: []
  # The size of the largest of them, in MiB. The table gives up twice this for each file.
  fileMb: 32

extraArgs: []
# Such as OTEL_EXPORTER_OTLP_ENDPOINT.
extraEnv: []

service:
  type: ClusterIP
  # For NodePort and LoadBalancer. Local keeps each caller's address, but only a node that runs a pod answers. With
  # Cluster every node answers, and all who have no key and come through one node are one caller.
  externalTrafficPolicy: Local
  httpPort: 80
  # Leads to the pod's one port as httpPort does, but is marked as h2c for gateways and meshes.
  grpcPort: 50051
  annotations: {}

autoscaling:
  enabled: true
  minReplicas: 2
  # An upgrade needs room for one pod more than this, and waits for ever if the cluster has none.
  maxReplicas: 3
  targetCPUUtilizationPercentage: 60
  extraMetrics: []
  behavior:
    # A new pod starts with a cold table and cache, so give pods up slowly.
    scaleDown:
      stabilizationWindowSeconds: 600

podDisruptionBudget:
  enabled: true
  maxUnavailable: 1

ingress:
  enabled: false
  className: ""
  hosts: []
  annotations: {}
  tls: []
  # A second Ingress for the gRPC paths of the same hosts, since controllers choose the backend's protocol by annotation.
  grpc:
    enabled: false
    annotations: {}
    #  nginx.ingress.kubernetes.io/backend-protocol: GRPC
    # Prefix or ImplementationSpecific. Empty is Prefix for the class alb, and ImplementationSpecific for any other.
    pathType: ""

gateway:
  # An HTTPRoute, for JSON and gRPC-Web.
  enabled: false
  parentRefs: []
  hostnames: []
  # A GRPCRoute. Gateways may refuse one that shares a hostname with an HTTPRoute. It has no field for a timeout:
  # docs/operating.md shows the policy that keeps Envoy Gateway from cutting calls at 15 s.
  grpc:
    enabled: false
    hostnames: []

networkPolicy:
  enabled: false
  # Peers that may call the service. Empty allows all.
  from: []
  # Peers that may read /metrics. Empty allows every pod in the cluster.
  metricsFrom: []
  # The service calls nothing, so none by default. Exporting traces needs rules for DNS and the collector.
  egress: []

# These two need the Prometheus Operator.
serviceMonitor:
  enabled: false
  interval: 15s
  labels: {}
prometheusRule:
  enabled: false
  labels: {}

# The Grafana dashboard, in a ConfigMap with the label that Grafana's sidecar looks for.
dashboard:
  enabled: false
  labels:
    grafana_dashboard: "1"

podAnnotations: {}
podLabels: {}
# On OpenShift, which picks the ids itself, set all three to null.
podSecurityContext:
  runAsUser: 65532
  runAsGroup: 65532
  fsGroup: 65532
# ScheduleAnyway or DoNotSchedule, for the spread over nodes and zones.
whenSpreadUnsatisfiable: ScheduleAnyway
nodeSelector: {}
tolerations: []
affinity: {}
priorityClassName: ""

# What `helm test` runs: any image with sh, grep and curl.
testImage: docker.io/curlimages/curl:8.15.0
