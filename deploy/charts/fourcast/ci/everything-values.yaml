# Every option on. deploy/check gives this to a real API server, and starts the service with what it renders.
image:
  repository: registry.example/games/fourcast
  digest: sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
  pullPolicy: Always
imagePullSecrets:
  - name: registry
resources:
  requests: { cpu: 1500m, memory: 1Gi }
  limits: { cpu: 2500m, memory: 1Gi }
engine:
  tableMb: 128
shutdownDelaySeconds: 1
apiKeys:
  existingSecret: fourcast-keys
corsOrigins: [https://play.example, https://beta.play.example]
rateLimit: 20
trustedProxies: [10.0.0.0/8, fd00::/8]
books:
  existingClaim: fourcast-book
  files: [small.book]
extraArgs: [--simd=portable]
extraEnv:
  - name: OTEL_SERVICE_NAME
    value: fourcast-staging
service:
  type: LoadBalancer
  annotations: { example.com/scheme: internal }
autoscaling:
  extraMetrics:
    - type: Pods
      pods:
        metric: { name: fourcast_queue_depth }
        target: { type: AverageValue, averageValue: "4" }
podDisruptionBudget:
  maxUnavailable: 25%
ingress:
  enabled: true
  className: nginx
  hosts: [fourcast.example]
  annotations: { nginx.ingress.kubernetes.io/proxy-buffering: "off" }
  tls:
    - hosts: [fourcast.example]
      secretName: fourcast-tls
  grpc:
    enabled: true
    annotations: { nginx.ingress.kubernetes.io/backend-protocol: GRPC }
gateway:
  enabled: true
  parentRefs:
    - { name: public, namespace: gateways }
  hostnames: [fourcast.example]
  grpc:
    enabled: true
    hostnames: [grpc.fourcast.example]
networkPolicy:
  enabled: true
  from:
    - namespaceSelector:
        matchLabels: { kubernetes.io/metadata.name: gateways }
  metricsFrom:
    - namespaceSelector:
        matchLabels: { kubernetes.io/metadata.name: monitoring }
  egress:
    - ports: [{ port: 53, protocol: UDP }, { port: 4318 }]
serviceMonitor:
  enabled: true
  labels: { release: monitoring }
prometheusRule:
  enabled: true
  labels: { release: monitoring }
dashboard:
  enabled: true
podAnnotations: { example.com/owner: games }
podLabels: { tier: backend }
whenSpreadUnsatisfiable: DoNotSchedule
nodeSelector: { kubernetes.io/arch: amd64 }
tolerations:
  - { key: compute, operator: Exists }
affinity:
  nodeAffinity:
    preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 1
        preference:
          matchExpressions:
            - { key: feature.node.kubernetes.io/cpu-cpuid.AVX512F, operator: Exists }
priorityClassName: games
