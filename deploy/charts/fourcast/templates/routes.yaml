{{- if .Values.gateway.enabled }}
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
{{ include "fourcast.metadata" (dict "root" .) }}
spec:
  parentRefs:
    {{- toYaml .Values.gateway.parentRefs | nindent 4 }}
  {{- with .Values.gateway.hostnames }}
  hostnames:
    {{- toYaml . | nindent 4 }}
  {{- end }}
  rules:
    - backendRefs:
        - name: {{ include "fourcast.name" . }}
          port: {{ .Values.service.httpPort }}
      # A search may take 30 s, which is longer than some gateways wait by default.
      timeouts:
        request: 40s
{{- end }}
{{- if .Values.gateway.grpc.enabled }}
---
apiVersion: gateway.networking.k8s.io/v1
kind: GRPCRoute
{{ include "fourcast.metadata" (dict "root" .) }}
spec:
  parentRefs:
    {{- toYaml .Values.gateway.parentRefs | nindent 4 }}
  {{- with .Values.gateway.grpc.hostnames }}
  hostnames:
    {{- toYaml . | nindent 4 }}
  {{- end }}
  rules:
    - backendRefs:
        - name: {{ include "fourcast.name" . }}
          port: {{ .Values.service.grpcPort }}
{{- end }}
