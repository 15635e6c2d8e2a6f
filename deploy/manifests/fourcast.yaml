# Written by deploy/render-manifests. Change the chart, not this file.
---
# Source: fourcast/templates/disruption-budget.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: "fourcast"
  labels:
    app.kubernetes.io/instance: fourcast
    app.kubernetes.io/name: fourcast
    app.kubernetes.io/version: 0.1.0
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: fourcast
      app.kubernetes.io/instance: "fourcast"
      app.kubernetes.io/component: server
---
# Source: fourcast/templates/services.yaml
apiVersion: v1
kind: Service
metadata:
  name: "fourcast"
  labels:
    app.kubernetes.io/instance: fourcast
    app.kubernetes.io/name: fourcast
    app.kubernetes.io/version: 0.1.0
spec:
  type: ClusterIP
  selector:
    app.kubernetes.io/name: fourcast
    app.kubernetes.io/instance: "fourcast"
    app.kubernetes.io/component: server
  ports:
    - name: http
      port: 80
      targetPort: http
      appProtocol: http
    - name: grpc
      port: 50051
      targetPort: http
      appProtocol: kubernetes.io/h2c
---
# Source: fourcast/templates/services.yaml
# Its name resolves to every ready pod, so a gRPC client can balance its calls instead of staying on one pod.
apiVersion: v1
kind: Service
metadata:
  name: "fourcast-headless"
  labels:
    app.kubernetes.io/component: headless
    app.kubernetes.io/instance: fourcast
    app.kubernetes.io/name: fourcast
    app.kubernetes.io/version: 0.1.0
spec:
  clusterIP: None
  selector:
    app.kubernetes.io/name: fourcast
    app.kubernetes.io/instance: "fourcast"
    app.kubernetes.io/component: server
  ports:
    - name: grpc
      port: 8080
      targetPort: http
      appProtocol: kubernetes.io/h2c
    - name: metrics
      port: 9090
      targetPort: metrics
---
# Source: fourcast/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: "fourcast"
  labels:
    app.kubernetes.io/instance: fourcast
    app.kubernetes.io/name: fourcast
    app.kubernetes.io/version: 0.1.0
spec:
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 25%
  selector:
    matchLabels:
      app.kubernetes.io/name: fourcast
      app.kubernetes.io/instance: "fourcast"
      app.kubernetes.io/component: server
  template:
    metadata:
      labels:
        app.kubernetes.io/component: server
        app.kubernetes.io/instance: fourcast
        app.kubernetes.io/name: fourcast
        app.kubernetes.io/version: 0.1.0
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        fsGroup: 65532
        runAsGroup: 65532
        runAsNonRoot: true
        runAsUser: 65532
        seccompProfile:
          type: RuntimeDefault
      terminationGracePeriodSeconds: 20
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: fourcast
              app.kubernetes.io/instance: "fourcast"
              app.kubernetes.io/component: server
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: fourcast
              app.kubernetes.io/instance: "fourcast"
              app.kubernetes.io/component: server
      containers:
        - name: fourcast
          image: fourcast:0.1.0
          imagePullPolicy: IfNotPresent
          args:
            - --listen=0.0.0.0:8080
            - --metrics-listen=0.0.0.0:9090
            - --workers=1
            - --table-mb=256
            - --cache-mb=64
            - --max-connections=4096
            - --shutdown-delay=5
          ports:
            - name: http
              containerPort: 8080
            - name: metrics
              containerPort: 9090
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 1
            failureThreshold: 60
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
            failureThreshold: 2
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 200m
              memory: 512Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
---
# Source: fourcast/templates/autoscaler.yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: "fourcast"
  labels:
    app.kubernetes.io/instance: fourcast
    app.kubernetes.io/name: fourcast
    app.kubernetes.io/version: 0.1.0
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: fourcast
  minReplicas: 2
  maxReplicas: 3
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 60
  behavior:
    scaleDown:
      stabilizationWindowSeconds: 600
