apiVersion: apps/v1
kind: Deployment
{{ include "fourcast.metadata" (dict "root" .) }}
spec:
  {{- if not .Values.autoscaling.enabled }}
  replicas: {{ .Values.replicaCount }}
  {{- end }}
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 25%
  selector:
    matchLabels:
      {{- include "fourcast.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- merge (include "fourcast.selector" . | fromYaml) (include "fourcast.labels" . | fromYaml) .Values.podLabels | toYaml | nindent 8 }}
      {{- with .Values.podAnnotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      {{- include "fourcast.podSpec" . | nindent 6 }}
      {{- /* The delay, the longest drain of 12 s, and 3 s to spare. */}}
      terminationGracePeriodSeconds: {{ add .Values.shutdownDelaySeconds 15 }}
      topologySpreadConstraints:
        {{- range $key := list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
        - topologyKey: {{ $key }}
          maxSkew: 1
          {{- /* Never insist on zones: a node with no zone label would then take no pod. */}}
          whenUnsatisfiable: {{ hasSuffix "zone" $key | ternary "ScheduleAnyway" $.Values.whenSpreadUnsatisfiable }}
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              {{- include "fourcast.selector" $ | nindent 14 }}
        {{- end }}
      {{- with .Values.affinity }}
      affinity:
        {{- toYaml . | nindent 8 }}
      {{- end }}
      containers:
        - name: fourcast
          {{- with .Values.image }}
          image: {{ .repository }}{{ if .digest }}@{{ .digest }}{{ else }}:{{ .tag | default $.Chart.AppVersion }}{{ end }}
          imagePullPolicy: {{ .pullPolicy }}
          {{- end }}
          args:
            - --listen={{ .Values.listen.host }}:{{ .Values.listen.port }}
            - --metrics-listen={{ .Values.listen.host }}:{{ .Values.listen.metricsPort }}
            - --workers={{ include "fourcast.workers" . }}
            {{- include "fourcast.memoryArgs" . | nindent 12 }}
            - --shutdown-delay={{ .Values.shutdownDelaySeconds }}
            {{- if .Values.apiKeys.existingSecret }}
            - --api-keys-file=/etc/fourcast/api-keys
            {{- end }}
            {{- with .Values.corsOrigins }}
            - {{ join "," . | print "--cors-origins=" | quote }}
            {{- end }}
            {{- with .Values.rateLimit }}
            - --rate-limit={{ . }}
            {{- end }}
            {{- with .Values.trustedProxies }}
            - {{ join "," . | print "--trusted-proxies=" | quote }}
            {{- end }}
            {{- range .Values.books.files }}
            - {{ print "--book=/books/" . | quote }}
            {{- end }}
            {{- range .Values.extraArgs }}
            - {{ quote . }}
            {{- end }}
          {{- with .Values.extraEnv }}
          env:
            {{- toYaml . | nindent 12 }}
          {{- end }}
          ports:
            - name: http
              containerPort: {{ .Values.listen.port }}
            - name: metrics
              containerPort: {{ .Values.listen.metricsPort }}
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
            {{- toYaml .Values.resources | nindent 12 }}
          {{- include "fourcast.containerSecurity" . | nindent 10 }}
      {{- if or .Values.apiKeys.existingSecret .Values.books.existingClaim }}
          volumeMounts:
            {{- if .Values.apiKeys.existingSecret }}
            {{- include "fourcast.keysMount" . | nindent 12 }}
            {{- end }}
            {{- if .Values.books.existingClaim }}
            - name: books
              mountPath: /books
              readOnly: true
            {{- end }}
      volumes:
        {{- if .Values.apiKeys.existingSecret }}
        {{- include "fourcast.keysVolume" . | nindent 8 }}
        {{- end }}
        {{- with .Values.books.existingClaim }}
        - name: books
          persistentVolumeClaim:
            claimName: {{ quote . }}
            readOnly: true
        {{- end }}
      {{- end }}
